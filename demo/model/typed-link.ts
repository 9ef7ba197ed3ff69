// Links as people type them, where the playground would have written them otherwise.
import { squash } from '../library'
import { presetNames } from './presets'

/** A part of the page at the very end. A `#` after a separator begins a value instead. */
const LAST_FRAGMENT = /([=,;(+]|%20)?(#[a-z-]+)$/

/**
 * A raw `#` in a colour or a selector cuts the query short, and the rest becomes the hash. Gives the query and the hash
 * with that undone.
 */
export function withRawHashes({ search, hash }: Pick<URL, 'search' | 'hash'>): string {
  const isCut = !!search && (/[=,;(]$/.test(search) || /^#[\da-f]{3,8}\b|&.*=/i.test(hash))
  if (!isCut) return search + hash
  const [, separator, last = ''] = LAST_FRAGMENT.exec(search + hash) ?? []
  const fragment = separator ? '' : last
  return search + hash.slice(0, hash.length - fragment.length).replaceAll('#', '%23') + fragment
}

const plainKey = (key: string): string => squash(key).replaceAll('.', '')

/** Gives the function that looks a key up in any spelling: `fairyDust.colors` is also a tag's `fairy-dust-colors`. */
export function lookUpIn(query: string): (key: string) => string | undefined {
  // Of a key that is given twice, the first counts.
  const entries = [...new URLSearchParams(query)].reverse()
  const values = new Map(entries.map(([key, value]) => [plainKey(key), value]))
  return (key) => values.get(plainKey(key))
}

const presetNamed = (name: string): string | undefined =>
  presetNames.find((preset) => squash(preset) === squash(name))

/** The names in a list, each as its preset has it if there is one: `Fairy Dust` and `fairy-dust` give `fairyDust`. */
export function namesIn(list: string): string[] {
  const words = list.split(/[\s,;]+/).filter(Boolean)
  const names: string[] = []
  for (let index = 0; index < words.length; index++) {
    const ofTwoWords = presetNamed(words.slice(index, index + 2).join(''))
    names.push(ofTwoWords ?? presetNamed(words[index]) ?? words[index])
    if (ofTwoWords) index++
  }
  return names
}
