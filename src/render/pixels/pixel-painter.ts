import { native } from '../../basics/native'
import { MOST_CALLS, SPOT_FIELDS, type DisplayList, type Run } from '../display-list'
import type { Origin } from '../surface'
import { bufferFor, releaseBuffers } from './pixel-buffer'

/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000

/** Those that have used a buffer since they were last released. */
const users = new Set<PixelPainter>()

/** Paints a layer of small circles by way of a pixel buffer, where that costs less than canvas calls. */
export interface PixelPainter {
  /** For the lowest run, this replaces all that was on the canvas. */
  paint({ spots, paints }: DisplayList, run: Run, origin: Origin, isLowest: boolean): void
  release(): void
  isCheaper(
    { left, top, right, bottom, start, end, covered, onlyDots }: Run,
    { ratio }: Origin,
    isLowest: boolean,
  ): boolean
}

export function createPixelPainter(context: CanvasRenderingContext2D): PixelPainter {
  /** Pixels replace what they are put on, so those of an upper layer go by way of this. */
  let spare: CanvasRenderingContext2D | undefined

  const painter: PixelPainter = {
    paint({ spots, paints }, run, origin, isLowest) {
      const buffer = bufferFor(context.canvas, origin.ratio)
      users.add(painter)
      for (let at = run.end - 1; at >= run.start; at--)
        buffer.paint(spots, at * SPOT_FIELDS, paints[at], origin)
      if (isLowest) return buffer.flush(context)

      const { width, height } = context.canvas
      spare ??= native(document).createElement('canvas').getContext('2d')!
      const { canvas } = spare
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      buffer.flush(spare)
      if (paints[run.start].additive) context.globalCompositeOperation = 'lighter'
      context.drawImage(canvas, 0, 0)
    },

    release() {
      if (users.delete(painter) && !users.size) releaseBuffers()
      spare = undefined
    },

    isCheaper({ left, top, right, bottom, start, end, covered, onlyDots }, { ratio }, isLowest) {
      if (!onlyDots || end === start) return false
      const { width, height } = context.canvas
      const uploaded = Math.min((right - left) * (bottom - top) * ratio ** 2, width * height)
      const copied = isLowest ? 0 : width * height
      return end - start > MOST_CALLS || uploaded + copied + covered < (end - start) * PIXELS_PER_CALL
    },
  }

  return painter
}
