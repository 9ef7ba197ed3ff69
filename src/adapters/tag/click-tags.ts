// A tag that has only click presets is there for its buttons. It dresses them, and leaves the rest of the page in peace.
import { native } from '../../basics/native'
import type { TapTest } from '../../options/types'
import { squash } from '../../options/text'
import type { Fields } from '../attributes/fields'
import { BUTTON, sharedList } from './button-clicks'
import { firesAnywhere } from './tag-fields'

export interface ClickTag {
  /** Its presets by name, each with the names of its settings. */
  presets: Record<string, readonly string[]>
  /** Its fields, with `preset` among them. */
  fields: Fields
}

/** Those of every script on the page, since one script may serve the buttons of another's tag. */
const clickTags = (): ClickTag[] => sharedList('click-tags')

/** The presets of a tag that a button asks for. A bare one asks for all. One that names any other is not the tag's. */
function presetsFor(button: Element, { presets }: ClickTag): string[] {
  const names = Object.keys(presets)
  const asked = squash(native(button).getAttribute('data-bubbles-burst')!).replace(/\W/g, '')
  if (/^(true)?$/.test(asked)) return names
  const anyName = new RegExp(names.map(squash).join('|'), 'g')
  return asked.replace(anyName, '') ? [] : names.filter((name) => asked.includes(squash(name)))
}

/** The fields that the first tag which has a button's presets gives to it. */
export function fieldsFromTag(button: Element): Fields {
  const tag = clickTags().find((each) => presetsFor(button, each).length)
  if (!tag) return {}
  const asked = presetsFor(button, tag)
  const isForButton = ([key]: [string, unknown]): boolean => {
    const [first, second] = key.split('.')
    const takers = second
      ? [first]
      : Object.keys(tag.presets).filter((name) => tag.presets[name].includes(key))
    return takers.length ? takers.some((name) => asked.includes(name)) : !/^(auto|each|element)$/.test(key)
  }
  return Object.fromEntries(Object.entries(tag.fields).filter(isForButton))
}

/** Dresses a tag's buttons, and starts its effect with the test of which clicks are for that. Gives the undo of both. */
export function startClickTag(tag: ClickTag, start: (takesTap: TapTest) => () => void): () => void {
  const isOwn = (node: EventTarget): boolean =>
    !!native(node as Element).matches?.(BUTTON) && presetsFor(node as Element, tag).length > 0
  // A button throws its own burst.
  const stop = start(
    (path) =>
      !path.some(isOwn) &&
      (firesAnywhere(tag.fields) || ![...native(document).querySelectorAll(BUTTON)].some(isOwn)),
  )
  const tags = clickTags()
  tags.push(tag)
  return () => {
    tags.splice(tags.indexOf(tag), 1)
    stop()
  }
}
