import { native } from '../../basics/native'
import { createMutationObserver } from '../../basics/zone'
import type { BubbleEffect } from '../../bubble-effect'
import { createSheet } from '../../page/sheets'
import { attributeNames, nameOf, spellingsOf } from '../attributes/attribute-names'
import { readAttributes } from '../attributes/attributes'
import { guessName } from '../attributes/near-names'
import { createBinding } from '../binding'
import type { BubbleEffectElement } from './element-types'
import { watchShown, type ShownWatch } from './shown'
import { createReport } from '../report'

const TAG = 'bubble-effect'

/**
 * Sets the host's `display` so that the page's own rules win. A sheet belongs to one document, and
 * is dropped on a move to another. A browser without adopted sheets leaves the host inline.
 */
function setDisplay(shadow: ShadowRoot, display: string): void {
  const view = native(shadow.ownerDocument).defaultView
  if (!view || !shadow.adoptedStyleSheets) return
  shadow.adoptedStyleSheets = [createSheet(view, `:host(:not([hidden])){display:${display}}`)]
}

/** Registers the element, unless that has been done. A server has no registry, and an extension's content script has `null`. */
export function defineElement(Effect: typeof BubbleEffect): void {
  if (!globalThis.customElements || customElements.get(TAG)) return
  const names = attributeNames(Effect.presets)
  const usualSpellings = names.flatMap(spellingsOf)

  /** The usual spellings take effect at once, through the callback. The observer sees to all others. */
  const matters = ({ attributeName }: MutationRecord): boolean =>
    !attributeName ||
    (!usualSpellings.includes(attributeName) &&
      [nameOf, guessName].some((find) => find(attributeName, '', names, Effect.presets)))

  class EffectElement extends HTMLElement implements BubbleEffectElement {
    static observedAttributes = usualSpellings

    readonly #report = createReport()
    readonly #binding = createBinding(Effect, { report: this.#report })
    readonly #shadow = this.attachShadow({ mode: 'open' })
    readonly #observer = createMutationObserver((records) => records.some(matters) && this.#refresh())
    #connected = false
    #display?: string
    /** While it is empty. A wrapper's effect sees for itself that the wrapper is hidden. */
    #shown?: ShownWatch

    constructor() {
      super()
      this.#shadow.append(native(document).createElement('slot'))
    }

    get effect(): BubbleEffect | null {
      return this.#binding.effect
    }

    connectedCallback(): void {
      this.#connected = true
      this.#refresh()
    }

    disconnectedCallback(): void {
      this.#connected = false
      this.#display = undefined
      this.#observer.disconnect()
      this.#shown = void this.#shown?.close()
      this.#binding.release()
    }

    attributeChangedCallback(): void {
      this.#refresh()
    }

    #refresh(): void {
      if (!this.#connected) return
      const wraps = this.childElementCount > 0 || !!this.textContent?.trim()
      // The parser, and most frameworks, add the children after the element, or fill in its text later.
      this.#observer.observe(this, {
        attributes: true,
        childList: true,
        characterData: !wraps,
        subtree: !wraps,
      })
      // Empty, it must take no room, nor a gap in a flex or grid parent.
      const display = wraps ? 'block' : 'contents'
      if (display !== this.#display) setDisplay(this.#shadow, (this.#display = display))
      if (wraps) this.#shown = void this.#shown?.close()
      else this.#shown ??= watchShown(this.#shadow, () => this.#refresh())
      const options = readAttributes(this, '', Effect.presets, this.#report)
      const page = this.ownerDocument === document ? undefined : native(this.ownerDocument).documentElement
      // With an `element` of its own it is only a holder of options, and may stand anywhere.
      const rests = !options.element && this.#shown?.isShown() === false
      this.#binding.apply({ element: wraps ? this : page, ...options, ...(rests && { disabled: true }) })
    }
  }

  customElements.define(TAG, EffectElement)
}
