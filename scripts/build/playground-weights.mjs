// What each of the playground's imports weighs in an app, in bytes gzipped.
import { basename, resolve } from 'node:path'
import { build } from 'esbuild'
import { gzippedSize } from '../weigh.mjs'

const PRESETS = 'src/presets/index.ts'
const MINI = 'src/mini/index.ts'
const exporting = (name, file) => `export { ${name} } from ${JSON.stringify(resolve(file))};`

/** What the snippets import from each entry. */
const ENTRIES = {
  'bubble-effect': exporting('BubbleEffect', 'src/index.ts'),
  'bubble-effect/mini': exporting('play', MINI),
  'bubble-effect/react': exporting('Bubbles', 'src/adapters/components/react.ts'),
  'bubble-effect/vue': exporting('Bubbles', 'src/adapters/components/vue.ts'),
}

// The components use these two only for a preset that is given by name, which no snippet does.
const BUNDLE = {
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
  external: ['react', 'vue', '*/all-presets', '*/preset-loaders'],
}

async function exportsOf(file) {
  const { metafile } = await build({ ...BUNDLE, entryPoints: [file], metafile: true })
  return Object.values(metafile.outputs)[0].exports
}

/** Bundles each of these programs by itself, in one run that reads every file once. */
async function weigh(programs) {
  const plugin = {
    name: 'programs',
    setup(bundler) {
      bundler.onResolve({ filter: /^\d+$/ }, ({ path }) => ({ path, namespace: 'program' }))
      bundler.onLoad({ filter: /./, namespace: 'program' }, ({ path }) => ({
        contents: programs[path],
        resolveDir: '.',
      }))
    },
  }
  const { outputFiles } = await build({
    ...BUNDLE,
    entryPoints: Object.keys(programs),
    outdir: 'weighed',
    plugins: [plugin],
  })
  return new Map(
    outputFiles.map(({ path, contents }) => [programs[basename(path, '.js')], gzippedSize(contents)]),
  )
}

/** For each entry, its `bytes` alone and what each preset or part `adds`. */
export async function weighEntries() {
  const presets = (await exportsOf(PRESETS)).map((name) => [name, exporting(name, PRESETS)])
  const parts = (await exportsOf(MINI))
    .filter((name) => name !== 'play')
    .map((name) => [name, exporting(name, MINI)])
  const { 'bubble-effect': main, 'bubble-effect/mini': mini } = ENTRIES
  const extras = new Map([
    [main, presets],
    [mini, [...presets, ...parts]],
  ])
  const bytes = await weigh([
    ...Object.values(ENTRIES),
    ...[...extras].flatMap(([base, list]) => list.map(([, extra]) => base + extra)),
  ])
  const addsTo = (base) =>
    Object.fromEntries(
      extras.get(base).map(([name, extra]) => [name, bytes.get(base + extra) - bytes.get(base)]),
    )
  // A preset adds to a component what it adds to the class inside it.
  const entries = Object.entries(ENTRIES).map(([name, program]) => [
    name,
    { bytes: bytes.get(program), adds: addsTo(program === mini ? mini : main) },
  ])
  return Object.fromEntries(entries)
}
