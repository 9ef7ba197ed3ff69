import { isText } from '../basics/checks'
import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { canShow } from '../page/can-show'

export function readColor(color: unknown): string {
  const { style } = native(document).createElement('i')
  if (isText(color)) style.color = color
  // The parsers of test environments know the common names and hex, but few of the rest.
  const isBeyondParser =
    !canShow(window) &&
    /^[\w-]+\(.*\)$|color$|text$|^(canvas|highlight|rebeccapurple)$|^#([\da-f]{4}){1,2}$/is.test(`${color}`)
  if (!style.color && !isBeyondParser) throw new Error(`${quote(color)} is no colour`)
  return color as string
}
