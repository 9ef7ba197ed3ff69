import type { BubbleEffect } from '../bubble-effect'
import { same } from '../options/same'
import type { BubbleOptions } from '../options/types'

/** Keeps one effect in step with a component's options. It never throws: a decoration must not take an app down. */
export interface Binding {
  /** Creates the effect, or updates it if the options differ by value. An `element` of `null` means "not yet". */
  apply(options: BubbleOptions): BubbleEffect | null
  /** Destroys the effect. A later `apply` makes a new one. */
  release(): void
  /** Logs an error, unless the same has been logged before. */
  report(error: unknown): void
}

export function createBinding(Effect: typeof BubbleEffect): Binding {
  const reported = new Set<string>()
  let effect: BubbleEffect | null = null
  let applied: Record<string, unknown> = {}

  const report = (error: unknown): void => {
    if (!reported.has(`${error}`)) console.error(error)
    reported.add(`${error}`)
  }

  const release = (): void => {
    effect?.destroy()
    effect = null
    applied = {}
  }

  const apply = (options: BubbleOptions): BubbleEffect | null => {
    if (options.element === null) {
      release()
      return null
    }
    try {
      // Lists are copied, so that one changed in place is seen to differ.
      const next = Object.fromEntries(
        Object.entries(options).map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]),
      )
      const changes = Object.keys({ ...applied, ...next })
        .filter((name) => !same(applied[name], next[name]))
        .map((name) => [name, next[name]])
      if (!effect) effect = new Effect(next)
      else if (changes.length) effect.update(Object.fromEntries(changes))
      applied = next
    } catch (error) {
      report(error)
    }
    return effect
  }

  return { apply, release, report }
}
