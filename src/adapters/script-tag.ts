import type { BubbleEffect } from '../bubble-effect'
import { checkOption } from '../options/check'
import { attributeNames, nameOf } from './attribute-names'
import { readAttributes } from './attributes'

/** On the global class, because each run of the script has variables of its own. */
const TAGS = Symbol.for('bubble-effect.tags')

type Global = typeof BubbleEffect & { [TAGS]?: Record<string, () => void> }

/** Defines the global, unless an earlier copy has: a page has one class, one frame loop and one switch. */
export function defineGlobal(own: typeof BubbleEffect): Global {
  const page = window as { BubbleEffect?: Global }
  // An element with that id is a global too.
  return page.BubbleEffect?.instances ? page.BubbleEffect : (page.BubbleEffect = own)
}

/** Starts the effect that the running script's attributes describe, if they describe one. */
export function startFromTag(Effect: Global): void {
  const tag = document.currentScript
  if (
    !tag
      ?.getAttributeNames()
      .some(
        (name) => name === 'data-auto' || name === 'data-snippet' || nameOf(name, 'data-', attributeNames()),
      )
  )
    return
  const options = readAttributes(tag, 'data-', Effect.presets, console.error)
  const selector = options.element as string | undefined
  let effect: BubbleEffect | undefined
  let element: Element | null = selector ? null : document.documentElement

  /** Says what is wrong with the element, once the page has loaded. */
  const complain = (): void => {
    try {
      if (!effect) checkOption('element', selector, undefined, 'data-element')
    } catch (error) {
      console.error(error)
    }
  }
  /** Also runs after each change to the page, for an app may render the element late, or replace it. */
  const start = (): void => {
    try {
      if (effect?.state === 'destroyed') return observer.disconnect()
      if ((effect && element?.isConnected) || (selector && !(element = document.querySelector(selector))))
        return
      if (effect) return effect.update({ element: selector })
      effect = new Effect(options)
      effect.addEventListener('statechange', start)
    } catch (error) {
      observer.disconnect()
      // A bad selector is left to `complain`, which names the attribute.
      if ((error as Error).name !== 'SyntaxError') console.error(error)
    }
  }
  const observer = new MutationObserver(start)
  if (selector) observer.observe(document, { childList: true, subtree: true })

  // A router that runs the tag again has often replaced its element too, so the new run takes over.
  const tags = (Effect[TAGS] ??= {})
  const key = JSON.stringify(Object.entries(tag.dataset).sort())
  tags[key]?.()
  tags[key] = () => {
    observer.disconnect()
    removeEventListener('load', complain)
    effect?.destroy()
  }
  start()
  if (effect || !selector) return
  if (document.readyState === 'complete') complain()
  else addEventListener('load', complain, { once: true })
}
