// zone.js, which many Angular apps load, patches listeners, frames, timers and observers.
import { native } from './native'

interface Zone {
  run<Result>(work: () => Result): Result
  getZoneWith(property: string): Zone | null
}

type WithZones = { Zone?: { current?: Zone; root?: Zone } }
type WithUnpatched = EventTarget & {
  __zone_symbol__addEventListener?: EventTarget['addEventListener']
  __zone_symbol__removeEventListener?: EventTarget['removeEventListener']
}

/**
 * Does `work` now, so that the frames, timers and observers that it starts set off no change detection in the app,
 * and do not keep it from being stable. They still obey a test's fake clock, be it Angular's `fakeAsync`.
 */
export function outsideZone<Result>(work: () => Result): Result {
  const { current, root } = (globalThis as WithZones).Zone ?? {}
  const zone = current?.getZoneWith('FakeAsyncTestZoneSpec') ?? root
  return zone ? zone.run(work) : work()
}

/** Ties a user's callback to the zone that they are in, so that their app sees what it changes when one of our frames calls it. */
export function inCallersZone<Value>(callback: (value: Value) => void): (value: Value) => void {
  const zone = (globalThis as WithZones).Zone?.current
  return zone ? (value) => zone.run(() => callback(value)) : callback
}

export function createMutationObserver(onChange: MutationCallback): MutationObserver {
  return outsideZone(() => new MutationObserver(onChange))
}

/**
 * Adds a listener, and gives its undo. It goes past zone.js, which has one native listener for each type of event,
 * with the options of whoever came first: a passive one of ours would void the app's `preventDefault()`.
 */
export function addListener<E extends Event>(
  target: EventTarget,
  type: string,
  handler: (event: E) => void,
  options?: AddEventListenerOptions,
): () => void {
  const source: WithUnpatched = native(target)
  const add = source.__zone_symbol__addEventListener ?? source.addEventListener
  const remove = source.__zone_symbol__removeEventListener ?? source.removeEventListener
  // A test's stand-in for a media query may have neither.
  add?.call(target, type, handler as EventListener, options)
  return () => remove?.call(target, type, handler as EventListener, options)
}
