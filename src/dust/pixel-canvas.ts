import type { Box } from '../basics/box'
import type { Scope } from '../basics/scope'
import { appendToPage } from '../page/overlay/append-to-page'
import { createOverlayNodes, raiseOverlay, removeOverlay, type OverlayNodes } from '../page/overlay/nodes'
import { outliveTransitions } from '../page/overlay/view-transition'
import { inheritedZoom } from '../page/overlay/zoom'
import { createSurface, type Surface } from '../render/surface'
import type { Sketch } from './sketch/sketch'

/** CSS pixels of room round the last frame's specks, for them to move in. */
const ROOM = 32

export interface Drawing {
  /** Includes the room that it needs besides that of its last frame. */
  claim(canvas: PixelCanvas): void
  draw(canvas: PixelCanvas): void
}

/**
 * A canvas over the whole window, fitted to its specks and filled from one buffer, since there are too many for
 * canvas calls. Places are in its own pixels, from the corner of the window. It leaves the page with its scope.
 */
export class PixelCanvas {
  /** Its pixels to each CSS pixel. */
  readonly ratio: number
  readonly #nodes: OverlayNodes
  readonly #surface: Surface
  readonly #window: Box
  #image = new ImageData(1, 1)
  #pixels = new Int32Array(1)
  #left = 0
  #top = 0
  #width = 0
  #height = 0
  /** What has been asked for since the last frame began, on the canvas or off it. */
  #inked: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }

  constructor({ view, onClose }: Scope, ratio: number) {
    const nodes = createOverlayNodes(view)
    this.ratio = ratio
    this.#nodes = nodes
    this.#surface = createSurface(nodes.canvas)
    this.#window = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }
    nodes.frame.style.cssText = `width:${view.innerWidth}px;height:${view.innerHeight}px`
    onClose(outliveTransitions(nodes))
    onClose(() => removeOverlay(nodes))
  }

  /** Puts it on the page, above any dialog. */
  raise(): void {
    const nodes = this.#nodes
    if (!nodes.host.isConnected) appendToPage(nodes, true)
    nodes.anchor.style.cssText = `position:fixed;zoom:${1 / inheritedZoom(nodes)}`
    raiseOverlay(nodes)
  }

  /** Makes sure that the next frame has room for a rectangle. */
  include(x: number, y: number, width: number, height: number): void {
    const inked = this.#inked
    if (x < inked.left) inked.left = x
    if (y < inked.top) inked.top = y
    if (x + width > inked.right) inked.right = x + width
    if (y + height > inked.bottom) inked.bottom = y + height
  }

  /** Shows these, and nothing else. */
  paint(drawings: Drawing[]): void {
    for (const drawing of drawings) drawing.claim(this)
    const { ratio } = this
    const { canvas, host } = this.#nodes
    const { left, top, right, bottom } = this.#inked
    const bounds = {
      left: left / ratio - ROOM,
      top: top / ratio - ROOM,
      right: right / ratio + ROOM,
      bottom: bottom / ratio + ROOM,
    }
    if (!host.isConnected) this.raise()
    if (!this.#surface.fit(bounds, { ...this.#window, ratio })) return this.#surface.release()
    this.#left = this.#surface.origin.left
    this.#top = this.#surface.origin.top
    if (canvas.width !== this.#width || canvas.height !== this.#height) {
      this.#width = canvas.width
      this.#height = canvas.height
      this.#image = new ImageData(canvas.width, canvas.height)
      this.#pixels = new Int32Array(this.#image.data.buffer)
    } else this.#pixels.fill(0)
    this.#inked = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    for (const drawing of drawings) drawing.draw(this)
    canvas.getContext('2d')!.putImageData(this.#image, 0, 0)
  }

  /** Recolours what has been painted. `paint` works in CSS pixels, and is moved by `x` and `y`. */
  tint(x: number, y: number, paint: (context: CanvasRenderingContext2D) => void): void {
    const context = this.#nodes.canvas.getContext('2d')!
    context.globalCompositeOperation = 'source-atop'
    context.setTransform(this.ratio, 0, 0, this.ratio, x - this.#left, y - this.#top)
    paint(context)
  }

  /** A square of one colour, at whole coordinates. Where two meet, the more opaque one shows. */
  speck(x: number, y: number, size: number, color: number): void {
    this.include(x, y, size, size)
    const pixels = this.#pixels
    const width = this.#width
    x -= this.#left
    y -= this.#top
    if (x < 0 || y < 0 || x + size > width || y + size > this.#height) return
    for (let row = y * width + x, rows = size; rows--; row += width) {
      for (let at = row; at < row + size; at++) if (pixels[at] >>> 24 <= color >>> 24) pixels[at] = color
    }
  }

  /** The square of a sketch whose corner is at `column` and `row`, with that corner at `x` and `y`. */
  copy(sketch: Sketch, column: number, row: number, size: number, x: number, y: number): void {
    this.include(x, y, size, size)
    const pixels = this.#pixels
    const width = this.#width
    x -= this.#left
    y -= this.#top
    const columns = Math.min(size, sketch.width - column, width - x)
    const rows = Math.min(size, sketch.height - row, this.#height - y)
    for (let down = Math.max(-y, 0); down < rows; down++) {
      for (let across = Math.max(-x, 0); across < columns; across++) {
        const color = sketch.pixels[(row + down) * sketch.width + column + across]
        const at = (y + down) * width + x + across
        if (pixels[at] >>> 24 <= color >>> 24) pixels[at] = color
      }
    }
  }
}
