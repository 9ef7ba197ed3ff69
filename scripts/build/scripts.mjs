// The classic scripts, for a tag.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { minify } from '@swc/core'
import { build } from 'esbuild'
import { minifySync } from 'rolldown/experimental'
import { privateNames } from './private-names.mjs'

const SCRIPTS = {
  'bubble-effect.min': 'src/adapters/scripts/core.ts',
  'bubble-effect.full.min': 'src/adapters/scripts/full.ts',
  'cursor-effects.min': 'src/adapters/scripts/cursor-effects.ts',
  'canvas-confetti.min': 'src/adapters/scripts/canvas-confetti.ts',
}
const MINI_SOURCES = ['buttons', 'layer', 'run'].map((name) => `src/adapters/mini/${name}.ts`)

/** A build of named steps is for a quick try, and spares the seconds of the last 6% unless `SQUEEZE` is set. */
const isSqueezing = process.argv.length <= 2 || !!process.env.SQUEEZE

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

/** One line of ASCII. A page may name no encoding, and an editor may indent a line break that is inside a string. */
function toAscii(code) {
  return code.trim().replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Each minifier finds what the other leaves. */
async function squeeze(path, text) {
  // Without `keep_fnames` a function moves into its one caller, which then makes a closure for each particle in each frame.
  const { code } = await minify(text, { compress: { ecma: 2022, keep_fnames: true }, mangle: true })
  return minifySync(path, code, { compress: { target: 'es2022' } }).code
}

async function finish({ path, text }) {
  await writeFile(path, toAscii(isSqueezing ? await squeeze(path, text) : text))
}

export async function buildScripts() {
  const names = isSqueezing ? privateNames([...Object.values(SCRIPTS), ...MINI_SOURCES]) : []
  const options = { ...CLASSIC, mangleProps: new RegExp(`^(${names.join('|')})$`), write: false }
  const builds = await Promise.all([
    // In one build, which shortens their names alike: the presets of one may run in the controller of another.
    build({ ...options, entryPoints: SCRIPTS, outdir: 'dist', mangleCache: {} }),
    ...(await describePresets()).map((preset) =>
      build({ ...options, stdin: fromSource(miniSource(preset)), outfile: `dist/mini/${preset.name}.js` }),
    ),
  ])
  await rm('dist/mini', { recursive: true, force: true })
  await mkdir('dist/mini', { recursive: true })
  await Promise.all(builds.flatMap(({ outputFiles }) => outputFiles).map(finish))
}
