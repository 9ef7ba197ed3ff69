import { graphemes } from '../../src/basics/graphemes'
import type { Recipe } from '../model/recipe'
import { dashed, escapeHtml } from './escape'

export type Attribute = readonly [name: string, value: string]

export function scriptFile({ presets }: Recipe): string {
  return presets.length ? 'bubble-effect.full.min.js' : 'bubble-effect.min.js'
}

/** An attribute reads opening quotes and brackets, and commas between emoji, as syntax; a JSON list keeps them. */
function textAttribute(text: string): Attribute {
  return ['text', /^\p{P}|^\P{L}*\p{P}\P{L}*$/u.test(text) ? JSON.stringify(graphemes(text)) : text]
}

function toAttribute([name, value]: [string, unknown]): Attribute {
  const { path, text } = (name === 'text' ? { text: value } : value) as { path?: string; text?: string }
  if (text) return textAttribute(text)
  if (path) return ['path', path]
  if (name === 'image') return [name, /[\s,;]|^\[/.test(`${value}`) ? JSON.stringify([value]) : `${value}`]
  return [dashed(name), [value].flat().join('-')]
}

function attributesOf({ settings, options }: Recipe, prefix: string): Attribute[] {
  return Object.entries({ ...settings, ...options })
    .map(toAttribute)
    .map(([name, value]) => [prefix + name, value])
}

function written(attributes: readonly Attribute[]): string {
  return attributes.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join('')
}

function tagAttributes(recipe: Recipe): string {
  const preset: Attribute[] = recipe.presets.length ? [['data-preset', recipe.presets.join(', ')]] : []
  return written([...preset, ...attributesOf(recipe, 'data-')]) || ' data-auto'
}

export function scriptTag(recipe: Recipe): string {
  return `<script src="${scriptFile(recipe)}"${tagAttributes(recipe)}></script>`
}

/** The start tag of the script that holds its own code. */
export function inlineStartTag(recipe: Recipe): string {
  return `<script data-snippet="inline"${tagAttributes(recipe)}>`
}

export function burstAttributes(recipe: Recipe): Attribute[] {
  // Here `burst` names the presets, so the number of particles is `count`.
  const { burst, ...options } = recipe.options
  const counted = { ...recipe, options: burst ? { ...options, count: burst } : options }
  return [['data-bubbles-burst', recipe.presets.join(', ')], ...attributesOf(counted, 'data-bubbles-')]
}

export function burstButton(recipe: Recipe): string {
  return `<script src="${scriptFile(recipe)}"></script>\n<button${written(burstAttributes(recipe))}>Celebrate</button>`
}
