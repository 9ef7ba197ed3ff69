import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { checkSettings, type SettingRules } from '../basics/settings'
import { isElement } from '../page/dom'
import { playDust } from './dust-show'
import type { Heading } from './front'
import { hide } from './hide'

export interface DustOptions {
  /** Seconds in which the front crosses the element, from 0 to 10. 0.7 by default. */
  duration?: number
  /** Where the front goes. `'right'` by default. */
  direction?: 'right' | 'left' | 'up' | 'down'
  /** Gives the element back as it was before the call. The promise resolves. */
  signal?: AbortSignal
}

const HEADINGS: Record<string, Heading> = { right: [1, 0], left: [-1, 0], up: [0, -1], down: [0, 1] }
const RULES: SettingRules<Omit<DustOptions, 'signal'>> = {
  duration: { kind: 'number', min: 0, max: 10, unit: 'seconds' },
  direction: { kind: 'choice', choices: ['right', 'left', 'up', 'down'] },
}

/** The latest call for an element. */
interface Change {
  /** Whether the element is dissolved, or on its way there. */
  hides: boolean
  done: Promise<void>
  /** Ends its dust, and leaves the element showing. */
  undo(): void
}

const changes = new WeakMap<Element, Change>()

function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`bubble-effect: ${name} must be ${wanted}; got ${quote(value)}`)
}

function findTarget(target: unknown): Element {
  let found = target
  try {
    if (typeof target === 'string') found = native(document).querySelector(target)
  } catch {
    // What is no selector is refused below, by name.
  }
  return isElement(found) ? found : refuse('target', 'an element, or a selector that matches one', target)
}

function change(target: unknown, options: DustOptions, hides: boolean): Promise<void> {
  const element = findTarget(target)
  if (!options || typeof options !== 'object') refuse('options', 'an object', options)
  const { signal, ...settings } = options
  const { duration = 0.7, direction = 'right' } = checkSettings(RULES, settings)
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal)
  if (signal?.aborted) return Promise.resolve()
  const earlier = changes.get(element)
  if (earlier?.hides === hides) return earlier.done
  earlier?.undo()

  let resolve: () => void
  let show: (() => void) | undefined
  let isCurrent = true
  const done = new Promise<void>((settle) => (resolve = settle))
  const forget = (): void => {
    isCurrent = false
    changes.delete(element)
    signal?.removeEventListener('abort', abort)
  }
  const release = (): void => {
    forget()
    show?.()
  }
  const undo = (): void => {
    release()
    endDust?.()
  }
  const abort = (): void => {
    undo()
    if (earlier?.hides) change(element, { duration: 0 }, true)
  }
  const endDust = playDust({
    element,
    duration,
    heading: HEADINGS[direction],
    gathers: !hides,
    onAcross() {
      if (isCurrent && hides && native(element).isConnected) show = hide(element, release)
      else forget()
      resolve()
    },
  })
  if (isCurrent) {
    changes.set(element, { hides, done, undo })
    signal?.addEventListener('abort', abort)
  }
  return done
}

/**
 * Turns an element, or a selector's first match, into dust that blows away. The promise resolves when it is unseen.
 * It keeps its room, and stays hidden until it is removed or assembled.
 */
export function dissolve(target: Element | string, options: DustOptions = {}): Promise<void> {
  return change(target, options, true)
}

/** Brings a dissolved element, or one just added, together from dust. The promise resolves when it is whole. */
export function assemble(target: Element | string, options: DustOptions = {}): Promise<void> {
  return change(target, options, false)
}
