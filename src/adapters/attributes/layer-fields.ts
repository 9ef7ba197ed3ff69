// What fields make of the layers: shapes, presets' settings, and a look for one layer, as in `data-snowfall-colors`.
import { warnOnce } from '../../basics/messages'
import type { NamedPreset, PresetCatalog } from '../../options/catalog'
import { layerRules } from '../../options/table'
import type { BubbleOptions } from '../../options/types'
import { callPreset, takes, warnOfUnused } from '../preset-settings'
import type { Report } from '../report'
import type { Fields } from './fields'
import type { WrittenShape } from './shape-text'
import { sortFields, type SortedFields } from './sort-fields'

type WrittenLook = Pick<SortedFields, 'shapes' | 'settings'>

function shapeList({ shapes, settings }: WrittenLook): WrittenShape[] {
  const font = settings.font?.value as string | undefined
  return Object.values(shapes)
    .flat()
    .map((shape) => ('text' in shape ? { ...shape, font } : shape))
}

/** The options, with the shapes for every layer. */
export function withShapes(sorted: SortedFields): BubbleOptions {
  const shape = shapeList(sorted)
  return shape.length ? { ...sorted.options, shape } : sorted.options
}

/** A font goes with any text, whether or not a preset takes it. */
export function warnOfUnusedFields(
  { settings }: WrittenLook,
  hasText: boolean,
  chosen: readonly NamedPreset[],
  presets: PresetCatalog | undefined,
): void {
  const { font, ...others } = settings
  warnOfUnused(font && !hasText ? settings : others, chosen, presets)
}

/** One layer: a preset with the settings and shapes that are meant for it. */
export function layerOf(preset: NamedPreset, look: WrittenLook, report: Report): BubbleOptions {
  const { shapes } = look
  const settings = { ...look.settings }
  for (const [name, [first]] of Object.entries(shapes))
    settings[name] = { label: name, value: first[name as keyof WrittenShape] }
  const options = callPreset(preset, settings, report)
  // Settings cannot say everything: a second image, a path, or a font for a preset that has none.
  const unsaid = Object.keys(shapes).some((name) => !takes(preset, name) || shapes[name].length > 1)
  const lacksFont = !!shapes.text && !!settings.font && !takes(preset, 'font')
  return unsaid || lacksFont ? { preset: options, shape: shapeList(look) } : options
}

/** What the fields that begin with a preset's name say of its layer. */
export function readOwnLooks(
  fields: Fields,
  chosen: readonly NamedPreset[],
  presets: PresetCatalog = {},
  report: Report,
): Map<NamedPreset, SortedFields> {
  const groups = new Map<NamedPreset, Fields>()
  for (const [key, field] of Object.entries(fields)) {
    const [layer, name] = key.split('.')
    if (!name) continue
    const preset = presets[layer]
    if (chosen.includes(preset)) groups.set(preset, { ...groups.get(preset), [name]: field })
    else if (field.text) warnOnce(`${field.label} is for ${layer}, which is not a chosen preset`)
  }
  const looks = new Map<NamedPreset, SortedFields>()
  for (const [preset, own] of groups) {
    const look = sortFields(own, presets, report)
    for (const name of Object.keys(look.options)) {
      if (name in layerRules) continue
      warnOnce(`${own[name].label} belongs to the whole effect; write it without the preset's name`)
      delete look.options[name]
    }
    warnOfUnusedFields(look, !!(own.text ?? fields.text)?.text, [preset], presets)
    looks.set(preset, look)
  }
  return looks
}
