import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import terser from '@rollup/plugin-terser'
import { rollup } from 'rollup'
import { projectRoot } from '../../scripts/static-server.mjs'

const SCRIPTS = [
  'dist/bubble-effect.min.js',
  'dist/bubble-effect.full.min.js',
  'dist/cursor-effects.min.js',
  'node_modules/cursor-effects/dist/browser.js',
]
const gzipped = (code) => gzipSync(code, { level: 9 }).length

/** Pairs of a name and its gzipped bytes: the scripts, and the controller alone as a bundler would ship it. */
export async function measureSizes() {
  const source = `export { BubbleEffect } from ${JSON.stringify(join(projectRoot, 'dist/index.js'))}`
  const entry = {
    resolveId: (id) => (id === 'entry' ? id : null),
    load: (id) => (id === 'entry' ? source : null),
  }
  const { output } = await (
    await rollup({ input: 'entry', plugins: [entry, terser()] })
  ).generate({ format: 'es' })
  return [
    ...SCRIPTS.map((file) => [file, gzipped(readFileSync(join(projectRoot, file)))]),
    ['import { BubbleEffect }', gzipped(output[0].code)],
  ]
}
