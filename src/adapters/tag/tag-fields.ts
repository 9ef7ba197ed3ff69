import { warnOnce } from '../../basics/messages'
import { BURST_NAMES, SHAPE_NAMES } from '../attributes/attribute-names'
import { textOf, type Fields } from '../attributes/fields'

/** Whether a tag asks to fire on the whole page, whatever buttons that has. */
export function firesAnywhere({ auto }: Fields): boolean {
  return !!auto && !/^(false|no|off|0)$/i.test(auto.text)
}

/** Whether a tag starts by itself. A preset's setting or a guessed name starts nothing, since it may be another tool's. */
export function asksToStart(fields: Fields, isSetting: (name: string) => boolean): boolean {
  const starts = (name: string): boolean =>
    SHAPE_NAMES.includes(name) || !(name.includes('.') || BURST_NAMES.includes(name) || isSetting(name))
  const written = Object.keys(fields)
    .filter((name) => (name === 'auto' ? firesAnywhere(fields) : starts(name)))
    .map((name) => fields[name])
  if (written.some(({ guessed }) => !guessed)) return true
  for (const { label, guessed } of written) warnOnce(`${label} starts nothing; did you mean ${guessed}?`)
  return false
}

/** The same for tags that ask for the same. */
export function keyOf(fields: Fields): string {
  const texts = Object.keys(fields)
    .sort()
    .map((name) => [name, textOf(name, fields[name])])
  return JSON.stringify(texts.filter(([name, text]) => text && name !== 'auto'))
}
