// The classic scripts, for a tag.
import { rmSync } from 'node:fs'
import { build } from 'esbuild'

const SCRIPTS = {
  'bubble-effect.min': 'src/adapters/scripts/core.ts',
  'bubble-effect.full.min': 'src/adapters/scripts/full.ts',
  'cursor-effects.min': 'src/adapters/scripts/cursor-effects.ts',
  'canvas-confetti.min': 'src/adapters/scripts/canvas-confetti.ts',
}

// esbuild writes ASCII, which a page that names no encoding needs.
const CLASSIC = { bundle: true, minify: true, format: 'iife', target: 'es2022' }

const fromSource = (contents) => ({ contents, resolveDir: 'src' })

/** The layers of each preset, by its name. */
async function layersOfPresets() {
  const stdin = fromSource(`
    import * as presets from './presets/index'
    import { flattenLayers } from './options/layers'
    export default Object.entries(presets).map(([name, preset]) => [name, flattenLayers(preset, (own) => own)])`)
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false })
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default
}

/** The source of one preset's script. The bundler drops the imports that it leaves unused. */
function miniSource(name, layers) {
  const parts = layers
    .flatMap((layer) => [layer, layer.behavior ?? []].flat())
    .flatMap((bringer) => bringer.parts ?? [])
  const hasSprites = parts.some((part) => part.sprites)
  const isForClicks = layers.every(({ trail, burst }) => trail === false && burst > 0)
  return `
    import { readShapeField } from './adapters/attributes/shape-text'
    import { serveMiniButtons } from './adapters/mini/buttons'
    import { runMiniScript } from './adapters/mini/run'
    import { ${name} } from './presets/index'
    runMiniScript({
      name: '${name}',
      preset: ${name},
      ${hasSprites ? 'readShapes: readShapeField,' : ''}
      ${isForClicks ? 'serveButtons: serveMiniButtons,' : ''}
    })`
}

export async function buildScripts() {
  rmSync('dist/mini', { recursive: true, force: true })
  const minis = (await layersOfPresets()).map(([name, layers]) =>
    build({ ...CLASSIC, stdin: fromSource(miniSource(name, layers)), outfile: `dist/mini/${name}.js` }),
  )
  await Promise.all([build({ ...CLASSIC, entryPoints: SCRIPTS, outdir: 'dist' }), ...minis])
}
