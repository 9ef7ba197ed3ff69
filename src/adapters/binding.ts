import { same } from '../basics/same'
import type { BubbleEffect } from '../bubble-effect'
import { checkOption } from '../options/check'
import type { BubbleOptions } from '../options/types'
import { createFinder, type Finder } from './finder'
import { createReport, type Report } from './report'

/** Keeps one effect in step with a component's options. It never throws: a decoration must not take an app down. */
export interface Binding {
  readonly effect: BubbleEffect | null
  /** Creates the effect, or updates it if the options differ by value. An `element` of `null` means "not yet". */
  apply(options: BubbleOptions<string>): void
  /** Destroys the effect. A later `apply` makes a new one. */
  release(): void
}

export interface BindingHooks {
  /** Follows each new effect, which may come long after `apply`, and with `null` the loss of a selector's match. */
  onEffect?(effect: BubbleEffect | null): void
  /** Follows when someone else has destroyed the effect. */
  onDestroyed?(): void
  report?: Report
  /** What messages call the `element` option. */
  elementLabel?: string
}

type Values = Record<string, unknown>

/** Copies lists and plain objects, so that one changed in place is seen to differ. Actions are immutable. */
function snapshot(value: unknown, copies: Map<unknown, unknown> = new Map()): unknown {
  const isList = Array.isArray(value)
  if (!isList && (value?.constructor !== Object || 'start' in (value as object))) return value
  // A list may contain itself. Its copy then does too, and the option's check refuses it by name.
  if (copies.has(value)) return copies.get(value)
  const copy = (isList ? [] : {}) as Values
  copies.set(value, copy)
  for (const [name, field] of Object.entries(value as Values)) copy[name] = snapshot(field, copies)
  return copy
}

/** What `update` needs to get from one set of options to the next. One that has gone is `undefined`. */
function changesBetween(last: Values, next: Values): Values {
  const names = Object.keys({ ...last, ...next }).filter((name) => !same(last[name], next[name]))
  return Object.fromEntries(names.map((name) => [name, next[name]]))
}

export function createBinding(
  Effect: typeof BubbleEffect,
  { onEffect, onDestroyed, report = createReport(), elementLabel }: BindingHooks = {},
): Binding {
  let effect: BubbleEffect<string> | null = null
  let wanted: BubbleOptions<string> = {}
  let applied: Values = {}
  let finder: Finder | undefined

  const guarded = (work: () => unknown) => (): void => {
    try {
      work()
    } catch (error) {
      report(error)
    }
  }

  function closeFinder(): void {
    finder?.close()
    finder = undefined
  }

  /** The wanted element, with a selector looked up: `null` while that has no match. */
  function findElement(): BubbleOptions['element'] {
    const { element } = wanted
    if (finder?.selector !== element) closeFinder()
    if (typeof element !== 'string') return element
    const complain = guarded(() => checkOption('element', element, undefined, elementLabel))
    return (finder ??= createFinder(element, sync, complain)).find()
  }

  function create(options: Values): void {
    const created = (effect = new Effect(options))
    created.addEventListener('statechange', () => {
      if (created !== effect || created.state !== 'destroyed') return
      closeFinder()
      onDestroyed?.()
    })
    onEffect?.(created)
  }

  function destroy(): void {
    const last = effect
    effect = null
    last?.destroy()
  }

  const sync = guarded(() => {
    if (effect?.state === 'destroyed') return
    const next = snapshot({ ...wanted, element: findElement() }) as Values
    if (next.element === null) {
      if (effect) onEffect?.(null)
      return destroy()
    }
    const changes = changesBetween(applied, next)
    if (!effect) create(next)
    else if (Object.keys(changes).length) effect.update(changes)
    applied = next
  })

  function release(): void {
    closeFinder()
    destroy()
  }

  return {
    get effect() {
      return effect
    },
    apply(options) {
      wanted = options
      if (options.element === null) release()
      else sync()
    },
    release,
  }
}
