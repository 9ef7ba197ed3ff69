import type { Space } from '../../basics/space'
import type { LayoutReads, MountSteps } from '../frame-loop'
import type { OverlayNodes } from './nodes'

export interface OverlaySettings {
  zIndex?: number
  blendMode?: string
  hideCursor?: boolean
  behind?: boolean
}

/** Keeps an effect's canvas over its page, or over its wrapper. At rest it is not on the page at all. */
export interface Overlay {
  /** The z-index that it has among what it covers, or `Infinity` above all of that. */
  level(): number
  /**
   * Reads where it is; the same object for as long as that is unchanged. `isWatched` says that it will be
   * told of changes, and has been told of none lately, so that it may spare some reads.
   */
  measure(reads: LayoutReads, settings: OverlaySettings, isWatched: boolean): Space
  /** Whether it is off the page, and this frame has no time left to put it there. */
  mustWait?(reads: LayoutReads): boolean
  /** Reads whether the nodes must be put on the page, or moved, and gives the steps. */
  plan(nodes: OverlayNodes, settings: OverlaySettings, reads: LayoutReads): MountSteps | undefined
  /** Lays the frame over the area that was measured, and gives whether that has moved it. */
  place(): boolean
  /** Takes it off the page. */
  rest(): void
}

export const HIGHEST_LEVEL = 2147483647
