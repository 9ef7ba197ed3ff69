// Builds dist/: the entries that apps import, their types, and the classic scripts for a tag.
// To make only some of that, name it: `npx rollup -c --environment ONLY:modules+core+mini/snowfall`.
import { rmSync } from 'node:fs'
import { basename, relative, resolve } from 'node:path'
import terser from '@rollup/plugin-terser'
import virtual from '@rollup/plugin-virtual'
import { build } from 'esbuild'
import { dts } from 'rollup-plugin-dts'
import { minify } from 'rollup-plugin-esbuild'
import { BUDGETS } from './scripts/budgets.mjs'
import { miniSources } from './scripts/build/mini-sources.mjs'
import { callableExport, oneLineOfAscii } from './scripts/build/output-plugins.mjs'
import { presetsApart } from './scripts/build/presets-apart.mjs'

/** What apps import, and its source under `src/`. */
const ENTRIES = {
  index: 'index',
  actions: 'actions/index',
  behaviors: 'behaviors/index',
  presets: 'presets/index',
  mini: 'mini/index',
  dust: 'dust/index',
  react: 'adapters/components/react',
  vue: 'adapters/components/vue',
  element: 'adapters/element/element',
  'cursor-effects': 'adapters/cursor-effects/index',
  'canvas-confetti': 'adapters/canvas-confetti/index',
}
/** The classic scripts: each one's source in `src/adapters/scripts/`, and its file. */
const SCRIPTS = {
  core: 'bubble-effect.min.js',
  full: 'bubble-effect.full.min.js',
  'cursor-effects': 'cursor-effects.min.js',
  'canvas-confetti': 'canvas-confetti.min.js',
}
/** Through these, React and Vue fetch presets: all for buttons, and one for a name. */
const FETCHERS = ['adapters/components/all-presets', 'adapters/components/preset-loaders']
const FRAMEWORKS = ['react', 'vue']
const EXTENSIONS = { es: 'js', cjs: 'cjs' }

// The confetti's worker travels as a string, since no address of a file would hold in every bundler and in a classic script.
const confettiWorker = await build({
  entryPoints: ['src/adapters/canvas-confetti/worker.ts'],
  bundle: true,
  minify: true,
  target: 'es2022',
  write: false,
})

// Some forty bundles share the source, so its types are stripped once, into this folder.
const JS = resolve('.transpiled')
rmSync(JS, { recursive: true, force: true })
await build({
  entryPoints: ['src/**/*.ts'],
  outdir: JS,
  target: 'es2022',
  define: { CONFETTI_WORKER: JSON.stringify(confettiWorker.outputFiles[0].text.trim()) },
})

const transpiled = (source) => resolve(JS, `${source}.js`)
const sourceOf = (file) => relative(JS, file).replaceAll('\\', '/').replace(/\.js$/, '')
const entryOf = (file) => Object.keys(ENTRIES).find((name) => ENTRIES[name] === sourceOf(file))
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]))

/** One file for each of the source's, so that a bundler drops what is not imported without having to prove it pure. */
const library = {
  input: mapValues(ENTRIES, transpiled),
  external: [...FRAMEWORKS, ...FETCHERS.map(transpiled)],
  makeAbsoluteExternalsRelative: false,
  treeshake: { moduleSideEffects: false },
  output: Object.entries(EXTENSIONS).map(([format, extension]) => ({
    dir: 'dist',
    format,
    preserveModules: true,
    exports: 'named',
    entryFileNames: ({ facadeModuleId: file }) =>
      `${entryOf(file) ?? `modules/${sourceOf(file)}`}.${extension}`,
    paths: Object.fromEntries(
      FETCHERS.map((source) => [transpiled(source), `./${basename(source)}.${extension}`]),
    ),
    // Jest cannot run a native `import()` in CommonJS.
    dynamicImportInCjs: false,
    // Rollup drops directives from the source, and React's server components need this one.
    banner: ({ facadeModuleId: file }) => (entryOf(file) === 'react' ? "'use client';" : ''),
  })),
  plugins: [callableExport('canvas-confetti')],
}

/** Presets that React and Vue fetch come from copies of their own, which share only the heavy folders. See those files. */
const presetsByName = FETCHERS.map((source) => ({
  input: transpiled(source),
  external: (file, _, isResolved) => isResolved && /^(parts|dust)\//.test(sourceOf(file)),
  makeAbsoluteExternalsRelative: false,
  treeshake: { moduleSideEffects: false },
  output: Object.entries(EXTENSIONS).map(([format, extension]) => ({
    dir: 'dist/modules/adapters/components',
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `preset-chunk-[name].${extension}`,
    hoistTransitiveImports: false,
    dynamicImportInCjs: false,
    // esbuild cuts the core into a chunk for each set of presets that uses a piece. It stays whole if each uses all of it.
    banner: ({ name }) =>
      format === 'es' && name !== 'preset-loaders' ? "import '../../controller.js';" : '',
    paths: (file) => `../../${entryOf(file) ? `../${entryOf(file)}` : sourceOf(file)}.${extension}`,
  })),
  plugins: [presetsApart()],
}))

const types = {
  input: mapValues(ENTRIES, (source) => `src/${source}.ts`),
  external: FRAMEWORKS,
  output: ['d.ts', 'd.cts'].map((extension) => ({
    dir: 'dist',
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `types/[name].${extension}`,
    hoistTransitiveImports: false,
  })),
  plugins: [dts(), callableExport('canvas-confetti')],
  // The private types that it warns of only give their keys to mapped types, so no user has to name them.
  onwarn: (warning, warn) => /private shared type/.test(warning.message) || warn(warning),
}

const classicScript = (input, file, plugins) => ({
  input,
  treeshake: { moduleSideEffects: false },
  output: { file: `dist/${file}`, format: 'iife' },
  plugins: [...plugins, oneLineOfAscii()],
})

// With `reduce_funcs` a function moves into its one caller, which then makes a closure for each particle in each frame.
const minifyWell = () => terser({ ecma: 2020, compress: { reduce_funcs: false } })

const scripts = mapValues(SCRIPTS, (file, name) =>
  classicScript(transpiled(`adapters/scripts/${name}`), file, [minifyWell()]),
)

/** Scripts that must fit a site's field for code. For all mini scripts, terser would double the time of the build. */
const PASTED = BUDGETS.filter(({ characters }) => characters).map(({ file }) => file)

// One for each preset.
const miniScripts = Object.entries(await miniSources(JS)).map(([name, source]) => {
  const file = `mini/${name}.js`
  const minifier = PASTED.includes(file) ? minifyWell() : minify({ target: 'es2022' })
  return [`mini/${name}`, classicScript(name, file, [virtual({ [name]: source }), minifier])]
})

const builds = { modules: [library, ...presetsByName], types, ...scripts, ...Object.fromEntries(miniScripts) }

/** The builds of that name; `mini` stands for every `mini/…`. */
function buildsNamed(wanted) {
  const names = Object.keys(builds).filter((name) => name === wanted || name.startsWith(`${wanted}/`))
  if (!names.length)
    throw new Error(`No build is called ${wanted}; there are ${Object.keys(builds).join(', ')}.`)
  return names.flatMap((name) => builds[name])
}

const only = process.env.ONLY?.split('+')
// A file that is no longer made would otherwise be packed.
if (!only) rmSync('dist', { recursive: true, force: true })

export default only?.flatMap(buildsNamed) ?? Object.values(builds).flat()
