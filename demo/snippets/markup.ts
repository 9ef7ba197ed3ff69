import { catalog, checkOption, readShapeField, type Settings } from '../library'
import { takes } from '../model/look'
import { kindOf } from '../model/presets'
import { presetsOf, type Recipe } from '../model/recipe'
import { dashed, escapeHtml } from './escape'
import { scriptFor, scriptForButton } from './lightest'
import { scriptWeight, type Snippet } from './snippet'

export type Attribute = readonly [name: string, value: string]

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
function piecesOf(text: string, preset: string): readonly string[] {
  const own = takes(preset, 'text') && (catalog[preset]({ text }).shape as { text?: unknown }).text
  return Array.isArray(own)
    ? own
    : (checkOption('shape', { text }) as { text: string }[]).map((shape) => shape.text)
}

function toAttribute([name, value]: [string, unknown], preset: string): Attribute {
  const { path, text } = (name === 'text' ? { text: value } : value) as { path?: string; text?: string }
  if (text) return ['text', readsAsWritten(text) ? text : JSON.stringify(piecesOf(text, preset))]
  if (path) return ['path', path]
  if (name === 'image') return [name, /[\s,;]|^\[/.test(`${value}`) ? JSON.stringify([value]) : `${value}`]
  return [dashed(name), [value].flat().join('-')]
}

/** With several layers, what is one's own has its preset's name in front. */
function attributesOf({ layers, options }: Recipe, prefix: string): Attribute[] {
  const named = (values: Settings, preset: string, start: string): Attribute[] =>
    Object.entries(values)
      .map((entry) => toAttribute(entry, preset))
      .map(([name, value]) => [start + name, value])
  const own = layers.flatMap(({ preset, settings, options }) =>
    named({ ...settings, ...options }, preset, layers.length > 1 ? `${prefix}${dashed(preset)}-` : prefix),
  )
  // A preset that is listed twice has one look.
  return [...new Map([...own, ...named(options, layers[0].preset, prefix)])]
}

function written(attributes: readonly Attribute[]): string {
  return attributes.map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join('')
}

function tagAttributes(recipe: Recipe): string {
  const presets = presetsOf(recipe)
  const isMini = scriptFor(recipe).startsWith('mini/')
  const preset: Attribute[] =
    presets.length && !isMini ? [['data-preset', presets.map(dashed).join(', ')]] : []
  const attributes = written([...preset, ...attributesOf(recipe, 'data-')])
  // Without it, a tag of click presets only dresses the page's buttons, and a large script with no option starts nothing.
  const needsAuto =
    recipe.layers.every((layer) => kindOf(layer.preset) === 'burst') || !(isMini || attributes)
  return needsAuto ? `${attributes} data-auto` : attributes
}

/** A tag for each recipe. */
export function tagSnippet(...recipes: Recipe[]): Snippet {
  const files = recipes.map(scriptFor)
  const tags = recipes.map(
    (recipe, index) => `<script src="${files[index]}"${tagAttributes(recipe)}></script>`,
  )
  return { code: tags.join('\n'), weight: scriptWeight(...files), files }
}

/** The start tag of the script that holds its own code. */
export function inlineStartTag(recipe: Recipe): string {
  return `<script data-snippet="inline"${tagAttributes(recipe)}>`
}

export function burstAttributes(recipe: Recipe): Attribute[] {
  // Here `burst` names the presets, so the number of particles is `count`.
  const { burst, ...options } = recipe.options
  const counted = { ...recipe, options: burst ? { ...options, count: burst } : options }
  return [
    ['data-bubbles-burst', presetsOf(recipe).map(dashed).join(', ')],
    ...attributesOf(counted, 'data-bubbles-'),
  ]
}

/** Without its type, a button submits the form that it is pasted into. */
export function buttonSnippet(recipe: Recipe, label: string): Snippet {
  const file = scriptForButton(recipe)
  const button = `<button type="button"${written(burstAttributes(recipe))}>${label}</button>`
  return { code: `<script src="${file}"></script>\n${button}`, weight: scriptWeight(file), files: [file] }
}
