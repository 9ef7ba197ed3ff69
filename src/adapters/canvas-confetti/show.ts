import { clamp } from '../../basics/clamp'
import { isEnabled } from '../../page/watch/visitor'
import { moveParticle } from '../../particles/motion'
import type { Particle } from '../../particles/particle'
import { launch, MOST_PIECES } from './launch'
import { paint } from './paint'
import type { ConfettiStage } from './stage'
import type { Options } from './types'

/** All the confetti on one stage, from the first call until none is left. */
export interface ConfettiShow {
  add(options: Options): void
  end(): void
  ended: Promise<void>
}

const TICKS_PER_MILLISECOND = 0.06
/** Ticks. After a longer frame, motion slows down instead of jumping. */
const LONGEST_FRAME = 6
/** Milliseconds of the main thread. With frames that cost more on average, the rest of the show is painted at 1×. */
const COSTLY_FRAME = 5
/** The weight of one frame in that average. */
const FRAME_WEIGHT = 0.05

export function startShow(stage: ConfettiStage, onEnd: () => void): ConfettiShow {
  let pieces: Particle[] = []
  let resolve: () => void
  let request = requestAnimationFrame(runFrame)
  let lastTime = NaN
  let cost = 0
  let isCostly = false

  function end(): void {
    cancelAnimationFrame(request)
    paint([], stage, 1)
    stage.close()
    onEnd()
    resolve()
  }

  /** A canvas is filled in after the frame's script, so the cost is only known in the next task. */
  function timeFrame(): void {
    const began = performance.now()
    setTimeout(() => {
      // One long task of the page's own must not decide it.
      cost += (Math.min(performance.now() - began, 3 * COSTLY_FRAME) - cost) * FRAME_WEIGHT
      if (cost > COSTLY_FRAME) isCostly = true
    })
  }

  function runFrame(time: number): void {
    const ticks = clamp((time - lastTime) * TICKS_PER_MILLISECOND || 1, 0, LONGEST_FRAME)
    lastTime = time
    pieces = pieces.filter((piece) => piece.age + ticks < piece.lifespan)
    if (!pieces.length || !isEnabled()) return end()
    request = requestAnimationFrame(runFrame)
    timeFrame()
    for (const piece of pieces) moveParticle(piece, ticks)
    stage.measure()
    paint(pieces, stage, isCostly ? 1 : devicePixelRatio)
  }

  stage.measure()
  return {
    add: (options) => (pieces = [...pieces, ...launch(options, stage)].slice(-MOST_PIECES)),
    end,
    ended: new Promise((done) => (resolve = done)),
  }
}
