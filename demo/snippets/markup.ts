import { readShapeField } from '../../src/adapters/attributes/shape-text'
import { graphemes } from '../../src/basics/graphemes'
import { catalog } from '../library'
import { rulesOf } from '../model/presets'
import type { Recipe } from '../model/recipe'
import { dashed, escapeHtml } from './escape'

export type Attribute = readonly [name: string, value: string]

export function scriptFile({ presets }: Recipe): string {
  return presets.length ? 'bubble-effect.full.min.js' : 'bubble-effect.min.js'
}

/** An attribute reads opening quotes and brackets, and commas between emoji, as syntax. Such text needs a JSON list. */
function readsAsWritten(text: string): boolean {
  try {
    const [shape] = readShapeField('text', { label: 'text', text })
    return 'text' in shape && shape.text === text
  } catch {
    return false
  }
}

/** The particles that a text makes: its characters, unless the preset parts it in a way of its own. */
function piecesOf(text: string, { presets }: Recipe): readonly string[] {
  const taker = presets.find((preset) => 'text' in rulesOf(preset))
  const own = taker && (catalog[taker]({ text }).shape as { text?: unknown }).text
  return Array.isArray(own) ? own : graphemes(text)
}

function toAttribute([name, value]: [string, unknown], recipe: Recipe): Attribute {
  const { path, text } = (name === 'text' ? { text: value } : value) as { path?: string; text?: string }
  if (text) return ['text', readsAsWritten(text) ? text : JSON.stringify(piecesOf(text, recipe))]
  if (path) return ['path', path]
  if (name === 'image') return [name, /[\s,;]|^\[/.test(`${value}`) ? JSON.stringify([value]) : `${value}`]
  return [dashed(name), [value].flat().join('-')]
}

function attributesOf(recipe: Recipe, prefix: string): Attribute[] {
  return Object.entries({ ...recipe.settings, ...recipe.options })
    .map((entry) => toAttribute(entry, recipe))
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
