// The entries that apps import, as ES modules and CommonJS, and their types.
import { dirname, relative, resolve } from 'node:path'
import { transform } from 'esbuild'
import { rollup } from 'rollup'

const ENTRIES = {
  index: 'src/index.ts',
  actions: 'src/actions/index.ts',
  behaviors: 'src/behaviors/index.ts',
  presets: 'src/presets/index.ts',
  mini: 'src/mini/index.ts',
  dust: 'src/dust/index.ts',
  react: 'src/adapters/components/react.ts',
  vue: 'src/adapters/components/vue.ts',
  element: 'src/adapters/element/element.ts',
  'cursor-effects': 'src/adapters/cursor-effects/index.ts',
  'canvas-confetti': 'src/adapters/canvas-confetti/index.ts',
}
/** They share the types of their production entry. */
const DEVELOPMENT_ENTRIES = { 'mini.development': 'src/mini/development.ts' }
const ALL_PRESETS = 'src/adapters/components/all-presets.ts'
const FRAMEWORKS = ['react', 'vue']
/** `require` gives this entry's default export, a function that also has the others as properties. */
const CALLABLE = 'canvas-confetti'
const FORMATS = [
  ['es', 'js'],
  ['cjs', 'cjs'],
]

const sourcePath = (id) => relative('src', id).replaceAll('\\', '/').replace(/\.ts$/, '')

/** `outside` may give the address of a module that this build leaves to another. */
function typescript(outside) {
  const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } }
  return {
    name: 'typescript',
    resolveId(source, importer) {
      if (!importer || !source.startsWith('.')) return null
      const file = resolve(dirname(importer), `${source}.ts`)
      return outside(sourcePath(file)) ? { id: `outside:${sourcePath(file)}`, external: true } : file
    },
    transform: async (code) => (await transform(code, { loader: 'ts', target: 'es2022', tsconfigRaw })).code,
  }
}

/** One file for each of the source's, so that a bundler drops what is not imported without having to prove it pure. */
export async function buildModules() {
  const input = { ...ENTRIES, ...DEVELOPMENT_ENTRIES }
  const entryNames = new Map(Object.entries(input).map(([name, file]) => [resolve(file), name]))
  const library = await rollup({
    input,
    external: FRAMEWORKS,
    treeshake: { moduleSideEffects: false },
    plugins: [typescript((path) => path === sourcePath(ALL_PRESETS))],
  })
  // Presets that React and Vue fetch by name come from a copy of their own; see all-presets.ts.
  const copy = await rollup({
    input: ALL_PRESETS,
    plugins: [typescript((path) => /^(parts|dust)\//.test(path))],
  })

  for (const [format, extension] of FORMATS) {
    await library.write({
      dir: 'dist',
      format,
      preserveModules: true,
      exports: 'named',
      entryFileNames: ({ facadeModuleId: id }) =>
        `${entryNames.get(id) ?? `modules/${sourcePath(id)}`}.${extension}`,
      paths: (id) => (id.startsWith('outside:') ? `./all-presets.${extension}` : id),
      // Jest cannot run a native `import()` in CommonJS.
      dynamicImportInCjs: false,
      // Rollup drops directives from the source, and React's server components need this one.
      banner: ({ facadeModuleId: id }) => (entryNames.get(id) === 'react' ? "'use client';" : ''),
      footer: ({ facadeModuleId: id }) =>
        format === 'cjs' && entryNames.get(id) === CALLABLE
          ? 'module.exports = Object.assign(exports.default, exports);'
          : '',
    })
    await copy.write({
      file: `dist/modules/${sourcePath(ALL_PRESETS)}.${extension}`,
      format,
      paths: (id) => `../../${id.replace('outside:', '')}.${extension}`,
    })
  }
}

/** The types of the callable entry say `export =` in CommonJS. Its function and namespace have every other export. */
const exportAssignment = {
  name: 'export-assignment',
  generateBundle(_, files) {
    const file = files[`${CALLABLE}.d.cts`]
    if (!file) return
    const [, name] = file.code.match(/(\w+) as default/)
    file.code = `${file.code.replace(/^export .*\n?/gm, '')}export = ${name};\n`
  },
}

export async function buildTypes() {
  const { dts } = await import('rollup-plugin-dts')
  // The private types that it warns of only give their keys to mapped types, so no user has to name them.
  const onwarn = (warning, warn) => /private shared type/.test(warning.message) || warn(warning)
  const types = await rollup({ input: ENTRIES, external: FRAMEWORKS, plugins: [dts()], onwarn })
  for (const extension of ['d.ts', 'd.cts']) {
    await types.write({
      dir: 'dist',
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `types/[name].${extension}`,
      hoistTransitiveImports: false,
      plugins: [exportAssignment],
    })
  }
}
