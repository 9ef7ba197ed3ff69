import type { DrawShape, ImageShape, PathShape, Shape, TextShape } from '../particles/shape'
import type { Ink } from '../particles/style'

/** A shape with its image, if it has one, loaded. */
export type ReadyShape = Partial<TextShape & PathShape & DrawShape> & {
  image?: Exclude<ImageShape['image'], string>
}
export type DrawnShape = Exclude<Shape, 'circle'>

/** Device pixels; a long word is squeezed to fit. */
const WIDEST_SPRITE = 4096

/** Puts `pixels` in the place of a font's own size, after any style and weight. */
function sizedFont(font: string, pixels: number): string {
  const [, style, families] = font
    .trim()
    .match(/^((?:(?:bold|italic|normal|\d+)\s+)*)(?:[\d.]+[a-z%]\S*\s+)?(.*)/is)!
  // CSS refuses a name such as Source Sans 3 without quotes.
  const quoted = families
    .split(',')
    .map((name) => (/^[^'"]*\d[^'"]*$/.test(name) ? `"${name.trim()}"` : name))
  return `${style}${pixels}px ${quoted}`
}

/** Only an SVG element that is being rendered can tell the extent of path data. */
function boundsOfPath(path: string, scratch: Element): DOMRect {
  const add = (parent: Element, tag: string): Element =>
    parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag))
  const svg = add(scratch, 'svg')
  const element = add(svg, 'path') as SVGPathElement
  element.setAttribute('d', path)
  const bounds = element.getBBox()
  svg.remove()
  if (!bounds.width && !bounds.height) throw new Error(`path "${path}" draws nothing`)
  return bounds
}

/** Draws a shape in the middle of a new canvas, `size` CSS pixels and `pixels` device pixels across. */
export function drawShape(
  shape: ReadyShape,
  ink: Ink,
  size: number,
  pixels: number,
  scratch: Element,
  onFontLoad: () => void,
): HTMLCanvasElement {
  const { image, path, font = 'sans-serif' } = shape
  const text = shape.text as string | undefined
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d')!
  const setFont = (): string => (context.font = sizedFont(font, pixels))
  const pixel = pixels / size
  // Room for an outline, and for the parts of a letter that stick out of its box.
  const margin = 2 * Math.ceil(text ? pixels / 4 : pixel)
  setFont()
  canvas.width = Math.min((text ? context.measureText(text).width : pixels) + margin, WIDEST_SPRITE)
  canvas.height = pixels + margin
  context.translate(canvas.width / 2, canvas.height / 2)
  context.fillStyle = ink.fillCss
  context.strokeStyle = ink.strokeCss

  if (text) {
    setFont()
    // A font that fails to load leaves the fallback in place.
    if (!document.fonts.check(context.font, text))
      document.fonts.load(context.font, text).then(onFontLoad, () => {})
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.lineJoin = 'round'
    context.lineWidth = pixel
    context.strokeText(text, 0, 0, WIDEST_SPRITE)
    context.fillText(text, 0, 0, WIDEST_SPRITE)
  } else if (image) {
    const width = (image as HTMLImageElement).naturalWidth || image.width || 1
    const height = (image as HTMLImageElement).naturalHeight || image.height || 1
    const fit = pixels / Math.max(width, height)
    context.imageSmoothingQuality = 'high'
    context.scale(fit, fit)
    context.drawImage(image, -width / 2, -height / 2, width, height)
  } else if (path) {
    const { x, y, width, height } = boundsOfPath(path, scratch)
    const fit = pixels / Math.max(width, height)
    const outline = new Path2D(path)
    context.scale(fit, fit)
    context.translate(-x - width / 2, -y - height / 2)
    context.lineJoin = 'round'
    context.lineWidth = pixel / fit
    context.stroke(outline)
    context.fill(outline)
  } else {
    context.scale(pixel, pixel)
    shape.draw!(context, size, ink.fillCss)
  }
  return canvas
}
