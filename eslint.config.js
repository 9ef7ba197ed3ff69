import js from '@eslint/js'
import globals from 'globals'
import tseslint from 'typescript-eslint'

/** Lets the files of one folder import from each other, and from outside only what `allowed` matches. */
function layer(folder, allowed, { types = false } = {}) {
  const patterns = [
    {
      regex: `^(?!\\./|\\.\\./basics/${allowed.map((path) => `|${path}`).join('')})`,
      allowTypeImports: types,
      message: `src/${folder} may not depend on this; see docs/architecture.md.`,
    },
  ]
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  }
}

export default tseslint.config(
  { ignores: ['**/dist', 'coverage'] },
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
  layer('actions', []),
  layer('particles', ['../actions/']),
  layer('basics', []),
  layer('simulation', ['../(actions|particles)/']),
  layer('render', ['../particles/']),
  layer('page', ['../simulation/frame$']),
  layer('page/arcade', ['../(dom|scope)$', '../../basics/']),
  layer('options', [], { types: true }),
  layer('wiring', ['../(actions|particles|render|page|options|simulation)/']),
  layer('behaviors', ['../index$', '../actions/index$']),
  layer('presets', ['../index$', '../(actions|behaviors)/index$']),
  layer('adapters', [
    '../(bubble-effect|arcade|burst|page/visitor|(actions|behaviors|presets)/index)$',
    '../options/',
    'react$',
    'vue$',
  ]),
  layer('adapters/cursor-effects', [
    '../../(index|bubble-effect|actions/index|presets/(index|artwork|chain|follower))$',
    '../../(basics|options)/',
  ]),
)
