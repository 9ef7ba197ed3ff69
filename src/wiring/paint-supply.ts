import type { Part } from '../basics/part'
import { probeColors } from '../page/theme/colors'
import { readTheme, type Theme } from '../page/theme/theme'
import type { Palette } from '../particles/traits'
import { colorsOf, createPaintSet, type PaintSet } from '../render/paints'
import type { PageParts } from './page-parts'

/** Tells what a palette takes from the page. It gives the same object for as long as it knows that to be unchanged. */
export type ThemeOf = (palette: Palette, parts: Part) => Theme

/** The most paint sets that are cached. A colour in transition makes a new one each frame. */
const MOST_SHARED = 64

/** What is known of each palette. The key is that and its theme, as text. */
const known = new WeakMap<Palette, { theme: Theme; key: string; paintSet?: PaintSet }>()
/** By key, so that a thousand like bursts, or cards, resolve their colours once. */
const shared = new Map<string, PaintSet>()

/** The theme of a palette at an element, now. */
export function themeAt(element: Element, palette: Palette, { backdrop }: PageParts): Theme {
  return readTheme(element, `${colorsOf(palette)}`, palette.glow ? backdrop : undefined)
}

export function paintSetOf(palette: Palette): PaintSet | undefined {
  return known.get(palette)?.paintSet
}

/** Takes in a palette's theme, and gives whether its colours have to be probed. */
export function needsProbe(palette: Palette, theme: Theme): boolean {
  const last = known.get(palette)
  const key = last?.theme === theme ? last.key : JSON.stringify([palette, theme])
  if (key !== last?.key) known.set(palette, { theme, key, paintSet: shared.get(key) })
  return !paintSetOf(palette)
}

/** Writes probes for a palette into `holder`. The result reads them, once that is on the page. */
export function probePalette(holder: HTMLElement, palette: Palette): () => void {
  const entry = known.get(palette)!
  const readColors = probeColors(holder, colorsOf(palette), entry.theme)
  return () => {
    const { colors, onDark } = readColors()
    if (shared.size > MOST_SHARED) shared.clear()
    entry.paintSet = shared.get(entry.key) ?? createPaintSet(palette, colors, onDark)
    // Off the page, every colour reads as black.
    if (holder.isConnected) shared.set(entry.key, entry.paintSet)
  }
}
