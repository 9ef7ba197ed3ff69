import type { Box } from '../../basics/box'
import { createSurface, type Surface } from '../../render/surface'
import { shrink, type Picture } from '../paint/picture'
import type { WindowOverlay } from '../place/overlay'

/** CSS pixels of room round the last frame's specks, for them to move in. */
const ROOM = 32
/** Patches of colour to each side of an unreadable picture. */
const WASH_SIDE = 5

const washes = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>()

export interface Drawing {
  /** Includes the room that it needs besides that of its last frame. */
  claim(canvas: PixelCanvas): void
  draw(canvas: PixelCanvas): void
}

/**
 * A canvas over the whole window, fitted to its specks and filled from one buffer, since there are too many for
 * canvas calls. Places are in its own pixels, from the corner of the window.
 */
export class PixelCanvas {
  /** Its pixels to each CSS pixel. */
  readonly ratio: number
  readonly #overlay: WindowOverlay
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

  constructor(overlay: WindowOverlay, ratio: number) {
    this.ratio = ratio
    this.#overlay = overlay
    this.#surface = createSurface(overlay.canvas)
    this.#window = { left: 0, top: 0, right: overlay.view.innerWidth, bottom: overlay.view.innerHeight }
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
    const { canvas, host } = this.#overlay
    const { left, top, right, bottom } = this.#inked
    const bounds = {
      left: left / ratio - ROOM,
      top: top / ratio - ROOM,
      right: right / ratio + ROOM,
      bottom: bottom / ratio + ROOM,
    }
    if (!host.isConnected) this.#overlay.raise()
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

  /**
   * Gives what has been painted over the unreadable parts of a picture their colours, though none of their detail.
   * `x` and `y` are how far the picture has moved.
   */
  tint({ unreadable }: Picture, x: number, y: number): void {
    const context = this.#overlay.canvas.getContext('2d')!
    context.globalCompositeOperation = 'source-atop'
    context.setTransform(this.ratio, 0, 0, this.ratio, x - this.#left, y - this.#top)
    for (const { canvas, box } of unreadable) {
      if (!washes.has(canvas)) washes.set(canvas, shrink(canvas, WASH_SIDE, WASH_SIDE))
      context.drawImage(washes.get(canvas)!, box.left, box.top, box.right - box.left, box.bottom - box.top)
    }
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

  /** The square of a picture whose corner is at `column` and `row`, with that corner at `x` and `y`. */
  copy(picture: Picture, column: number, row: number, size: number, x: number, y: number): void {
    this.include(x, y, size, size)
    const pixels = this.#pixels
    const width = this.#width
    x -= this.#left
    y -= this.#top
    const columns = Math.min(size, picture.width - column, width - x)
    const rows = Math.min(size, picture.height - row, this.#height - y)
    for (let down = Math.max(-y, -row, 0); down < rows; down++) {
      for (let across = Math.max(-x, -column, 0); across < columns; across++) {
        const color = picture.pixels[(row + down) * picture.width + column + across]
        const at = (y + down) * width + x + across
        if (pixels[at] >>> 24 <= color >>> 24) pixels[at] = color
      }
    }
  }
}
