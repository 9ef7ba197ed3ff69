import type { Box } from '../../basics/box'
import type { Particle } from '../../particles/particle'
import type { ConfettiFigure } from './figures'
import type { Volley } from './launch'
import type { ConfettiStage } from './stage'

/** Pixels that one frame may fill. Pieces past that are left undrawn, so that no size can hold the page up. */
const FRAME_BUDGET = 2e7
/** Shares of its size: a tumbling piece is never quite face on, and its ends swing to the sides. */
const TUMBLING_HEIGHT = 0.75
const LEAN = 0.35
/** Pixels to each side at `scalar: 1`. */
const SWAY = 4

type PlacedPiece = [piece: Particle, figure: ConfettiFigure, x: number, y: number, phase: number]

/** The pieces that are in view, oldest first, and the box around them. */
function place(pieces: Particle[], { width, height }: ConfettiStage): [PlacedPiece[], Box] {
  const placed: PlacedPiece[] = []
  const box = { left: width, top: height, right: 0, bottom: 0 }
  let budget = FRAME_BUDGET
  for (const piece of pieces) {
    const { drift, fall, isFlat, figures } = piece.traits as Volley
    const figure = figures[Math.floor(piece.seed * figures.length)]
    // The seed's first digits chose the figure, and its later ones choose the phase.
    const phase = (piece.seed * 1000 + piece.flip * piece.age) * 2 * Math.PI
    const x = piece.x + drift * piece.age + (isFlat ? 0 : Math.sin(phase / 2) * SWAY * piece.scale)
    const y = piece.y + fall * piece.age
    const reach = figure.reach * piece.scale * (1 + LEAN) + 1
    if (!(x > -reach && x < width + reach && y > -reach && y < height + reach)) continue
    placed.push([piece, figure, x, y, phase])
    box.left = Math.min(box.left, x - reach)
    box.top = Math.min(box.top, y - reach)
    box.right = Math.max(box.right, x + reach)
    box.bottom = Math.max(box.bottom, y + reach)
    budget -= Math.min(2 * reach * reach, width * height) + figure.cost
    if (budget < 0) break
  }
  return [placed, box]
}

/** Replaces what the stage shows, with up to `mostRatio` pixels of canvas to one of CSS. */
export function paint(pieces: Particle[], stage: ConfettiStage, mostRatio: number): void {
  const [placed, box] = place(pieces, stage)
  const { left, top, ratio } = stage.fit(box, mostRatio)
  const context = stage.canvas.getContext('2d')!
  // On a page's own canvas, the context is left as it was found.
  context.save()
  context.resetTransform()
  context.clearRect(0, 0, stage.canvas.width, stage.canvas.height)
  for (const [piece, figure, x, y, phase] of placed) {
    const { isFlat, colors } = piece.traits as Volley
    const tumbles = !isFlat && !figure.staysFaceOn
    const size = piece.scale * ratio
    const turn = isFlat ? 0 : (piece.rotation * Math.PI) / 180
    const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size]
    // Seen from a little to the side, a card that tips over both narrows and leans.
    const height = tumbles ? Math.abs(Math.cos(phase)) * TUMBLING_HEIGHT : 1
    const lean = tumbles ? Math.sin(phase) * LEAN : 0
    const [downX, downY] = [cos * lean - sin * height, sin * lean + cos * height]
    context.setTransform(cos, sin, downX, downY, x * ratio - left, y * ratio - top)
    context.globalAlpha = 1 - piece.age / piece.lifespan
    context.fillStyle = colors[piece.color]
    figure.draw(context)
  }
  context.restore()
}
