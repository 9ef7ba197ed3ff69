import type { Part } from '../basics/part'
import type { BubbleOptions, LayerOptions } from '../options/types'
import type { Behavior } from '../simulation/behavior'

/** Without the text that the main entry takes for a number or a switch. */
type WithoutText<Options> = {
  [Name in keyof Options]: number extends Options[Name]
    ? Exclude<Options[Name], string>
    : true extends Options[Name]
      ? boolean
      : Options[Name]
}

/** The options of one layer, as values. */
export interface MiniLayerOptions extends WithoutText<
  Omit<LayerOptions, 'parts' | 'burstDuration' | 'behavior'>
> {
  behavior?: Behavior | readonly Behavior[]
  /** What a text, image or drawn shape, a glow, a crowd or a behaviour of your own needs. Presets bring their own. */
  parts?: readonly Part[]
  /** A preset, options, or a list of up to 8 of those. */
  preset?: MiniLayers
}

export type MiniLayers = MiniLayerOptions | BubbleOptions | (() => MiniLayers) | readonly MiniLayers[]

export interface PlayOptions
  extends
    MiniLayerOptions,
    WithoutText<Pick<BubbleOptions, 'zIndex' | 'ignore' | 'touch' | 'reducedMotion' | 'seed' | 'quality'>> {}

export interface MiniBurstOptions extends PlayOptions {
  /** Ends this burst, and no other, at once. */
  signal?: AbortSignal
}
