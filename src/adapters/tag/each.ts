import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { BubbleEffect } from '../../bubble-effect'
import { checkOption } from '../../options/check'
import type { BubbleOptions } from '../../options/types'
import { noteLookedUp } from '../../page/overlay/hydration'
import type { Field } from '../attributes/fields'
import { watchMatches } from '../watch-page'
import type { Report } from '../report'

const MOST_MATCHES = 500

/** Our own nodes are no matches, or a wide selector would feed on itself. */
function matchesOf({ label, text }: Field): Element[] {
  const matches = [...native(document).querySelectorAll(text)].filter(
    (match) => !native(match).localName.startsWith('bubble-effect-'),
  )
  if (matches.length > MOST_MATCHES) warnOnce(`${label} takes only its first ${MOST_MATCHES} matches`)
  return matches.slice(0, MOST_MATCHES)
}

/**
 * Keeps one effect on each match of a selector, as matches come and go. Gives its undo.
 * `onDestroyed` follows when someone else has destroyed them all.
 */
export function startEach(
  Effect: typeof BubbleEffect,
  selector: Field,
  options: BubbleOptions<string>,
  report: Report,
  onDestroyed: () => void,
): () => void {
  const effects = new Map<Element, BubbleEffect>()

  function onStateChange(): void {
    for (const effect of effects.values()) if (effect.state !== 'destroyed') return
    onDestroyed()
  }

  function keepOnly(matches: Set<Element>): void {
    for (const [element, effect] of effects) {
      if (matches.has(element)) continue
      effects.delete(element)
      effect.removeEventListener('statechange', onStateChange)
      effect.destroy()
    }
  }

  function sync(): void {
    try {
      // For its message: `ignore` takes any selector, whether it matches or not.
      checkOption('ignore', selector.text, undefined, selector.label)
      const matches = new Set(matchesOf(selector))
      keepOnly(matches)
      for (const element of matches) {
        if (effects.has(element)) continue
        noteLookedUp(element)
        const effect = new Effect<string>({ ...options, element })
        effect.addEventListener('statechange', onStateChange)
        effects.set(element, effect)
      }
    } catch (error) {
      report(error)
    }
  }

  const unwatch = watchMatches(selector.text, sync)
  sync()
  return () => {
    unwatch()
    keepOnly(new Set())
  }
}
