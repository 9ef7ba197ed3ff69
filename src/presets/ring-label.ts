import { graphemes } from '../basics/graphemes'
import type { Shape } from '../particles/shape'

/** The words of a `data-bubbles-label`, laid out for a disc. */
export interface Label {
  text: string
  /** Of the disc, in pixels. */
  radius: number
  /** The words alone, in black or white, for a particle of this `size`. */
  shape: Shape
  size: number
}

/** Pixels: the type, the width past which a line ends at a space, and that past which a word is broken. */
const FONT_SIZE = 15
const LINE_HEIGHT = 18
const SHORT_LINE = 86
const LONG_LINE = 170
const MOST_LINES = 4
/** Characters that are looked at: more than those lines can hold. */
const LONGEST_TEXT = 400

/** About its width in pixels. Emoji and the scripts of East Asia are square. */
function widthOf(text: string): number {
  return graphemes(text.trim()).reduce((sum, letter) => sum + (letter < '\u2600' ? 0.56 : 1.1) * FONT_SIZE, 0)
}

function linesOf(text: string): string[] {
  const lines = ['']
  for (const word of text.slice(0, LONGEST_TEXT).replace(/\s+/g, ' ').match(/\S+ ?/g) ?? []) {
    for (const piece of widthOf(word) > LONG_LINE ? graphemes(word) : [word]) {
      const line = lines.pop()!
      lines.push(...(line && widthOf(line + piece) > SHORT_LINE ? [line, piece] : [line + piece]))
    }
  }
  return lines
    .slice(0, MOST_LINES)
    .map((line, index) => line.trim() + (index === MOST_LINES - 1 && lines[MOST_LINES] ? '…' : ''))
}

/** `layerSize` is the layer's largest `size`. A sprite is as large as that or a double of it, and sharpest unscaled. */
export function createLabel(text: string, layerSize: number): Label {
  const lines = linesOf(text)
  const radius = Math.max(
    Math.hypot(Math.max(...lines.map(widthOf)), lines.length * LINE_HEIGHT) / 2 + 12,
    38,
  )
  let size = layerSize || 1
  while (size < 2 * radius) size *= 2
  const draw = (context: CanvasRenderingContext2D, side: number, color: string): void => {
    context.scale(side / size, side / size)
    // Black or white, whichever stands out on a disc of that colour.
    const [red, green, blue] = color.match(/[\d.]+/g)!.map((channel) => (+channel / 255) ** 2.2)
    context.fillStyle = 0.21 * red + 0.72 * green + 0.07 * blue > 0.18 ? '#000' : '#fff'
    context.font = `600 ${FONT_SIZE}px system-ui, sans-serif`
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    lines.forEach((line, index) =>
      context.fillText(line, 0, (index - (lines.length - 1) / 2) * LINE_HEIGHT + 1, 2 * radius - 16),
    )
  }
  return { text, radius, shape: { draw }, size }
}
