import { defineAction, type Action, type Point } from '../actions/action'
import type { Playback, Scheduler } from '../actions/scheduler'
import { same } from '../basics/same'
import type { Settings } from './settings'
import type { Box } from '../render/surface'

/** Plays the intro and then autoplay, as actions on the emitter. */
export interface Autopilot {
  /** Whether one of the two is moving the emitter now. */
  playing: boolean
  /** Starts, holds or ends the actions to suit the options. Gives true when the emitter's path breaks here. */
  steer(autoplay: Settings['autoplay'], resting: boolean, pointerBusy: boolean): boolean
  /** Ends both. Autoplay begins again with the next `steer`; the intro does not. */
  stop(): void
}

const INTRO_SECONDS = 1.4
/** Pixels between the bottom edge and the middle of the intro's wave. */
const INTRO_RISE = 20

function sweep(area: () => Box): Action<Point> {
  return defineAction(INTRO_SECONDS, (emitter) => (seconds) => {
    const { left, right, bottom } = area()
    emitter.x = left + ((right - left) * seconds) / INTRO_SECONDS
    emitter.y = bottom - INTRO_RISE + (Math.sin(seconds * 20) * INTRO_RISE) / 2
  })
}

/** Sines whose periods never line up, at a pace that gives about 250 px/s in an area of any size. */
function wander(area: () => Box, phase: number): Action<Point> {
  let previous = 0
  return defineAction(Infinity, (emitter) => (seconds) => {
    const { left, top, right, bottom } = area()
    phase += ((seconds - previous) * 1400) / (right - left + bottom - top + 500)
    previous = seconds
    emitter.x = left + (right - left) * (0.5 + 0.3 * Math.sin(phase) + 0.1 * Math.sin(phase * 2.3))
    emitter.y = top + (bottom - top) * (0.5 + 0.3 * Math.sin(phase * 1.37))
  })
}

export function createAutopilot(
  scheduler: Scheduler,
  emitter: Point,
  area: () => Box,
  intro: Settings['intro'],
  random: () => number,
): Autopilot {
  let current: Settings['autoplay'] = false
  let playback: Playback | undefined

  const autopilot: Autopilot = {
    playing: false,
    steer(autoplay, resting, pointerBusy) {
      const introEnded = !!intro && !!playback?.done
      if (introEnded) autopilot.stop()
      const wanted = intro || autoplay
      const changed = !same(wanted, current)
      if (changed) {
        playback?.cancel()
        current = wanted
        const builtIn = (): Action<Point> => (intro ? sweep(area) : wander(area, random() * 100))
        playback = wanted
          ? scheduler.run(emitter, typeof wanted === 'object' ? wanted : builtIn())
          : undefined
      }
      autopilot.playing = !!playback && !playback.done && !resting && !(wanted === 'idle' && pointerBusy)
      if (autopilot.playing) playback!.resume()
      else playback?.pause()
      return changed
    },
    stop() {
      playback?.cancel()
      playback = undefined
      current = intro = autopilot.playing = false
    },
  }
  return autopilot
}
