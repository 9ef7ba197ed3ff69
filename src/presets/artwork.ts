/** A mouse pointer, 12 wide and 19 high, with its tip at the top left. */
const ARROW = 'M0 0V16.5L3.9 13L6.6 19L9.3 17.8L6.7 12H12Z'
/** The pointer as a shape. Its tip, not its centre, belongs on the path. */
export const ARROW_SHAPE = { path: ARROW, offset: { x: 0.316, y: 0.5 } }

export const HEART = 'M0 9C-5 5-10 2-10-3.5C-10-10-2-11 0-5C2-11 10-10 10-3.5C10 2 5 5 0 9Z'

export const SPARKLE = 'M0-10Q1.4-1.4 10 0Q1.4 1.4 0 10Q-1.4 1.4-10 0Q-1.4-1.4 0-10Z'

const TURN = 2 * Math.PI

function fillDisc(context: CanvasRenderingContext2D, paint: string | CanvasGradient, alpha: number): void {
  context.globalAlpha = alpha
  context.fillStyle = paint
  context.beginPath()
  context.arc(0, 0, 1, 0, TURN)
  context.fill()
}

/** Fades what has been drawn in the unit disc, from `alphas[0]` at its centre to the last at its edge. */
function fadeRadially(context: CanvasRenderingContext2D, alphas: Record<number, number>): void {
  const mask = context.createRadialGradient(0, 0, 0, 0, 0, 1)
  for (const [radius, alpha] of Object.entries(alphas)) mask.addColorStop(+radius, `rgba(0,0,0,${alpha})`)
  context.globalCompositeOperation = 'destination-in'
  context.globalAlpha = 1
  context.fillStyle = mask
  context.fillRect(-2, -2, 4, 4)
  context.globalCompositeOperation = 'source-over'
}

/** A film that is clear in the middle and swirls with colour towards the rim, lit from the upper left. */
export function drawSoapBubble(context: CanvasRenderingContext2D, size: number, color: string): void {
  context.scale(size / 2, size / 2)
  const film = context.createConicGradient(0.6, 0, 0)
  const hues = [color, '#ff6ec7', '#ffd45e', '#4fe3c1', color, '#a67cff', '#ff8fb1', '#52c7ff', color]
  hues.forEach((hue, index) => film.addColorStop(index / (hues.length - 1), hue))
  fillDisc(context, film, 1)
  fillDisc(context, color, 0.3)
  fadeRadially(context, { 0: 0.05, 0.55: 0.14, 0.8: 0.34, 0.93: 0.66, 1: 1 })

  context.strokeStyle = '#fff'
  context.lineCap = 'round'
  // Width, opacity, and the angles between which it runs: the window's glare, its echo, and the reflection opposite.
  for (const [width, alpha, from, to] of [
    [0.13, 0.92, 3.55, 4.2],
    [0.1, 0.85, 4.48, 4.52],
    [0.06, 0.5, 0.3, 1.15],
  ]) {
    context.lineWidth = width
    context.globalAlpha = alpha
    context.beginPath()
    context.arc(0, 0, 0.72, from, to)
    context.stroke()
  }
}

/** A spark that flies upwards: a hot round head, and a tail that thins and fades. */
export function drawSpark(context: CanvasRenderingContext2D, size: number): void {
  context.scale(size / 10, size / 10)
  context.fill(new Path2D('M0-5C1.5-5 1.5-4 0.3 5H-0.3C-1.5-4-1.5-5 0-5Z'))
  const heat = context.createLinearGradient(0, -5, 0, -2)
  heat.addColorStop(0, '#fff7')
  heat.addColorStop(1, '#fff0')
  const fade = context.createLinearGradient(0, -2, 0, 5)
  fade.addColorStop(0, '#0000')
  fade.addColorStop(1, '#000e')
  context.globalCompositeOperation = 'source-atop'
  context.fillStyle = heat
  context.fillRect(-6, -6, 12, 12)
  context.globalCompositeOperation = 'destination-out'
  context.fillStyle = fade
  context.fillRect(-6, -6, 12, 12)
}

/** A wave and two weaker ones inside it. */
export function drawRipple(context: CanvasRenderingContext2D, size: number, color: string): void {
  context.scale(size / 2, size / 2)
  fillDisc(context, color, 1)
  fadeRadially(context, {
    0.42: 0,
    0.5: 0.3,
    0.53: 0,
    0.64: 0,
    0.73: 0.14,
    0.75: 0.6,
    0.78: 0,
    0.82: 0,
    0.94: 0.22,
    0.96: 1,
    0.98: 1,
    1: 0,
  })
}

export function drawSnowflake(context: CanvasRenderingContext2D, size: number, color: string): void {
  const arm = new Path2D('M0 0V-9M-2.6-7.4L0-5L2.6-7.4')
  context.scale(size / 20, size / 20)
  context.strokeStyle = color
  context.lineWidth = 1.4
  context.lineCap = 'round'
  for (let index = 0; index < 6; index++) {
    context.stroke(arm)
    context.rotate(TURN / 6)
  }
}

/** An ant that faces up. `side`, 1 or -1, says which three legs are forward. */
function drawAnt(context: CanvasRenderingContext2D, size: number, color: string, side: number): void {
  context.scale((side * size) / 20, size / 20)
  context.strokeStyle = color
  context.lineWidth = 0.8
  context.stroke(
    new Path2D('M-3-10L-2-8L0-6L2-8L3-10M-5-7L-3-3L0-2L4-2L6-4M-7 2L-4 0L0-1L4-1L7-1M-5 5L-4 2L0 0L3 3L5 8'),
  )
  for (const [y, width, length] of [
    [-5.4, 1.9, 2],
    [-1.2, 1.4, 2.6],
    [5, 2.6, 3.9],
  ]) {
    context.beginPath()
    context.ellipse(0, y, width, length, 0, 0, TURN)
    context.fill()
  }
}

export function drawAntLeft(context: CanvasRenderingContext2D, size: number, color: string): void {
  drawAnt(context, size, color, 1)
}

export function drawAntRight(context: CanvasRenderingContext2D, size: number, color: string): void {
  drawAnt(context, size, color, -1)
}
