import type { BubbleEffect } from '../../bubble-effect'
import type { BubbleOptions, LayerOptions } from '../../options/types'
import type * as presets from '../../presets/index'
import type { PresetSettings } from '../components/setting-props'

/** `<bubble-effect>`: with children it is their wrapper, and empty it stands for the whole page. */
export interface BubbleEffectElement extends HTMLElement {
  /** The controller, while the element is in a document. */
  readonly effect: BubbleEffect<string> | null
}

type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name

type OptionName = Exclude<
  keyof BubbleOptions<string>,
  'life' | 'behavior' | 'parts' | 'burstDuration' | 'takesTap'
>

/** Frameworks turn a boolean into a bare attribute or none, which suits only the switches that are off by default. */
type Written<Name extends OptionName> =
  | Extract<BubbleOptions<string>[Name], string | number>
  | (Name extends 'disabled' | 'hideCursor' | 'orient' | 'behind' | 'autoplay' | 'intro' ? boolean : never)

type LookName = Extract<OptionName, keyof LayerOptions> | keyof PresetSettings | 'path'

/** A look for one layer, as in `fairy-dust-colors`. */
type LayerAttribute = `${Dashed<keyof typeof presets>}-${Dashed<LookName>}`

/** The attributes of `<bubble-effect>`, as a template writes them. Vue looks up `max-fps` as `maxFps`. */
export type BubbleEffectAttributes = {
  [Name in OptionName as Name | Dashed<Name>]?: Written<Name>
} & { [Name in keyof PresetSettings]?: Extract<PresetSettings[Name], string | number> } & {
  [Name in LayerAttribute]?: string | number
} & { path?: string }
