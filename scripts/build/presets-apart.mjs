// Kindred presets share a file, and so does all artwork. A name must fetch none of the others'.
import { readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'

const LOADER = /(\w+): \(\) => import\("(.+?)"\)/g

/**
 * A rollup plugin for `preset-loaders`. Each loader gets a module that exports just its preset, from copies of
 * its file and of the artwork that are marked `?name`. Rollup then drops from each copy what that preset leaves unused.
 */
export function presetsApart() {
  const facades = new Map()
  return {
    name: 'presets-apart',
    transform(code, file) {
      if (basename(file) !== 'preset-loaders.js') return
      return code.replace(LOADER, (_, name, path) => {
        const facade = resolve(dirname(file), `${name}.js`)
        const copy = `${resolve(dirname(file), path)}.js?${name}`
        facades.set(facade, `export { ${name} } from ${JSON.stringify(copy)}`)
        return `${name}: () => import(${JSON.stringify(facade)})`
      })
    },
    resolveId(path, importer = '') {
      if (facades.has(path) || facades.has(importer)) return path
      const [file, name] = importer.split('?')
      if (name && basename(path) === 'artwork') return `${resolve(dirname(file), path)}.js?${name}`
    },
    load: (id) => facades.get(id) ?? readFileSync(id.split('?')[0], 'utf8'),
  }
}
