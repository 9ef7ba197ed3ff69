import { clamp } from '../../basics/clamp'
import { isDark } from '../../basics/is-dark'
import { native } from '../../basics/native'
import type { Rgba } from '../../basics/rgba'
import type { Theme } from './theme'

export interface ResolvedColors {
  colors: Rgba[]
  /** Whether the page is dark where they are used. */
  onDark: boolean
}

/** Reads `rgb(255, 0, 0)` or `color(srgb 1 none 0 / 0.5)`. A missing channel counts as 0. */
function parseComputed(color: string): Rgba {
  const channels = color.match(/none|-?[\d.]+(e[-+]?\d+)?/g)?.map((text) => Number(text) || 0) ?? []
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels
  const full = color.startsWith('rgb') ? 1 : 255
  return [...[red, green, blue].map((value) => clamp(value * full, 0, 255)), alpha]
}

/**
 * Lets the browser resolve CSS colours, on one empty element each inside `holder`, as if they stood where
 * the theme was read. That is a write to the page; the result is the read.
 */
export function probeColors(
  holder: HTMLElement,
  colors: readonly string[],
  theme: Theme,
): () => ResolvedColors {
  const add = (parent: HTMLElement): HTMLElement => {
    const child = parent.appendChild(native(holder.ownerDocument).createElement('i'))
    child.style.setProperty('forced-color-adjust', 'none')
    return child
  }
  const group = add(holder)
  for (const [name, value] of theme.inherited) group.style.setProperty(name, value)
  const probes = [theme.backdrop ?? 'currentColor', ...colors].map((color) => {
    const probe = add(group)
    probe.style.color = color
    // Mixing a colour with itself makes the browser report it in sRGB, whatever space it was written in.
    probe.style.color = `color-mix(in srgb,${color},${color})`
    return probe
  })
  return () => {
    const [clue, ...resolved] = probes.map((probe) => parseComputed(getComputedStyle(probe).color))
    // With no one colour behind, light text tells of a dark page.
    return { colors: resolved, onDark: theme.backdrop ? isDark(clue) : !isDark(clue) }
  }
}
