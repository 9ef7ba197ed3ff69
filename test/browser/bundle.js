import { buildSync } from 'esbuild'

/** A file of this folder as a classic script for production unless told, with its exports in `window.bundled`. */
export const bundle = (file, mode = 'production') =>
  buildSync({
    absWorkingDir: import.meta.dirname,
    entryPoints: [file],
    bundle: true,
    globalName: 'bundled',
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    write: false,
  }).outputFiles[0].text
