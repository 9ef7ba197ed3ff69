import { bodyOf } from '../../page/dom'
import { probeColors } from '../../page/theme/colors'
import { entriesOf } from './values'

/** A valid CSS colour, or nothing. Hex may lack its `#`. */
function readColor(value: string): string | undefined {
  const color = `${value}`.trim().replace(/^#*(?=[\da-f]+$)/i, '#')
  return CSS.supports('color', color) ? color : undefined
}

/** Colours that a canvas can paint with, as they come out inside `holder`; or in the body, if that is not in a page. */
export function colorsOf(
  value: string | string[] | undefined,
  fallback: string[],
  holder?: HTMLElement,
): string[] {
  const written = entriesOf(value, fallback, readColor)
  // Asking the page makes it work out its styles, and some programs call in every frame.
  if (written.every((color) => color[0] === '#')) return written
  const parent = holder?.isConnected ? holder : bodyOf(document)
  const { colors } = probeColors(parent, written, { inherited: [] })()
  parent.lastChild!.remove()
  return colors.map((channels) => `rgba(${channels})`)
}
