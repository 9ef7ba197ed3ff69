import { quote } from '../basics/messages'
import { native } from '../basics/native'
import { checkSettings, type SettingRules } from '../basics/settings'
import { isElement } from '../page/dom'
import type { Heading } from './flight/front'

export type Direction = 'right' | 'left' | 'up' | 'down'

export const HEADINGS: Record<Direction, Heading> = {
  right: [1, 0],
  left: [-1, 0],
  up: [0, -1],
  down: [0, 1],
}
export const DURATION = { kind: 'number', min: 0, max: 10, unit: 'seconds' } as const
export const DIRECTION = { kind: 'choice', choices: ['right', 'left', 'up', 'down'] } as const

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`bubble-effect: ${name} must be ${wanted}; got ${quote(value)}`)
}

/** The element that a target is or names. Nothing on a server, which has no page to look in. */
export function findTarget(target: unknown, name: string = 'target'): Element | undefined {
  let found = target
  if (typeof target === 'string' && !globalThis.document) return
  try {
    if (typeof target === 'string') found = native(document).querySelector(target)
  } catch {
    // What is no selector is refused below, by name.
  }
  return isElement(found) ? found : refuse(name, 'an element, or a selector that matches one', target)
}

export function checkOptions<Options extends object>(
  rules: SettingRules<Options>,
  options: Options,
): Options {
  if (!options || typeof options !== 'object') refuse('options', 'an object', options)
  return checkSettings(rules, options)
}

/** Checks options that may have a `signal` beside those with rules. */
export function checkAbortable<Options extends { signal?: AbortSignal }>(
  rules: SettingRules<Omit<Options, 'signal'>>,
  options: Options,
): Options {
  if (!options || typeof options !== 'object') refuse('options', 'an object', options)
  const { signal, ...settings } = options
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal)
  return { ...checkSettings(rules, settings), signal } as Options
}
