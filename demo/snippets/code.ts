import { checkOption, type Settings } from '../library'
import { presetsOf, type LayerRecipe, type Recipe } from '../model/recipe'
import { dashed, literal } from './escape'
import { partsOf, suitsMini } from './lightest'
import { importWeight, type Snippet } from './snippet'

const MINI = 'bubble-effect/mini'
/** Every preset takes these options as settings too, which is shorter to write. */
const COMMON_SETTINGS = ['colors', 'lifespan']

/** An option's name, with its value as code. */
type Option = [name: string, code: string]

/** The light entry reads no text, so colours as they were typed become a list. */
function asValues(options: Settings): Settings {
  if (!options.colors) return options
  const colors = checkOption('colors', options.colors) as string[]
  return { ...options, colors: colors.length > 1 ? colors : colors[0] }
}

function layerCode({ preset, settings, options: typed }: LayerRecipe): string {
  const options = asValues(typed)
  const call = (given: object): string =>
    Object.keys(given).length ? `${preset}(${literal(given)})` : preset
  return Object.keys(options).every((name) => COMMON_SETTINGS.includes(name))
    ? call({ ...settings, ...options })
    : `{ preset: ${call(settings)},${literal(options).slice(1)}`
}

/** With an `indent`, layers that have looks of their own get a line each. */
function optionsAsCode(recipe: Recipe, indent?: string): Option[] {
  const layers = recipe.layers.map(layerCode)
  const parts = suitsMini(recipe) ? partsOf(recipe) : []
  const isLong = indent !== undefined && layers.some((code) => code.includes('{'))
  const list = isLong
    ? `[\n${layers.map((code) => `${indent}  ${code},\n`).join('')}${indent}]`
    : `[${layers.join(', ')}]`
  const preset: Option = ['preset', layers.length > 1 ? list : layers[0]]
  return [
    ...(presetsOf(recipe).length ? [preset] : []),
    ...Object.entries(asValues(recipe.options)).map(([name, value]): Option => [name, literal(value)]),
    ...(parts.length ? [['parts', `[${parts.join(', ')}]`] as Option] : []),
  ]
}

/** A call with the options, one to a line, for a place that is `indent` deep. */
function callCode(callee: string, recipe: Recipe, indent: string = ''): string {
  const lines = optionsAsCode(recipe, `${indent}  `).map(([name, code]) => `${indent}  ${name}: ${code},\n`)
  return `${callee}(${lines.length ? `{\n${lines.join('')}${indent}}` : ''})`
}

const importLine = (names: readonly string[], entry: string): string =>
  names.length ? `import { ${names.join(', ')} } from '${entry}'\n` : ''

/** `write` is given the imports of `name` and of what the recipe needs. */
function snippetFrom(
  entry: string,
  name: string,
  recipe: Recipe,
  write: (imports: string) => string,
): Snippet {
  const presets = [...new Set(presetsOf(recipe))]
  const parts = entry === MINI ? partsOf(recipe) : []
  return {
    code: write(importLine([name, ...parts], entry) + importLine(presets, 'bubble-effect/presets')),
    weight: importWeight(entry, [...presets, ...parts]),
  }
}

export function moduleSnippet(recipe: Recipe): Snippet {
  return suitsMini(recipe)
    ? snippetFrom(MINI, 'play', recipe, (imports) => `${imports}\nconst stop = ${callCode('play', recipe)}`)
    : snippetFrom(
        'bubble-effect',
        'BubbleEffect',
        recipe,
        (imports) => `${imports}\n${callCode('new BubbleEffect', recipe)}`,
      )
}

export function reactSnippet(recipe: Recipe): Snippet {
  // A server component can neither run an effect nor pass a preset, which is a function.
  const component = (imports: string, body: string): string =>
    `'use client'\n${imports}\nexport default function Effect() {\n  ${body}\n}`
  if (suitsMini(recipe)) {
    const body = `useEffect(() => ${callCode('play', recipe, '  ')}, [])\n  return null`
    return snippetFrom(MINI, 'play', recipe, (imports) =>
      component(imports + importLine(['useEffect'], 'react'), body),
    )
  }
  const props = optionsAsCode(recipe).map(([name, code]) => ` ${name}={${code}}`)
  return snippetFrom('bubble-effect/react', 'Bubbles', recipe, (imports) =>
    component(imports, `return <Bubbles${props.join('')} />`),
  )
}

export function vueSnippet(recipe: Recipe): Snippet {
  const component = (script: string, template: string): string =>
    `<script setup>\n${script}</script>\n\n<template>\n  ${template}\n</template>`
  if (suitsMini(recipe)) {
    const body = `\nonMounted(() => onUnmounted(${callCode('play', recipe)}))\n`
    return snippetFrom(MINI, 'play', recipe, (imports) =>
      component(imports + importLine(['onMounted', 'onUnmounted'], 'vue') + body, '<slot />'),
    )
  }
  const props = optionsAsCode(recipe).map(([name, code]) => ` :${dashed(name)}="${code}"`)
  return snippetFrom('bubble-effect/vue', 'Bubbles', recipe, (imports) =>
    component(imports, `<Bubbles${props.join('')} />`),
  )
}
