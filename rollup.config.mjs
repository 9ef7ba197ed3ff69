import terser from '@rollup/plugin-terser'
import typescript from '@rollup/plugin-typescript'
import { dts } from 'rollup-plugin-dts'
import { inlineScripts } from './scripts/inline-scripts.mjs'

// One build for all entries, so that they share one copy of the core.
const input = {
  index: 'src/index.ts',
  actions: 'src/actions/index.ts',
  behaviors: 'src/behaviors/index.ts',
  presets: 'src/presets/index.ts',
  react: 'src/adapters/react.ts',
  vue: 'src/adapters/vue.ts',
  element: 'src/adapters/element.ts',
  'cursor-effects': 'src/adapters/cursor-effects/index.ts',
}
const external = ['react', 'vue']

// Presets that React and Vue fetch by name come from a copy of their own; see all-presets.ts.
const ALL_PRESETS = 'all-presets'
const leaveOutAllPresets = {
  name: 'leave-out-all-presets',
  resolveDynamicImport: (source) =>
    source === `./${ALL_PRESETS}` ? { id: ALL_PRESETS, external: true } : null,
}

function allPresets(format, extension) {
  return { format, file: `dist/chunks/${ALL_PRESETS}.${extension}` }
}

function modules(format, extension) {
  return {
    dir: 'dist',
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `chunks/[name]-[hash].${extension}`,
    paths: { [ALL_PRESETS]: `./${ALL_PRESETS}.${extension}` },
    hoistTransitiveImports: false,
    // Rollup drops directives from the source, and React's server components need this one.
    banner: ({ name, isEntry }) =>
      isEntry && name === 'react' && !extension.startsWith('d.') ? "'use client';" : '',
  }
}

// `reduce_funcs` would move a function that has one caller into that caller, which then makes a
// new closure on each call: some hundred kilobytes of garbage a frame in a large crowd.
const minify = { ecma: 2022, compress: { passes: 3, reduce_funcs: false }, format: { ascii_only: true } }

function script(entry, file) {
  return {
    input: entry,
    output: { file, format: 'iife', generatedCode: { preset: 'es2015', symbols: false } },
    plugins: [typescript({ noCheck: true }), terser(minify)],
  }
}

export default [
  {
    input,
    external,
    output: [modules('es', 'js'), modules('cjs', 'cjs')],
    plugins: [leaveOutAllPresets, typescript()],
  },
  {
    input: `src/adapters/${ALL_PRESETS}.ts`,
    output: [allPresets('es', 'js'), allPresets('cjs', 'cjs')],
    plugins: [typescript({ noCheck: true })],
  },
  { input, external, output: [modules('es', 'd.ts'), modules('es', 'd.cts')], plugins: [dts()] },
  script('src/adapters/script.ts', 'dist/bubble-effect.min.js'),
  script('src/adapters/script-full.ts', 'dist/bubble-effect.full.min.js'),
  // After the scripts, since it holds their text. It is a classic script: modules do not load from file://.
  {
    input: 'demo/playground.ts',
    output: { file: 'demo/dist/playground.js', format: 'iife' },
    plugins: [
      inlineScripts(['dist/bubble-effect.min.js', 'dist/bubble-effect.full.min.js']),
      typescript({ noCheck: true }),
    ],
  },
  script('src/adapters/script-cursor-effects.ts', 'dist/cursor-effects.min.js'),
]
