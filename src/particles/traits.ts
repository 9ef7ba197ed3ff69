import type { Pose } from '../actions/action'

/** Steps between the poses of a life: enough to keep an elastic curve smooth. */
export const LIFE_STEPS = 256

/** A `life` action, played once and kept as a table of poses from birth to death. */
export interface LifeCurve {
  poses: Pose[]
  /** The largest scale on the way, which sets the resolution of a sprite. */
  peakScale: number
  /** False when position and rotation never change, so that sampling can skip them. */
  moves: boolean
}

/** A layer's colours as they were written. Only the page can tell what they come to. */
export interface Palette {
  colors: readonly string[]
  /** A colour, `auto` or `none`. */
  strokeColor: string
  /** Whether shades between the colours are used: over a particle's `life`, or round and round in a `drift`. */
  blend: 'none' | 'life' | 'drift'
  glow: number
}

/**
 * What the particles born under one set of options share. A particle keeps its traits, so new
 * options never change the course or look of one in flight.
 */
export interface Traits {
  /** Pixels per second², downwards. */
  gravity: number
  /** Decay rate of velocity per second. */
  drag: number
  wobble: number
  orient: boolean
  /** Seconds of travel that are drawn. */
  stretch: number
  /** The largest `size` of the options, at which sprites are sharpest. */
  fullSize: number
  life: LifeCurve | undefined
  /** A particle without one is not drawn. */
  palette: Palette | undefined
  /** For a kept particle that must hide the page in any blend mode: the tone of the page under it. */
  ground?: 'light' | 'dark'
}

/** The traits of a particle that no layer has launched. */
export const NO_TRAITS: Traits = {
  gravity: 0,
  drag: 0,
  wobble: 0,
  orient: false,
  stretch: 0,
  fullSize: 8,
  life: undefined,
  palette: undefined,
}
