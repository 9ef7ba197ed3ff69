import type { BubbleEffect } from '../bubble-effect'
import { same } from '../basics/same'
import type { BubbleOptions } from '../options/types'

/** Keeps one effect in step with a component's options. It never throws: a decoration must not take an app down. */
export interface Binding {
  effect: BubbleEffect | null
  /** Creates the effect, or updates it if the options differ by value. An `element` of `null` means "not yet". */
  apply(options: BubbleOptions): void
  /** Destroys the effect. A later `apply` makes a new one. */
  release(): void
  /** Logs an error, unless the same has been logged before. */
  report(error: unknown): void
}

/** Copies lists and plain objects, so that one changed in place is seen to differ. Actions are immutable. */
function snapshot<T>(value: T): T {
  if (Array.isArray(value)) return value.map(snapshot) as T
  if (value?.constructor !== Object || 'start' in (value as object)) return value
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, snapshot(field)])) as T
}

export function createBinding(Effect: typeof BubbleEffect): Binding {
  const reported = new Set<string>()
  let applied: Record<string, unknown> = {}

  const binding: Binding = {
    effect: null,
    apply(options) {
      if (options.element === null) return binding.release()
      try {
        const next: Record<string, unknown> = { ...snapshot(options) }
        const changes = Object.keys({ ...applied, ...next })
          .filter((name) => !same(applied[name], next[name]))
          .map((name) => [name, next[name]])
        if (!binding.effect) binding.effect = new Effect(next)
        else if (changes.length) binding.effect.update(Object.fromEntries(changes))
        applied = next
      } catch (error) {
        binding.report(error)
      }
    },
    release() {
      binding.effect?.destroy()
      binding.effect = null
    },
    report(error) {
      if (!reported.has(`${error}`)) console.error(error)
      reported.add(`${error}`)
    },
  }
  return binding
}
