// The classic scripts, for a tag.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { build } from 'esbuild'
import { minify } from 'terser'

const SCRIPTS = {
  'bubble-effect.min': 'src/adapters/scripts/core.ts',
  'bubble-effect.full.min': 'src/adapters/scripts/full.ts',
  'cursor-effects.min': 'src/adapters/scripts/cursor-effects.ts',
  'canvas-confetti.min': 'src/adapters/scripts/canvas-confetti.ts',
}

/** Terser takes seconds for each script, so only those near their limits get it. */
const SQUEEZED = [...Object.keys(SCRIPTS), 'mini/bubbles']
/** A build of named steps is for a quick try, and goes without unless `SQUEEZE` is set. */
const isSqueezing = process.argv.length <= 2 || !!process.env.SQUEEZE
const TERSER = { ecma: 2022, compress: { passes: 2, reduce_funcs: false }, format: { ascii_only: true } }

const CLASSIC = { bundle: true, minify: true, format: 'iife', target: 'es2022' }

const fromSource = (contents) => ({ contents, resolveDir: 'src' })

/** For each preset, its name, its layers and the attributes that go with it. */
async function describePresets() {
  const stdin = fromSource(`
    import { writtenNames } from './adapters/attributes/attribute-names'
    import { flattenLayers } from './options/layers'
    import * as presets from './presets/index'
    export default Object.entries(presets).map(([name, preset]) => ({
      name,
      layers: flattenLayers(preset, (own) => own),
      names: [...writtenNames({ preset }), 'auto', 'each'],
    }))`)
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false })
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default
}

/** The source of one preset's script. The bundler drops the imports that it leaves unused. */
function miniSource({ name, layers, names }) {
  const bringers = layers.flatMap((layer) => [layer, layer.behavior ?? []].flat())
  const hasSprites = bringers.some(({ parts }) => parts?.some((part) => part.sprites))
  const isDefault = layers.every((layer) => !Object.keys(layer).length)
  const isForClicks = layers.every(({ trail, burst }) => trail === false && burst > 0)
  return `
    import { readShapeField } from './adapters/attributes/shape-text'
    import { miniButtons } from './adapters/mini/buttons'
    import { miniLayer } from './adapters/mini/layer'
    import { runMiniScript } from './adapters/mini/run'
    import { ${name} } from './presets/index'
    runMiniScript({
      name: '${name}',
      names: ${JSON.stringify(names)},
      ${isDefault ? '' : `layer: miniLayer(${name}, ${hasSprites ? 'readShapeField' : ''}),`}
      ${isForClicks ? 'buttons: miniButtons,' : ''}
    })`
}

/** A page that names no encoding needs ASCII, and esbuild leaves regular expressions as they are. */
function toAscii(code) {
  return code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

async function buildScript(file, input) {
  let code = (await build({ ...CLASSIC, ...input, write: false })).outputFiles[0].text
  if (isSqueezing && SQUEEZED.includes(file)) code = (await minify(code, TERSER)).code
  await writeFile(`dist/${file}.js`, toAscii(code))
}

export async function buildScripts() {
  await rm('dist/mini', { recursive: true, force: true })
  await mkdir('dist/mini', { recursive: true })
  await Promise.all([
    ...Object.entries(SCRIPTS).map(([file, entry]) => buildScript(file, { entryPoints: [entry] })),
    ...(await describePresets()).map((preset) =>
      buildScript(`mini/${preset.name}`, { stdin: fromSource(miniSource(preset)) }),
    ),
  ])
}
