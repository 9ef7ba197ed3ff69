import { BubbleEffect } from '../bubble-effect'
import * as presets from '../presets/index'
import { defineElement, type BubbleEffectElement } from './custom-element'

export type { BubbleEffectElement }

declare global {
  interface HTMLElementTagNameMap {
    'bubble-effect': BubbleEffectElement
  }
}

// An attribute can only name its preset, so this entry brings them all.
BubbleEffect.presets = presets
defineElement(BubbleEffect)
