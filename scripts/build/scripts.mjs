// The classic scripts, for a tag.
import { mkdirSync } from 'node:fs'
import { build } from 'esbuild'

const SCRIPTS = {
  'bubble-effect.min': 'src/adapters/scripts/core.ts',
  'bubble-effect.full.min': 'src/adapters/scripts/full.ts',
  'cursor-effects.min': 'src/adapters/scripts/cursor-effects.ts',
  'canvas-confetti.min': 'src/adapters/scripts/canvas-confetti.ts',
}

// esbuild writes ASCII, which a page that names no encoding needs.
const CLASSIC = { bundle: true, minify: true, format: 'iife', target: 'es2022' }

export async function buildScripts() {
  mkdirSync('dist/mini', { recursive: true })
  await build({ ...CLASSIC, entryPoints: SCRIPTS, outdir: 'dist' })
}
