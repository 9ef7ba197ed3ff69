// How sizes are measured.
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { projectRoot } from './static-server.mjs'

/** What an app's page loads at once for these imports of the last build: bundled and minified by esbuild, for production. */
export async function bundled(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: projectRoot },
    bundle: true,
    minify: true,
    format: 'esm',
    // The components fetch these later, and only for a preset that is given by name.
    external: ['react', 'vue', '*/all-presets.js', './preset-chunk-*'],
    write: false,
  })
  return outputFiles[0].text
}

export const gzippedSize = (code) => gzipSync(code, { level: 9 }).length
