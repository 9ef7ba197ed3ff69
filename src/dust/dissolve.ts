import { checkAbortable, DIRECTION, DURATION, findTarget, HEADINGS, type Direction } from './arguments'
import { changePresence } from './presence'

export interface DustOptions {
  /** Seconds until the element is unseen, or whole, from 0 to 10. 0.7 by default. */
  duration?: number
  /** Where the front goes. `'right'` by default. */
  direction?: Direction
  /** Gives the element back as it was before the call. The promise gives `false`. */
  signal?: AbortSignal
}

function change(target: unknown, options: DustOptions, hides: boolean): Promise<boolean> {
  const element = findTarget(target)
  const {
    duration = 0.7,
    direction = 'right',
    signal,
  } = checkAbortable({ duration: DURATION, direction: DIRECTION }, options)
  if (!element) return Promise.resolve(!signal?.aborted)
  return changePresence(element, { hides, duration, heading: HEADINGS[direction], signal })
}

/**
 * Turns an element, or a selector's first match, into dust that blows away. The promise gives `true` when it is
 * unseen, and `false` if that was undone. It keeps its room, and stays hidden until it is assembled or used again.
 */
export function dissolve(target: Element | string, options: DustOptions = {}): Promise<boolean> {
  return change(target, options, true)
}

/** Brings a dissolved element, or one just added, together from dust. The promise gives `true` when it is whole. */
export function assemble(target: Element | string, options: DustOptions = {}): Promise<boolean> {
  return change(target, options, false)
}
