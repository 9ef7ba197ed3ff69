import { presetsNamed, type PresetCatalog } from '../../options/catalog'
import { checkOption } from '../../options/check'
import { optionNames } from '../../options/table'
import { squash } from '../../options/text'
import type { BubbleOptions } from '../../options/types'
import { attributeNames, SHAPE_NAMES } from './attribute-names'
import { attributeFields, type Fields } from './fields'
import { layerOf, takes, warnOfUnused, type ShapesByName } from './preset-settings'
import type { Report } from '../report'
import { readShapeField } from './shape-text'

/** Switches that are on by their presence, as `disabled` is everywhere in HTML. */
const BARE_SWITCHES = ['disabled', 'hideCursor', 'orient']

/** Checked fields, sorted by where they go. */
interface Sorted {
  options: Record<string, unknown>
  shapes: ShapesByName
  settings: Fields
}

function sortFields(fields: Fields, presets: PresetCatalog | undefined, report: Report): Sorted {
  const sorted: Sorted = { options: {}, shapes: {}, settings: {} }
  for (const [name, field] of Object.entries(fields)) {
    const isBare = BARE_SWITCHES.includes(name) && ['', squash(name)].includes(squash(field.text))
    const text = isBare ? 'true' : field.text
    if (!text) continue
    try {
      if (optionNames().includes(name)) {
        // The element may not be there yet; its owner looks for it.
        if (name !== 'element') checkOption(name, text, presets, field.label)
        sorted.options[name] = text
      } else if (name !== 'font' && SHAPE_NAMES.includes(name)) {
        sorted.shapes[name] = readShapeField(name, field, fields.font?.text || undefined)
      } else sorted.settings[name] = field
    } catch (error) {
      report(error)
    }
  }
  return sorted
}

/** Makes options of fields. An empty one means the default, and so does a wrong one, after `report` has been told. */
export function readFields(
  fields: Fields,
  presets: PresetCatalog | undefined,
  report: Report,
): BubbleOptions {
  const { options, shapes, settings } = sortFields(fields, presets, report)
  const chosen = options.preset ? presetsNamed(options.preset as string, presets) : []
  const isTaken = (name: string): boolean => chosen.some((preset) => takes(preset, name))

  const { font, ...others } = settings
  // After a wrong preset, one message is enough.
  if (options.preset || !fields.preset?.text)
    warnOfUnused(font && !fields.text?.text ? settings : others, chosen, presets)

  if (Object.keys({ ...shapes, ...settings }).some(isTaken)) {
    options.preset = chosen.map((preset) => {
      // A shape goes to the presets that take it, or else to all.
      const meant = Object.entries(shapes).filter(([name]) => takes(preset, name) || !isTaken(name))
      return layerOf(preset, settings, Object.fromEntries(meant), report)
    })
  } else if (Object.keys(shapes).length) options.shape = Object.keys(shapes).flatMap((name) => shapes[name])
  return options
}

/** Reads options from the attributes that begin with `prefix`; other attributes are left alone. */
export function readAttributes(
  element: Element,
  prefix: string,
  presets: PresetCatalog | undefined,
  report: Report,
): BubbleOptions {
  return readFields(attributeFields(element, prefix, attributeNames(presets)), presets, report)
}
