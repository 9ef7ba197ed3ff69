// The playground, as a classic script: modules do not load from file://. It holds the text and sizes of dist/, so it is built after that.
import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import { writeInlineScripts } from './inline-scripts.mjs'
import { writeManual } from './manual.mjs'
import { weighEntries } from './playground-weights.mjs'

/** Gives the playground `data` as the module `weights`. */
function weights(data) {
  return {
    name: 'weights',
    setup(bundler) {
      bundler.onResolve({ filter: /^weights$/ }, ({ path }) => ({ path, namespace: path }))
      bundler.onLoad({ filter: /./, namespace: 'weights' }, () => ({
        contents: JSON.stringify(data),
        loader: 'json',
      }))
    },
  }
}

rmSync('demo/dist', { recursive: true, force: true })
writeManual('demo/dist/manual')
const data = { scripts: writeInlineScripts('demo/dist/inline'), entries: await weighEntries() }
await build({
  entryPoints: ['demo/playground.ts'],
  outfile: 'demo/dist/playground.js',
  bundle: true,
  format: 'iife',
  target: 'es2022',
  plugins: [weights(data)],
})
