import type { Box } from '../../basics/box'
import { TICKS_PER_MILLISECOND, type ReadyFigure, type Volley } from './launch'
import type { CanvasSize } from './orders'

export type ConfettiContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** Pixels that one frame may fill. Pieces past that are left undrawn, so that no size can hold the page up. */
const FRAME_BUDGET = 2e7
/** What an outline costs to draw, in filled pixels for each character of its path. */
const COST_PER_CHARACTER = 30
/** Pixels a tick at `gravity: 1`. */
const FALL = 3
/** At this share of its size, a tumbling piece has as much ink on average as canvas-confetti's. */
const TUMBLING_SIZE = Math.SQRT1_2
/** The share of its size by which the ends of a tumbling piece swing to the sides. */
const LEAN = 0.5
/** Pixels to each side at `scalar: 1`. */
const SWAY = 4

/** The way that a piece has come, in lengths of its first step, if each step is `decay` times the last. */
function stepsTaken(decay: number, ticks: number): number {
  return decay === 1 ? ticks : (1 - Math.abs(decay) ** ticks) / (1 - decay)
}

function drawFigure(context: ConfettiContext, { matrix, bitmap, outline, isCircle }: ReadyFigure): void {
  if (matrix) context.transform(...matrix)
  if (bitmap) context.drawImage(bitmap, 0, 0)
  else if (outline) context.fill(outline)
  else if (isCircle) {
    context.beginPath()
    context.arc(0, 0, 6, 0, 2 * Math.PI)
    context.fill()
  } else context.fillRect(-5, -5, 10, 10)
}

function inCanvasPixels({ left, top, right, bottom }: Box, { width, height, ratio }: CanvasSize): Box {
  return {
    left: Math.floor(Math.max(left, 0) * ratio),
    top: Math.floor(Math.max(top, 0) * ratio),
    right: Math.ceil(Math.min(right, width) * ratio),
    bottom: Math.ceil(Math.min(bottom, height) * ratio),
  }
}

/** Draws the pieces as they are at `time`, oldest first. Gives the whole pixels of the canvas round them, if any was in view. */
export function paint(
  context: ConfettiContext,
  volleys: Volley[],
  time: number,
  size: CanvasSize,
): Box | undefined {
  const { width, height, ratio } = size
  const ink = { left: width, top: height, right: 0, bottom: 0 }
  let cost = 0
  for (const { call, thrownAt, x: startX, y: startY, pieces } of volleys) {
    const { scalar, flat } = call
    // A frame's time may be earlier than a call that was made in it.
    const age = Math.max(time - thrownAt, 0) * TICKS_PER_MILLISECOND
    const steps = stepsTaken(call.decay, age)
    context.globalAlpha = 1 - age / call.ticks
    for (const piece of pieces) {
      const { figure } = piece
      const tumble = piece.tumble + piece.tumbleSpeed * age
      const sway = flat ? 0 : Math.sin(tumble / 2) * SWAY * scalar
      const x = startX + piece.vx * steps + call.drift * age + sway
      const y = startY + piece.vy * steps + call.gravity * FALL * age
      const reach = figure.reach * scalar + 1
      if (!(x > -reach && x < width + reach && y > -reach && y < height + reach)) continue

      const tumbles = !flat && !figure.staysFaceOn
      const scale = scalar * ratio * (tumbles ? TUMBLING_SIZE : 1)
      const turn = flat ? 0 : piece.turn + piece.turnSpeed * age
      const cos = Math.cos(turn) * scale
      const sin = Math.sin(turn) * scale
      // Seen from a little to the side, a card that tips over both narrows and leans.
      const tall = tumbles ? Math.abs(Math.cos(tumble)) : 1
      const lean = tumbles ? Math.sin(tumble) * LEAN : 0
      context.setTransform(cos, sin, cos * lean - sin * tall, sin * lean + cos * tall, x * ratio, y * ratio)
      context.fillStyle = piece.color
      drawFigure(context, figure)

      ink.left = Math.min(ink.left, x - reach)
      ink.top = Math.min(ink.top, y - reach)
      ink.right = Math.max(ink.right, x + reach)
      ink.bottom = Math.max(ink.bottom, y + reach)
      cost += Math.min(2 * reach * reach, width * height) + (figure.path?.length ?? 0) * COST_PER_CHARACTER
      if (cost > FRAME_BUDGET) return inCanvasPixels(ink, size)
    }
  }
  return cost ? inCanvasPixels(ink, size) : undefined
}
