import { isText } from '../basics/checks'
import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { canShow } from '../page/can-show'

/** CSS parses any text that has a `var()` in it, so it would take `var(--a), var(--b)` for one colour. */
function isOneValue(text: string): boolean {
  const outer = text.replace(/\([^()]*\)/g, '')
  return outer === text ? /^#?[\w-]+(\(.*)?$/s.test(text.trim()) : isOneValue(outer)
}

export function readColor(color: unknown): string {
  const { style } = native(document).createElement('i')
  if (isText(color)) style.color = color
  // The parsers of test environments know the common names and hex, but few of the rest.
  const isBeyondParser =
    !canShow(window) &&
    /^[\w-]+\(.*\)$|color$|text$|^(canvas|highlight|rebeccapurple)$|^#([\da-f]{4}){1,2}$/is.test(`${color}`)
  const isColor = (style.color || isBeyondParser) && isOneValue(`${color}`)
  if (!isColor) throw new Error(`${quote(color)} is no colour`)
  return color as string
}
