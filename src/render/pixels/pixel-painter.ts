import { native } from '../../basics/native'
import { MOST_CALLS } from '../paint-limits'
import type { PixelPainter } from '../paint-types'
import { Blocks } from './blocks'
import { PixelBuffer } from './pixel-buffer'

/** A canvas call costs about as much as filling and uploading this many pixels of a buffer. */
const PIXELS_PER_CALL = 1000

/** It is blank between two uses, so all effects share it, and its stamps. */
let shared: { buffer: PixelBuffer; blocks: Blocks } | undefined
/** Those that have used it since they were last released. */
const users = new Set<PixelPainter>()

export function createPixelPainter(context: CanvasRenderingContext2D): PixelPainter {
  /** Pixels replace what they are put on, so those of an upper layer go by way of this. */
  let spare: CanvasRenderingContext2D | undefined

  const painter: PixelPainter = {
    paint(list, batch, origin, isLowest) {
      const { width, height } = context.canvas
      const { buffer, blocks } = (shared ??= { buffer: new PixelBuffer(), blocks: new Blocks() })
      const paintOn = (blank: CanvasRenderingContext2D): void => {
        for (const block of blocks.sort(list, batch, origin, { width, height })) {
          buffer.paint(list, block, origin)
          buffer.flush(blank, block)
        }
      }
      users.add(painter)
      if (isLowest) return paintOn(context)

      spare ??= native(document).createElement('canvas').getContext('2d')!
      const { canvas } = spare
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      spare.clearRect(0, 0, width, height)
      paintOn(spare)
      if (list.paints[batch.start].additive) context.globalCompositeOperation = 'lighter'
      context.drawImage(canvas, 0, 0)
    },

    release() {
      if (users.delete(painter) && !users.size) shared = undefined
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
