import { native } from '../basics/native'
import { viewOf } from '../basics/scope'
import { addListener, outsideZone } from '../basics/zone'
import { checkAbortable, DURATION, findTarget, refuse } from './arguments'
import { shared } from './claims'
import { mayShowDust, ratioFor } from './flight/show'
import { takeLook } from './look/look'
import { flowInto, startMorphing, type MorphPlan } from './morphing'

export interface MorphOptions {
  /** Seconds that the motes take, from 0 to 10. 0.9 by default. */
  duration?: number
  /** Ends the morph, and shows the element as the app has left it. The promise gives `false`. */
  signal?: AbortSignal
}

/** Milliseconds that the old look stays for a change that is under way. */
const LONGEST_CHANGE = 1000
/** Frames that it stays for a change that has yet to reach the page, as a framework may render a task later. */
const LATEST_RENDER = 3

/** What an element's motes start from, if any are to be seen. */
function sourceOf(element: Element, duration: number): Pick<MorphPlan, 'source' | 'ratio'> | undefined {
  const claim = shared().claims.get(element)
  const isWanted = duration > 0 && mayShowDust(viewOf(element)) && !claim?.hides
  const flow = isWanted ? flowInto(element) : undefined
  if (!flow) claim?.undo()
  if (!isWanted) return
  const ratio = ratioFor(element)
  const source = flow ?? takeLook(element, { ratio })
  return source && { source, ratio }
}

/**
 * Breaks the look of an element, or a selector's first match, into motes that flow into the look that `change`
 * gives it. The promise gives `true` when the real element is back, and `false` if that was cut short.
 */
export function morph(
  target: Element | string,
  change: () => unknown,
  options: MorphOptions = {},
): Promise<boolean> {
  const element = findTarget(target)
  if (typeof change !== 'function') refuse('change', 'a function', change)
  const { duration = 0.9, signal } = checkAbortable({ duration: DURATION }, options)
  const runChange = async (): Promise<unknown> => change()
  const start = element && !signal?.aborted && sourceOf(element, duration)
  if (!start) return runChange().then(() => !signal?.aborted)

  const view = viewOf(element)
  const find = (): Element | null =>
    typeof target === 'string' ? native(view.document).querySelector(target) : element
  const markup = native(element).outerHTML
  let hasChanged = false
  let frames = 0
  const isReady = (): boolean =>
    hasChanged &&
    (++frames >= LATEST_RENDER ||
      find() !== element ||
      !native(element).isConnected ||
      native(element).outerHTML !== markup)
  const { done, follow, undo } = startMorphing({ ...start, view, duration, find, isReady })
  const timer = outsideZone(() => view.setTimeout(() => (hasChanged = true), LONGEST_CHANGE))
  const unlisten = signal && addListener(signal, 'abort', undo)

  return new Promise((resolve, reject) => {
    let isSettled = false
    runChange().then(
      () => {
        hasChanged = true
        follow()
      },
      (error: unknown) => {
        reject(error)
        undo()
        // Too late for the promise, it is still an error of the app's.
        if (isSettled) throw error
      },
    )
    void done.then((didItsWork) => {
      view.clearTimeout(timer)
      unlisten?.()
      isSettled = true
      resolve(didItsWork)
    })
  })
}
