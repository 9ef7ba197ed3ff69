import { settingsFor, type Recipe } from '../model/recipe'
import { dashed, literal } from './escape'

/** Each option's name, with its value as code. */
function optionsAsCode(recipe: Recipe): [string, string][] {
  const options = Object.entries(recipe.options).map(([name, value]): [string, string] => [
    name,
    literal(value),
  ])
  const layers = recipe.presets.map((name) => {
    const settings = settingsFor(name, recipe)
    return Object.keys(settings).length ? `${name}(${literal(settings)})` : name
  })
  if (!layers.length) return options
  return [['preset', layers.length > 1 ? `[${layers.join(', ')}]` : layers[0]], ...options]
}

function imports(name: string, entry: string, { presets }: Recipe): string {
  const line = `import { ${name} } from '${entry}'\n`
  return presets.length
    ? `${line}import { ${[...new Set(presets)].join(', ')} } from 'bubble-effect/presets'\n`
    : line
}

export function moduleCode(recipe: Recipe): string {
  const fields = optionsAsCode(recipe).map(([name, value]) => `  ${name}: ${value},\n`)
  return `${imports('BubbleEffect', 'bubble-effect', recipe)}\nnew BubbleEffect(${fields.length ? `{\n${fields.join('')}}` : ''})`
}

export function reactCode(recipe: Recipe): string {
  const props = optionsAsCode(recipe).map(([name, value]) => ` ${name}={${value}}`)
  // A preset is a function, which a server component cannot pass.
  const directive = recipe.presets.length ? "'use client'\n" : ''
  return `${directive}${imports('Bubbles', 'bubble-effect/react', recipe)}\nexport default function Effect() {\n  return <Bubbles${props.join('')} />\n}`
}

export function vueCode(recipe: Recipe): string {
  const props = optionsAsCode(recipe).map(([name, value]) => ` :${dashed(name)}="${value}"`)
  return `<script setup>\n${imports('Bubbles', 'bubble-effect/vue', recipe)}</script>\n\n<template>\n  <Bubbles${props.join('')} />\n</template>`
}
