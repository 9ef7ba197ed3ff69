import type { Scope } from '../../basics/scope'
import type { CanvasSize } from './orders'

/** Where confetti is shown, from the first piece to the last. */
export interface ConfettiStage {
  canvas: HTMLCanvasElement
  /** Colours are resolved inside this. */
  colorHolder: HTMLElement
  usesWorker: boolean
  /** Follows the page, and gives the size; or nothing for a canvas whose pixels are left alone. */
  measure(): CanvasSize | undefined
}

/** Opens a stage that lasts as long as `scope`. With `askToMeasure` it tells of a change other than its canvas's size. */
export type OpenStage = (scope: Scope, askToMeasure: () => void) => ConfettiStage
