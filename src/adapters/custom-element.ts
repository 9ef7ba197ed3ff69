import type { BubbleEffect } from '../bubble-effect'
import { attributeNames, spellingsOf } from './attribute-names'
import { readAttributes } from './attributes'
import { createBinding } from './binding'

/** `<bubble-effect>`: with children it is their wrapper, and empty it stands for the whole page. */
export interface BubbleEffectElement extends HTMLElement {
  /** The controller, while the element is in a document. */
  readonly effect: BubbleEffect | null
}

const TAG = 'bubble-effect'

/** Registers the element, unless that has been done or this is a server. */
export function defineElement(Effect: typeof BubbleEffect): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return

  class EffectElement extends HTMLElement implements BubbleEffectElement {
    static observedAttributes = attributeNames(Effect.presets).flatMap(spellingsOf)

    readonly #binding = createBinding(Effect)
    readonly #sheet = new CSSStyleSheet()
    readonly #children = new MutationObserver(() => this.#refresh())
    #connected = false

    constructor() {
      super()
      const shadow = this.attachShadow({ mode: 'open' })
      shadow.append(document.createElement('slot'))
      shadow.adoptedStyleSheets = [this.#sheet]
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
      this.#children.disconnect()
      this.#binding.release()
    }

    attributeChangedCallback(): void {
      this.#refresh()
    }

    #refresh(): void {
      if (!this.#connected) return
      if (document.readyState === 'loading' && this.getAttribute('element')) {
        // The parser may not have reached that element yet.
        return document.addEventListener('DOMContentLoaded', () => this.#refresh(), { once: true })
      }
      const wraps = this.childElementCount > 0 || !!this.textContent?.trim()
      // The parser, and most frameworks, add the children after the element, or fill in its text later.
      this.#children.observe(this, { childList: true, characterData: !wraps, subtree: !wraps })
      // Empty, it must take no room, nor a gap in a flex or grid parent.
      this.#sheet.replaceSync?.(`:host(:not([hidden])){display:${wraps ? 'block' : 'contents'}}`)
      const options = readAttributes(this, '', Effect.presets, this.#binding.report)
      this.#binding.apply({ element: wraps ? this : undefined, ...options })
    }
  }

  customElements.define(TAG, EffectElement)
}
