import { addListener, createMutationObserver } from '../../basics/zone'
import { watchPage } from '../watch-page'
import { arrivalsIn, codeOf } from './tag-arrivals'
import { placeIn, placeOf, type IsOnPage } from './tag-place'

/** What a script tag asks for. */
export interface Tag {
  /** The same for tags that ask for the same. */
  key: string
  /** Gives its undo. `onDestroyed` follows when someone else has ended it. */
  start(onDestroyed: () => void): () => void
}

export type TagRunner = (script: HTMLScriptElement) => void

/** What tags with the same options share. It runs for as long as one of their pages is there. */
interface SharedEffect {
  places: Map<HTMLScriptElement, IsOnPage>
  stop(): void
}

/**
 * Gives the function that each run of the script hands its tag to. Routers differ in whether they
 * run the next page's tag, and Astro's does not, so it also starts those that it sees arrive.
 * `readTag` gives nothing for a tag that asks for no effect.
 */
export function createTagRunner(readTag: (script: HTMLScriptElement) => Tag | undefined): TagRunner {
  const running = new Map<string, SharedEffect>()
  const codes = new Set<string>()
  /** Each tag that has been read, with the key that it had then. */
  const seen = new WeakMap<HTMLScriptElement, string | undefined>()
  /** Addresses of tags that were pulled out and started. Their copies have nothing to add. */
  const pulled = new Set<string>()
  /** A later tag may never be run: under a router, or as a module, which runs only once. */
  let mustWatch = false
  let unwatch: (() => void) | undefined

  // A router that morphs the page keeps the tag, and gives it the attributes of the next page's.
  const edits = createMutationObserver((records) => {
    for (const script of new Set(records.map(({ target }) => target as HTMLScriptElement))) {
      const isOurs = codes.has(codeOf(script))
      if (!script.isConnected || (isOurs && readTag(script)?.key === seen.get(script))) continue
      seen.set(script, undefined)
      if (isOurs) start(script, placeOf(script))
    }
    keepPlaces(() => true)
  })

  // After Turbo's refresh, the address and the body are the same, as when a loader has taken a tag out.
  addListener(document, 'turbo:morph', () => keepPlaces((_, script) => script.isConnected))

  function start(script: HTMLScriptElement, place: IsOnPage): void {
    const tag = readTag(script)
    seen.set(script, tag?.key)
    edits.observe(script, { attributes: true })
    mustWatch ||= script.type.toLowerCase() === 'module'
    if (tag || mustWatch) unwatch ??= watchPage(onChange, ['src'])
    if (!tag) return
    if (!running.has(tag.key))
      running.set(tag.key, { places: new Map(), stop: tag.start(() => end(tag.key)) })
    running.get(tag.key)!.places.set(script, place)
  }

  function end(key: string): void {
    const entry = running.get(key)
    running.delete(key)
    entry?.stop()
    if (running.size || mustWatch) return
    unwatch?.()
    unwatch = undefined
  }

  function onChange(records: MutationRecord[]): void {
    // Arrivals first, so that an effect which the next page has too goes on.
    for (const { script, pulledFrom } of arrivalsIn(records)) {
      if (!codes.has(codeOf(script)) || (pulledFrom && seen.has(script))) continue
      if (pulledFrom) pulled.add(script.src)
      start(script, pulledFrom ? placeIn(pulledFrom) : placeOf(script))
    }
    keepPlaces((isThere) => isThere(records))
  }

  /** Ends what has no tag left that asks for it, in a place that passes the test. */
  function keepPlaces(test: (place: IsOnPage, script: HTMLScriptElement) => boolean): void {
    for (const [key, { places }] of running) {
      for (const [script, place] of places)
        if (seen.get(script) !== key || !test(place, script)) places.delete(script)
      if (places.size) continue
      mustWatch = true
      end(key)
    }
  }

  /** A tag that was out of the document when it ran has no page. If pjax ran it, it goes with the next visit. */
  function placeUntilVisit(): IsOnPage {
    let isThere = true
    const leave = (): void => {
      isThere = false
      // After the new page's own changes have been seen.
      queueMicrotask(() => onChange([]))
    }
    addListener(document, 'pjax:complete', leave, { once: true })
    return () => isThere
  }

  return (script) => {
    codes.add(codeOf(script))
    if (seen.has(script)) return
    if (script.isConnected) start(script, placeOf(script))
    else if (!pulled.delete(script.src)) start(script, placeUntilVisit())
  }
}
