import { attributeNames } from '../attributes/attribute-names'
import { textOf, type Fields } from '../attributes/fields'

/** Whether a tag starts by itself. A preset's setting alone starts nothing: `data-locale` may well be another tool's. */
export function asksToStart(fields: Fields): boolean {
  return [...attributeNames(), 'auto', 'each'].some((name) => fields[name])
}

/** The same for tags that ask for the same. */
export function keyOf(fields: Fields): string {
  const texts = Object.keys(fields)
    .sort()
    .map((name) => [name, textOf(name, fields[name])])
  return JSON.stringify(texts.filter(([name, text]) => text && name !== 'auto'))
}
