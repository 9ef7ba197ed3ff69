import { native } from '../../basics/native'
import { MOST_CALLS } from '../paint-limits'
import { SPOT_FIELDS, type PixelPainter } from '../paint-types'
import { bufferFor, releaseBuffers } from './pixel-buffer'

/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000

/** Those that have used a buffer since they were last released. */
const users = new Set<PixelPainter>()

export function createPixelPainter(context: CanvasRenderingContext2D): PixelPainter {
  /** Pixels replace what they are put on, so those of an upper layer go by way of this. */
  let spare: CanvasRenderingContext2D | undefined

  const painter: PixelPainter = {
    paint({ spots, paints }, batch, origin, isLowest) {
      const buffer = bufferFor(context.canvas, origin.ratio)
      users.add(painter)
      for (let at = batch.end - 1; at >= batch.start; at--)
        buffer.paint(spots, at * SPOT_FIELDS, paints[at], origin)
      if (isLowest) return buffer.flush(context)

      const { width, height } = context.canvas
      spare ??= native(document).createElement('canvas').getContext('2d')!
      const { canvas } = spare
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      buffer.flush(spare)
      if (paints[batch.start].additive) context.globalCompositeOperation = 'lighter'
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
