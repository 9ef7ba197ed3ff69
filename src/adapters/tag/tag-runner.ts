import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import { watchPage } from '../watch-page'
import { createReport } from '../report'
import { arrivalsIn, sourceOf } from './tag-arrivals'
import { readTag, startTag } from './tag-effects'
import { placeIn, placeOf, type Place } from './tag-place'

/** What tags with the same options share. It runs for as long as one of their pages is there. */
interface Running {
  places: Map<HTMLScriptElement, Place>
  stop(): void
}

/**
 * Gives the function that each run of the script hands its tag to. Routers differ in whether they
 * run the next page's tag, and Astro's does not, so it also starts those that it sees arrive.
 */
export function createTagRunner(Effect: typeof BubbleEffect): (script: HTMLScriptElement) => void {
  const report = createReport()
  const running = new Map<string, Running>()
  const sources = new Set<string>()
  const seen = new WeakSet<HTMLScriptElement>()
  /** Addresses of tags that were pulled out and started. Their copies have nothing to add. */
  const pulled = new Set<string>()
  let hasRouter = false
  let unwatch: (() => void) | undefined

  function start(script: HTMLScriptElement, place: Place): void {
    seen.add(script)
    const tag = readTag(script, Effect.presets, report)
    if (!tag) return
    unwatch ??= watchPage(onChange)
    if (!running.has(tag.key))
      running.set(tag.key, { places: new Map(), stop: startTag(Effect, tag, report, () => end(tag.key)) })
    running.get(tag.key)!.places.set(script, place)
  }

  function end(key: string): void {
    const entry = running.get(key)
    running.delete(key)
    entry?.stop()
    // Under a router, a later page may bring a tag that nobody runs.
    if (running.size || hasRouter) return
    unwatch?.()
    unwatch = undefined
  }

  function onChange(records: MutationRecord[]): void {
    // Arrivals first, so that an effect which the next page has too goes on.
    for (const { script, pulledFrom } of arrivalsIn(records)) {
      if (!sources.has(sourceOf(script)) || (pulledFrom && seen.has(script))) continue
      if (pulledFrom) pulled.add(script.src)
      start(script, pulledFrom ? placeIn(pulledFrom) : placeOf(script))
    }
    for (const [key, { places }] of running) {
      for (const [script, isThere] of places) if (!isThere(records)) places.delete(script)
      if (places.size) continue
      hasRouter = true
      end(key)
    }
  }

  /** A tag that was out of the document when it ran has no page. If pjax ran it, it goes with the next visit. */
  function placeUntilVisit(): Place {
    let isThere = true
    const leave = (): void => {
      isThere = false
      // After the new page's own changes have been seen.
      queueMicrotask(() => onChange([]))
    }
    native(document).addEventListener('pjax:complete', leave, { once: true })
    return () => isThere
  }

  return (script) => {
    sources.add(sourceOf(script))
    if (seen.has(script)) return
    if (script.isConnected) start(script, placeOf(script))
    else if (!pulled.delete(script.src)) start(script, placeUntilVisit())
  }
}
