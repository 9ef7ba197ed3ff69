import { isDark } from '../../basics/is-dark'
import { backdropOf } from './theme'

/** Takes a computed colour, which is `rgb()`, `color()`, or one of the four that begin with a lightness. */
function isDarkColor(color: string): boolean {
  const values = color.match(/[( ]-?[\d.]+/g)?.map((value) => +value.slice(1)) ?? []
  if (color.startsWith('rgb')) return isDark(values)
  if (color.startsWith('color')) return isDark(values.map((value) => value * 255))
  return values[0] < (color.startsWith('ok') ? 0.54 : 46)
}

/** Whether an element lies on a dark background. Where no one colour can tell, its text is taken to stand out. */
export function isOnDark(element: Element): boolean {
  const backdrop = backdropOf(element)
  return backdrop ? isDarkColor(backdrop) : !isDarkColor(getComputedStyle(element).color)
}
