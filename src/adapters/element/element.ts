import { BubbleEffect } from '../../bubble-effect'
import { burst } from '../../burst'
import { readFields } from '../attributes/attributes'
import { READER } from '../attributes/plain-fields'
import { serveButtonsPermanently } from '../tag/burst-buttons'
import { defineElement } from './custom-element'
import type { BubbleEffectAttributes, BubbleEffectElement } from './element-types'
import * as presets from '../../presets/index'

export type { BubbleEffectAttributes, BubbleEffectElement }
export type { PresetSettings } from '../components/setting-props'

declare global {
  interface HTMLElementTagNameMap {
    'bubble-effect': BubbleEffectElement
  }
}

// An app has at most one of these two frameworks, and the other's names are then unknown.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace */
/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    // By `extends`, so that an app's own declaration of the tag still stands.
    interface IntrinsicElements extends ReactTag {} // eslint-disable-line @typescript-eslint/no-empty-object-type
    interface ReactTag {
      /** @ts-ignore */
      'bubble-effect': BubbleEffectAttributes & DetailedHTMLProps<HTMLAttributes<BubbleEffectElement>, BubbleEffectElement> & { class?: string } // prettier-ignore
    }
  }
}

/** @ts-ignore */
declare module 'vue' {
  interface GlobalComponents {
    'bubble-effect': new () => { $props: BubbleEffectAttributes & Record<string, unknown> }
  }
}

// An attribute can only name its preset, so this entry brings them all.
BubbleEffect.presets = presets
defineElement(BubbleEffect)
serveButtonsPermanently({ presets, burst: burst<string>, [READER]: readFields })
