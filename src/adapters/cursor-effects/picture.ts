import { shorten, warnOnce } from '../../basics/messages'
import type { BubbleOptions } from '../../options/types'
import type { Shape } from '../../particles/shape'
import { ARROW_SHAPE } from '../../presets/artwork'
import { LARGEST_SIZE } from './values'

/** A picture whose top left corner belongs on the pointer. */
export interface CursorPicture {
  look: BubbleOptions
  /** Above 1 for an image that is larger than `size` can be. */
  scale: number
  /** Pixels from the pointer to its centre. */
  x: number
  y: number
}

function arrow(): CursorPicture {
  const size = 19
  const { path, offset } = ARROW_SHAPE
  const look = { shape: { path }, size, colors: 'white', strokeColor: 'black' }
  return { look, scale: 1, x: offset.x * size, y: offset.y * size }
}

function pictureOf(image: HTMLImageElement): CursorPicture {
  // An SVG with no size of its own may report none.
  const [width, height] = [image.naturalWidth || 150, image.naturalHeight || 150]
  const side = Math.max(width, height)
  // In the corner of its square: centred, an odd margin would put it between pixels.
  const shape: Shape = {
    draw: (context, size) =>
      context.drawImage(image, -size / 2, -size / 2, (width * size) / side, (height * size) / side),
  }
  const size = Math.min(side, LARGEST_SIZE)
  return { look: { shape, size }, scale: side / size, x: side / 2, y: side / 2 }
}

/** The options for an arrow, or none while the image at `url` loads. They go to `update` once its size is known. */
export function withPicture(
  url: unknown,
  update: (options: BubbleOptions) => void,
  build: (picture: CursorPicture) => BubbleOptions,
): BubbleOptions {
  if (!url) return build(arrow())
  const image = new Image()
  image.onload = () => update(build(pictureOf(image)))
  image.onerror = () => {
    warnOnce(`drawing an arrow instead of an image: cannot load ${shorten(image.src)}`)
    update(build(arrow()))
  }
  image.src = String(url)
  return {}
}
