// Names that are nearly an option's. Attributes of other tools stand beside ours, so a guess must be a close one.
import { squash } from '../../options/text'
import { plainName, type PresetNames } from './attribute-names'

/** Words that can mean only one option. */
const SYNONYMS: Record<string, string> = {
  life: 'lifespan',
  lifetime: 'lifespan',
  effect: 'preset',
  fill: 'colors',
  fillcolor: 'colors',
  palette: 'colors',
  stroke: 'strokeColor',
  outline: 'strokeColor',
  alpha: 'opacity',
  velocity: 'speed',
  emoji: 'text',
  fontfamily: 'font',
  img: 'image',
  fp: 'maxFps',
  blend: 'blendMode',
  mediaquery: 'media',
  daterange: 'dates',
  month: 'dates',
}

/** Words that may mean one of several options, or take another kind of value. */
const HINTS: [RegExp, string[]][] = [
  [/^(count|amount|number|particle(count)?)$/, ['density', 'burst', 'maxParticles']],
  [/^(container|wrapper|selector)$/, ['element']],
  [/^(day|season)$/, ['dates']],
  [/^direction$/, ['angle']],
  [/^radiu$/, ['size']],
]

/** Names that no other tool is likely to use, so they are ours even with the prefix of another place. */
const MISPLACED = /^(?:data-)?(dates|colors|preset|lifespan)$/

/** What an attribute may stand for. */
export interface Guess {
  /** As a key of `Fields`, if there is no doubt. */
  name?: string
  /** The attributes that may be meant, for a message. */
  spelling: string
}

/** A name without its final s, as in the keys of the tables above. */
const stemOf = (name: string): string => plainName(name).replace(/s$/, '')

/** Whether one letter after the first is missing, extra, wrong or swapped with the next. */
function isSlipFor(typed: string, name: string): boolean {
  let start = 0
  while (start < name.length && typed[start] === name[start]) start++
  if (!start || name.length < 4) return false
  const [a, b] = [typed.slice(start), name.slice(start)]
  // In a short name a wrong letter makes another word: `site` and `size`, `test` and `text`.
  const isWrong = name.length > 4 && a.slice(1) === b.slice(1)
  return isWrong || a.slice(1) === b || a === b.slice(1) || a[1] + a[0] + a.slice(2) === b
}

/** The names that a word may stand for, and whether the first is plainly meant. */
function namesLike(word: string, names: readonly string[]): [string[], boolean] {
  const meant = names.find((name) => stemOf(name) === word || SYNONYMS[word] === name)
  if (meant) return [[meant], true]
  const hinted = HINTS.find(([words]) => words.test(word))?.[1]
  if (hinted) return [hinted.filter((name) => names.includes(name)), false]
  const near = names.filter((name) => isSlipFor(word, stemOf(name)))
  return [near, near.length === 1 && near[0].length > 5]
}

/** For an attribute that is none of `names`: a plural, a synonym or a slip of the finger, also after a preset's name. */
export function guessName(
  attribute: string,
  prefix: string,
  names: readonly string[],
  presets: PresetNames = {},
): Guess | undefined {
  for (const layer of ['', ...Object.keys(presets)]) {
    const start = squash(prefix + layer)
    if (!squash(attribute).startsWith(start)) continue
    const [near, isPlain] = namesLike(stemOf(squash(attribute).slice(start.length)), names)
    const keys = near.map((name) => (layer ? `${layer}.${name}` : name))
    const spellings = keys.map((key) => prefix + key.replace(/\.|(?=[A-Z])/g, '-').toLowerCase())
    if (keys.length) return { name: isPlain ? keys[0] : undefined, spelling: spellings.join(' or ') }
  }
  const misplaced = MISPLACED.exec(attribute)?.[1]
  if (misplaced && names.includes(misplaced)) return { spelling: prefix + misplaced }
}
