import type { LifeCurve } from './life-curve'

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
