import { isText } from '../basics/checks'
import { native } from '../basics/native'

export function readElement(value: unknown): Element | undefined {
  // The body may not exist yet, and the root stands for the page just as well.
  const element = isText(value)
    ? native(document).querySelector(value.replace(/^\s*body\s*$/i, 'html'))
    : (value as Element | null)
  if (!element || native(element).nodeType !== 1) return
  const { body, documentElement } = native(native(element).ownerDocument)
  return element === body ? documentElement : element
}
