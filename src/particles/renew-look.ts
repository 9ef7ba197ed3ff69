import { same } from '../basics/same'
import { createLook, type Look, type LookSettings } from './look'

/** The look of new options. What has not changed is that of the `old` look, so identity tells what is new. */
export function renewLook(settings: Readonly<LookSettings>, old: Look): Look {
  const reuse = <T>(next: T, last: T): T => (same(next, last) ? last : next)
  const { traits, shapes } = createLook(settings)
  const colors =
    settings.colorMode === old.settings.colorMode
      ? reuse(settings.colors, old.settings.colors)
      : [...settings.colors]
  return {
    settings: { ...settings, size: reuse(settings.size, old.settings.size), colors },
    traits: { ...traits, palette: reuse(traits.palette, old.traits.palette) },
    shapes: reuse(shapes, old.shapes),
  }
}
