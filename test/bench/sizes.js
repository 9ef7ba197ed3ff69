import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bundled, gzippedSize } from '../../scripts/weigh.mjs'
import { projectRoot } from '../../scripts/static-server.mjs'

const SCRIPTS = [
  'dist/bubble-effect.min.js',
  'dist/bubble-effect.full.min.js',
  'dist/cursor-effects.min.js',
  'node_modules/cursor-effects/dist/browser.js',
]
const IMPORTS = [
  "{ BubbleEffect } from 'bubble-effect'",
  "{ default } from 'bubble-effect/canvas-confetti'",
  "{ default } from 'canvas-confetti'",
]

/** Pairs of a name and its gzipped bytes: the scripts, and some imports as a bundler would ship them. */
export async function measureSizes() {
  const sizes = SCRIPTS.map((file) => [file, gzippedSize(readFileSync(join(projectRoot, file)))])
  for (const what of IMPORTS) sizes.push([`import ${what}`, gzippedSize(await bundled(`export ${what}`))])
  return sizes
}
