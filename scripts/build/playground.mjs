// The playground, as a classic script: modules do not load from file://.
import { build } from 'esbuild'
import { inlineScripts } from './inline-scripts.mjs'

export async function buildPlayground() {
  await build({
    entryPoints: ['demo/playground.ts'],
    outfile: 'demo/dist/playground.js',
    bundle: true,
    format: 'iife',
    target: 'es2022',
    plugins: [inlineScripts(['dist/bubble-effect.min.js', 'dist/bubble-effect.full.min.js'])],
  })
}
