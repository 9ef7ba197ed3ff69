import { warnOnce } from '../../basics/messages'
import type { NamedPreset, PresetCatalog } from '../../options/catalog'
import { checkByRule } from '../../options/check'
import type { BubbleOptions } from '../../options/types'
import type { Fields } from './fields'
import type { Report } from '../report'
import type { WrittenShape } from './shape-text'

/** The shapes of the `text`, `image` and `path` fields. */
export type ShapesByName = Record<string, WrittenShape[]>

export function takes(preset: NamedPreset, name: string): boolean {
  return !!preset.settings?.[name]
}

/** Warns of each setting that none of the chosen presets takes, and says which would. */
export function warnOfUnused(settings: Fields, chosen: NamedPreset[], presets: PresetCatalog = {}): void {
  for (const [name, { label }] of Object.entries(settings)) {
    if (chosen.some((preset) => takes(preset, name))) continue
    const takers = Object.keys(presets).filter((key) => takes(presets[key], name))
    if (name === 'font') takers.unshift('text')
    warnOnce(`no chosen preset takes ${label}; it goes with ${takers.join(', ')}`)
  }
}

/**
 * One layer: a preset with the settings and shapes that are meant for it. A wrong setting keeps its
 * default, after `report` has been told.
 */
export function layerOf(
  preset: NamedPreset,
  settings: Fields,
  shapes: ShapesByName,
  report: Report,
): BubbleOptions {
  const own: Record<string, unknown> = {}
  for (const [name, rule] of Object.entries(preset.settings ?? {})) {
    try {
      if (shapes[name]) own[name] = (shapes[name][0] as Record<string, unknown>)[name]
      else if (settings[name]) own[name] = checkByRule(rule, settings[name].text, settings[name].label)
    } catch (error) {
      report(error)
    }
  }
  const options = preset(own as never)
  const shape = Object.keys(shapes).flatMap((name) => shapes[name])
  // Settings cannot say everything: a second image, a path, or a font for a preset that has none.
  const unsaid = Object.keys(shapes).some((name) => !takes(preset, name) || shapes[name].length > 1)
  const lacksFont = !!shapes.text && !!settings.font && !takes(preset, 'font')
  return unsaid || lacksFont ? { preset: options, shape } : options
}
