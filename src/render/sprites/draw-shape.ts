import { native } from '../../basics/native'
import type { DrawShape, ImageShape, PathShape, TextShape } from '../../particles/shape'
import { haloOpacity, haloReach, SHADE, type Paint } from '../paints'
import { pathOutline } from '../outlines'

/** A shape with its image, if it has one, loaded. With none of these fields it is a circle. */
export type ReadyShape = Partial<TextShape & PathShape & DrawShape> & {
  image?: Exclude<ImageShape['image'], string>
}

/** How one sprite is to be drawn. */
export interface SpriteOrder {
  paint: Paint
  /** The particle's size in device pixels, and the device pixels to a CSS pixel. */
  pixels: number
  ratio: number
  /** The side of a tumbling particle that is turned from the light. */
  shaded: boolean
}

/** Device pixels; a long word is squeezed to fit. */
const WIDEST_SPRITE = 4096
/** Enough stops for the curve of a halo to look smooth. */
const HALO_STOPS = 10

/** What may come before a font's size, and a size with any line height. */
const STYLE_WORD =
  /bold(?:er)?|lighter|italic|oblique(?:\s+-?[\d.]+deg)?|normal|small-caps|(?:\w+-)?(?:condensed|expanded)|\d+/
const SIZE = /(?:[\d.]+[a-z%]+|(?:x+-)?(?:small|large)|medium|smaller|larger)(?:\s*\/\s*\S+)?/
const FONT = new RegExp(`^((?:(?:${STYLE_WORD.source})\\s+)*)(?:${SIZE.source}\\s+)?(.*)`, 'is')

/** Puts `pixels` in the place of a font's own size, after any style and weight. */
export function sizedFont(font: string = 'sans-serif', pixels: number): string {
  const [, style, families] = font.trim().replace(/\s*;$/, '').match(FONT)!
  // CSS refuses a name such as Source Sans 3 without quotes.
  const quoted = families
    .split(',')
    .map((name) => (/^[^'"]*\d[^'"]*$/.test(name) ? `"${name.trim()}"` : name))
  return `${style}${pixels}px ${quoted}`
}

/** A blank canvas with (0, 0) in its middle. */
function centredContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = native(document).createElement('canvas')
  canvas.width = Math.min(width, WIDEST_SPRITE)
  canvas.height = height
  const context = canvas.getContext('2d')!
  context.translate(canvas.width / 2, canvas.height / 2)
  return context
}

function drawText(
  text: string,
  font: string | undefined,
  { paint, pixels, ratio }: SpriteOrder,
): HTMLCanvasElement {
  const ruler = centredContext(1, 1)
  ruler.font = sizedFont(font, pixels)
  // Room for the parts of a letter that stick out of its box.
  const margin = 2 * Math.ceil(pixels / 4)
  const context = centredContext(ruler.measureText(text).width + margin, pixels + margin)
  context.font = ruler.font
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.lineJoin = 'round'
  context.lineWidth = ratio
  context.fillStyle = paint.fillCss
  context.strokeStyle = paint.strokeCss
  context.strokeText(text, 0, 0, WIDEST_SPRITE)
  context.fillText(text, 0, 0, WIDEST_SPRITE)
  return context.canvas
}

function drawCircle({ paint, pixels, ratio }: SpriteOrder): HTMLCanvasElement {
  const radius = pixels / 2
  const outer = radius * haloReach(paint.glow)
  const side = pixels + 2 * Math.ceil(outer - radius + ratio)
  const context = centredContext(side, side)
  if (paint.glow) {
    const halo = context.createRadialGradient(0, 0, radius, 0, 0, outer)
    for (let stop = 0; stop <= HALO_STOPS; stop++) {
      const opacity = haloOpacity(stop / HALO_STOPS) * paint.fill[3]
      halo.addColorStop(stop / HALO_STOPS, `rgba(${paint.fill.slice(0, 3)},${opacity})`)
    }
    context.fillStyle = halo
    context.fillRect(-outer, -outer, 2 * outer, 2 * outer)
  }
  context.arc(0, 0, radius, 0, 2 * Math.PI)
  context.lineWidth = ratio
  context.strokeStyle = paint.strokeCss
  context.fillStyle = paint.fillCss
  context.stroke()
  context.fill()
  return context.canvas
}

function drawPicture(shape: ReadyShape, { paint, pixels, ratio }: SpriteOrder): HTMLCanvasElement {
  const { image, path } = shape
  // Room for an outline.
  const side = pixels + 2 * Math.ceil(ratio)
  const context = centredContext(side, side)
  context.fillStyle = paint.fillCss
  context.strokeStyle = paint.strokeCss
  if (image) {
    const width = (image as HTMLImageElement).naturalWidth || image.width || 1
    const height = (image as HTMLImageElement).naturalHeight || image.height || 1
    const fit = pixels / Math.max(width, height)
    context.imageSmoothingQuality = 'high'
    context.scale(fit, fit)
    context.drawImage(image, -width / 2, -height / 2, width, height)
  } else if (path) {
    const outline = pathOutline(path)!.path
    context.scale(pixels, pixels)
    context.lineJoin = 'round'
    context.lineWidth = ratio / pixels
    context.stroke(outline)
    context.fill(outline)
  } else {
    context.scale(ratio, ratio)
    shape.draw!(context, pixels / ratio, paint.fillCss)
  }
  return context.canvas
}

/** A copy with the shape's own shadow around it, in the colour of the fill. */
function withHalo(source: HTMLCanvasElement, { paint, pixels }: SpriteOrder): HTMLCanvasElement {
  const blur = pixels * paint.glow * 0.7
  const margin = 2 * Math.ceil(blur * 1.25)
  const context = centredContext(source.width + margin, source.height + margin)
  const [left, top] = [-source.width / 2, -source.height / 2]
  // The shape is drawn off the canvas, so that only its shadow lands: twice, or a thin one would cast next to none.
  context.shadowColor = paint.fillCss
  context.shadowOffsetY = context.canvas.height
  for (const share of [1, 0.5]) {
    context.shadowBlur = blur * share
    context.drawImage(source, left, top - context.canvas.height)
  }
  context.shadowColor = 'transparent'
  context.drawImage(source, left, top)
  return context.canvas
}

function withShade(source: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = source
  const context = centredContext(width, height)
  context.drawImage(source, -width / 2, -height / 2)
  context.globalCompositeOperation = 'source-atop'
  context.fillStyle = `rgba(0,0,0,${SHADE})`
  context.fillRect(-width / 2, -height / 2, width, height)
  return context.canvas
}

/** At least the pixels of the canvas that `drawShape` would make. */
export function areaOfShape({ text }: ReadyShape, { paint, pixels, ratio }: SpriteOrder): number {
  const margin = pixels * (0.5 + 3 * paint.glow) + 2 * ratio + 4
  return Math.min(pixels * (text?.length ?? 1) + margin, WIDEST_SPRITE) * (pixels + margin)
}

/** Draws a shape in the middle of a new canvas. A path must have been measured. */
export function drawShape(shape: ReadyShape, order: SpriteOrder): HTMLCanvasElement {
  const { text, font, image, path, draw } = shape
  const isCircle = !text && !image && !path && !draw
  let canvas: HTMLCanvasElement
  if (isCircle) canvas = drawCircle(order)
  else canvas = text ? drawText(text as string, font, order) : drawPicture(shape, order)
  if (order.paint.glow && !isCircle) canvas = withHalo(canvas, order)
  return order.shaded ? withShade(canvas) : canvas
}
