import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { squash } from '../../options/text'
import { nameOf, type PresetNames } from './attribute-names'
import { guessName } from './near-names'

/** One value as text, from an attribute or an address. */
export interface Field {
  /** What messages call it. */
  label: string
  text: string
  /** The right spelling, if its name was only near that. */
  guessed?: string
}

/** Fields by the name of their option or setting, or for one layer as in `snowfall.colors`. */
export type Fields = Record<string, Field>

/** The options and settings that take `true`. Each is on by its presence, as `disabled` is everywhere in HTML. */
const SWITCHES = /^(orient|trail|touch|autoplay|intro|autoStart|disabled|behind|hideCursor|snap)$/

/** What editors make of quotes. WordPress writes a prime after a digit. */
const OPENING = /^[“”„‘’‚«»″′]/
const CLOSING = /[“”‘’«»″′"']$/
/** Where capitals, slashes or repeated words matter. The parser drops those from the names of attributes. */
const FRAGILE_NAME = /\b(text|image|path|element|each|ignore|selector|within|to)$/
const FRAGILE_COLOR = /\((\S*\d|--)/

/** The text of the field of that name, with a bare switch spelled out. Empty, it means the default. */
export function textOf(name: string, { text }: Field): string {
  return SWITCHES.test(name) && ['', squash(name)].includes(squash(text)) ? 'true' : text
}

function withoutCurlyQuotes(text: string): string {
  return OPENING.test(text) && CLOSING.test(text.slice(1)) ? text.slice(1, -1).trim() : text
}

/**
 * HTML does not know curled quotes, so `a=”b c”` arrives as the attributes `a="”b"` and `c”`. Gives
 * the pieces at the start of `following` that belong to such a value.
 */
function piecesAmong(following: readonly Attr[]): string[] {
  const pieces: string[] = []
  for (const { name, value } of following) {
    if (value && /^\s*[\w-]+$/.test(name)) break
    pieces.push(value ? `${name}=${value}` : name)
  }
  while (pieces.length && !CLOSING.test(pieces[pieces.length - 1])) pieces.pop()
  return pieces
}

function suggest(label: string, spelling: string): void {
  warnOnce(`${label} is no option; did you mean ${spelling}?`)
}

/**
 * The attributes that are `prefix` and one of `names`, with or without a preset's name between. One that is nearly so
 * is taken for it, or gets a warning. All others are left alone.
 */
export function attributeFields(
  element: Element,
  prefix: string,
  names: readonly string[],
  presets?: PresetNames,
): Fields {
  const attributes = [...native(element).attributes]
  const fields: Fields = {}
  const guesses: Fields = {}
  while (attributes.length) {
    const { name: label, value } = attributes.shift()!
    const pieces = OPENING.test(value) ? piecesAmong(attributes) : []
    attributes.splice(0, pieces.length)
    const exact = nameOf(label, prefix, names, presets)
    const guess = exact ? undefined : guessName(label, prefix, names, presets)
    const name = exact ?? guess?.name
    if (guess && !name) suggest(label, guess.spelling)
    if (!name) continue
    const text = withoutCurlyQuotes([value, ...pieces].join(' ').trim())
    if (pieces.length && (FRAGILE_NAME.test(name) || FRAGILE_COLOR.test(text)))
      warnOnce(`${label} is in curled quotes, which lose capitals, slashes and repeats; type straight ones`)
    if (guess) guesses[name] = { label, text, guessed: guess.spelling }
    else if (text || !fields[name]) fields[name] = { label, text }
  }
  return { ...guesses, ...fields }
}

/** The parameters of an address that are one of `names`, with or without `data-`. */
export function addressFields(address: string, names: readonly string[], presets?: PresetNames): Fields {
  const query = address
    .replace(/^[^?]*/, '')
    // Themes escape an address once too often.
    .replace(/&(amp;|#0*38;)+/g, '&')
    // A `#` that starts a value or an item is a colour or an id. Any other starts the fragment.
    .replace(/%20|%2c/gi, decodeURIComponent)
    .replace(/([^=,;+\s([])#.*/, '$1')
  const fields: Fields = {}
  new URLSearchParams(query).forEach((value, key) => {
    const label = `${key} in the script's address`
    const written = key.replace(/^data-/i, '')
    const name = nameOf(written, '', names, presets)
    if (name) fields[name] = { label, text: withoutCurlyQuotes(value.trim()) }
    // A guess is never taken here: `?date=2027-01-01` is as likely to be against caching.
    const guess = !name && guessName(written, '', names, presets)
    if (guess) suggest(label, guess.spelling)
  })
  return fields
}

/** The fields of a script: its `data-*` attributes, and below them its address. */
export function scriptFields(
  script: HTMLScriptElement,
  names: readonly string[],
  presets?: PresetNames,
): Fields {
  return { ...addressFields(script.src, names, presets), ...attributeFields(script, 'data-', names, presets) }
}
