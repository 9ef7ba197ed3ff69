// The source of each preset's own script, which holds only what that preset has a use for.
import { join } from 'node:path'
import { build } from 'esbuild'

/** For each preset, its name, its layers, whether it is for clicks, and the attributes that go with it. */
async function describePresets(folder) {
  const contents = `
    import { writtenNames } from './adapters/attributes/attribute-names'
    import { flattenLayers, isForClicks } from './options/layers'
    import * as presets from './presets/index'
    export default Object.entries(presets).map(([name, preset]) => ({
      name,
      layers: flattenLayers(preset, (own) => own),
      isForClicks: isForClicks(preset),
      names: [...writtenNames({ preset }), 'auto', 'each'],
    }))`
  const stdin = { contents, resolveDir: folder }
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false })
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default
}

/** The bundler drops the imports that it leaves unused. */
function miniSource({ name, layers, isForClicks, names }, folder) {
  const from = (source) => JSON.stringify(join(folder, `${source}.js`))
  const layersAndBehaviors = layers.flatMap((layer) => [layer, layer.behavior ?? []].flat())
  const hasSprites = layersAndBehaviors.some(({ parts }) => parts?.some((part) => part.sprites))
  const isDefault = layers.every((layer) => !Object.keys(layer).length)
  return `
    import { readShapeField } from ${from('adapters/attributes/shape-text')}
    import { miniButtons } from ${from('adapters/mini/buttons')}
    import { miniLayer } from ${from('adapters/mini/layer')}
    import { runMiniScript } from ${from('adapters/mini/run')}
    import { ${name} } from ${from('presets/index')}
    runMiniScript({
      name: '${name}',
      names: ${JSON.stringify(names)},
      ${isDefault ? '' : `layer: miniLayer(${name}, ${hasSprites ? 'readShapeField' : ''}),`}
      ${isForClicks ? 'buttons: miniButtons,' : ''}
    })`
}

/** By the preset's name. `folder` holds the source as JavaScript. */
export async function miniSources(folder) {
  const presets = await describePresets(folder)
  return Object.fromEntries(presets.map((preset) => [preset.name, miniSource(preset, folder)]))
}
