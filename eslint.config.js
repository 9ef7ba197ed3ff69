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

const NO_LOOKBEHIND = {
  selector: 'Literal[regex.pattern=/\\(\\?<[=!]/]',
  message: 'A lookbehind needs Safari 16.4 to parse.',
}

const ZONED = '/^(requestAnimationFrame|setTimeout|setInterval|(Mutation|Intersection)Observer)$/'
const PAST_ZONES = [
  {
    selector: `:matches(CallExpression, NewExpression):matches([callee.name=${ZONED}], [callee.property.name=${ZONED}]):not(CallExpression[callee.name=outsideZone] > ArrowFunctionExpression > *)`,
    message: 'In an Angular app this sets off change detection. Wrap it: outsideZone(() => ...).',
  },
  {
    selector:
      'CallExpression:matches([callee.name=addEventListener], [callee.property.name=addEventListener]):not([arguments.0.value=/^(statechange|idle|abort)$/])',
    message: "zone.js would merge this listener with the app's. Use addListener, or a scope's listen.",
  },
]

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
      'no-restricted-syntax': ['error', NO_LOOKBEHIND],
    },
  },
  {
    files: ['src/**'],
    rules: { 'no-restricted-syntax': ['error', NO_LOOKBEHIND, ...PAST_ZONES] },
  },
  {
    files: ['src/actions/**', 'src/particles/**', 'src/simulation/**', 'src/behaviors/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'requestAnimationFrame'] },
  },
  Object.entries(MAY_IMPORT).flatMap(layer),
)
