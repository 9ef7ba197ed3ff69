// Shapes as plain data, which programs store and pass back.
import { clamp } from '../../basics/clamp'
import { colorsOf } from './colors'
import { extentOnGrid, measurePath } from './path-extent'
import type { Shape } from './types'
import { attempt, numberOf } from './values'

/** Pixels across a piece at `scalar: 1`. */
const PIECE_SIZE = 10
/** Pixels. Longer text is drawn more coarsely. */
const WIDEST_BITMAP = 2048
const EMOJI_FONTS = '"Apple Color Emoji","Segoe UI Emoji","Noto Color Emoji",sans-serif'

/** Six numbers, as canvas-confetti gives them, though its types say `DOMMatrix`. */
function centering(scale: number, x: number, y: number): DOMMatrix {
  return [scale, 0, 0, scale, -x * scale, -y * scale] as unknown as DOMMatrix
}

/** canvas-confetti's own matrix, since programs have tuned their `scalar` to it. A path that it cannot measure is fitted exactly. */
function fitPath(path: string): DOMMatrix {
  const exact = measurePath(path)
  const coarse = extentOnGrid(path, exact)
  const [{ x, y, width, height }, round] =
    coarse.width || coarse.height ? [coarse, Math.round] : [exact, Number]
  return centering(PIECE_SIZE / Math.max(width, height), round(x + width / 2), round(y + height / 2))
}

/** A shape from SVG path data. Without a matrix, it is fitted to the size of a piece. */
export function shapeFromPath(data: string | { path: string; matrix?: DOMMatrix | number[] }): Shape {
  const { path, matrix } = typeof data === 'string' ? { path: data } : { ...data }
  return { type: 'path', path, matrix: (matrix ?? attempt(() => fitPath(path))) as DOMMatrix }
}

/** A shape from text or emoji, which stays whole. Give it the `scalar` that it will be thrown with. */
export function shapeFromText(
  data: string | { text: string; scalar?: number; color?: string; fontFamily?: string },
): Shape {
  const { text, scalar, color, fontFamily } = typeof data === 'string' ? { text: data } : { ...data }
  const draw = (): Shape => {
    const canvas = new OffscreenCanvas(1, 1)
    const context = canvas.getContext('2d')!
    // An emoji font has digits of its own, grey and far apart.
    const usualFamily = /\w/.test(text) ? 'sans-serif' : EMOJI_FONTS
    // Large, since a font's measures are rounded. A family that is not valid leaves the first font in place.
    const setFont = (): void => {
      for (const family of [usualFamily, fontFamily ?? '']) context.font = `${PIECE_SIZE * 10}px ${family}`
    }
    setFont()
    const ink = context.measureText(text)
    const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight
    const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent
    const wanted = (clamp(numberOf(scalar, 1), 2, 20) * devicePixelRatio) / 10
    const scale = Math.min(wanted, WIDEST_BITMAP / width)
    // A clear border of 2 px keeps the edges smooth when it turns.
    canvas.width = width * scale + 4
    canvas.height = height * scale + 4
    setFont()
    context.fillStyle = colorsOf(color, ['#000'])[0]
    context.setTransform(scale, 0, 0, scale, 2, 2)
    context.fillText(text, ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent)
    const matrix = centering(1 / scale / 10, canvas.width / 2, canvas.height / 2)
    return { type: 'bitmap', bitmap: canvas.transferToImageBitmap(), matrix }
  }
  // On a server, or under a test runner, there is nothing to draw with.
  return attempt(draw) ?? 'square'
}
