import js from '@eslint/js'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/**
 * What the files of each folder in `src/` may import, besides each other and `basics/`. It holds for types as for
 * values. A row names only folders that stand above it, so imports run one way.
 */
const MAY_IMPORT = {
  basics: [],
  actions: [],
  particles: ['actions/'],
  simulation: ['actions/', 'particles/'],
  render: ['particles/'],
  page: ['simulation/(frame|page-work)$'],
  options: ['actions/action$', 'particles/(shape|split-shape)$', 'simulation/behavior$', 'page/can-show$'],
  wiring: ['(actions|particles|simulation|render|page|options)/'],
  parts: ['(actions|particles|simulation|render|page|wiring)/'],
  mini: ['(particles|simulation|render|page|options|wiring|parts)/'],
  dust: ['(particles|render|page|parts)/', 'simulation/behavior$'],
  behaviors: [
    'actions/index$',
    'particles/particle(-pool)?$',
    'simulation/(behavior|page-work)$',
    'page/geometry/',
    'parts/',
  ],
  presets: [
    '(actions|page|parts|dust|behaviors)/',
    'particles/(particle|shape)$',
    'simulation/(behavior|page-work)$',
    'options/types$',
  ],
  adapters: [
    '(bubble-effect|controller|arcade|burst)$',
    '(actions|particles|render|page|options|parts|mini|dust|behaviors|presets)/',
    'simulation/behavior$',
  ],
}

function layer([folder, allowed]) {
  const others = `(${[...Object.keys(MAY_IMPORT), 'index', 'bubble-effect', 'controller', 'arcade', 'burst'].join('|')})`
  const exceptions = [`${folder}/`, 'basics/', ...allowed].join('|')
  // A file in a subfolder is one step further from `src/`.
  return ['*', '*/*'].map((files, depth) => {
    const pattern = {
      regex: `^(\\.\\./){${depth + 1}}(?!${exceptions})${others}(/|$)`,
      message: `src/${folder} may not depend on this; see docs/architecture.md.`,
    }
    return {
      files: [`src/${folder}/${files}.ts`],
      rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [pattern] }] },
    }
  })
}

export default tseslint.config(
  { ignores: ['**/dist', '.transpiled', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.{js,jsx,mjs}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node, BubbleEffect: 'readonly' },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  {
    files: ['src/**', 'demo/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-inferrable-types': 'off',
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype and MooTools replace it. Spread instead.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]',
          message: 'A lookbehind needs Safari 16.4 to parse.',
        },
      ],
    },
  },
  {
    files: ['src/actions/**', 'src/particles/**', 'src/simulation/**', 'src/behaviors/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'requestAnimationFrame'] },
  },
  Object.entries(MAY_IMPORT).flatMap(layer),
)
