import { warnOnce } from '../../basics/messages'
import { checkByRule } from '../../options/check'
import { layerRules, optionTable, pageRules } from '../../options/table'
import { squash } from '../../options/text'
import type { GivenOptions } from '../../options/types'
import { takeValues } from '../../options/values'
import { SHAPE_NAMES } from '../attributes/attribute-names'
import { textOf, type Fields } from '../attributes/fields'
import { layerOf } from '../attributes/layer-fields'
import type { Sorted } from '../attributes/sort-fields'
import { takes } from '../preset-settings'
import type { Report } from '../report'
import type { MiniScript } from './script'

/** Served by the script itself, round the light entry. */
const CONDITIONS = ['media', 'dates', 'disabled']

/** Says which script can do what this one cannot. */
export function referOn(
  what: string,
  { name }: MiniScript,
  needsPresets: boolean = name !== 'bubbles',
): void {
  warnOnce(`mini/${name}.js cannot serve ${what}; bubble-effect${needsPresets ? '.full' : ''}.min.js can`)
}

/** There is one layer, so a field with the preset's name only takes the place of the one without. */
function withoutLayerName(fields: Fields): Fields {
  const merged: Fields = {}
  for (const [key, field] of Object.entries(fields)) {
    const name = key.replace(/.*\./, '')
    const text = textOf(name, field)
    if (text && (name !== key || !merged[name])) merged[name] = { label: field.label, text }
  }
  return merged
}

/** Makes checked options of fields. One that is wrong, or beyond this script, keeps its default and gets a message. */
export function readMiniFields(fields: Fields, script: MiniScript, report: Report): GivenOptions {
  const { preset, readShapes } = script
  const options: Record<string, unknown> = {}
  const look: Omit<Sorted, 'options'> = { shapes: {}, settings: {} }
  for (const [name, field] of Object.entries(withoutLayerName(fields))) {
    const { label, text } = field
    try {
      if (name === 'preset') {
        if (squash(text) !== squash(script.name)) referOn(`${label}="${text}"`, script, true)
      } else if (name in layerRules || name in pageRules || CONDITIONS.includes(name)) {
        options[name] = checkByRule(optionTable[name], text, label)
        if (name === 'glow' && options.glow && !readShapes) referOn(label, script)
      } else if (name === 'path') look.shapes.path = [{ path: text }]
      else if (name === 'font' ? readShapes : takes(preset, name) && !SHAPE_NAMES.includes(name))
        look.settings[name] = { label, value: text }
      else if (readShapes && SHAPE_NAMES.includes(name)) look.shapes[name] = readShapes(name, field)
      else if (name !== 'auto') referOn(label, script)
    } catch (error) {
      report(error)
    }
  }
  return { ...options, ...takeValues({ preset: layerOf(preset, look, report) }) }
}
