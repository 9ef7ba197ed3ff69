import type { LifeCurve } from './life-curve'

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Rgba = readonly number[]

/** One fill with its outline, as numbers and as CSS. */
export interface Ink {
  fill: Rgba
  stroke: Rgba
  fillCss: string
  strokeCss: string
}

/**
 * What the particles born under one set of options share. A particle keeps its style, so new
 * options never change the course or look of one in flight.
 */
export interface Style {
  /** Pixels per second², downwards. */
  gravity: number
  /** Decay rate of velocity per second. */
  drag: number
  wobble: number
  life?: LifeCurve
  /** Whether a particle passes through all of `inks` as it ages. */
  blends?: boolean
  /** Empty until the page has resolved the colours. */
  inks: Ink[]
}
