import { defineAction, type Action } from '../actions/action'
import type { Playback, Scheduler } from '../actions/scheduler'
import type { Box } from '../basics/box'
import type { Point } from '../basics/point'
import { same } from '../basics/same'

export interface AutopilotSettings {
  autoplay: boolean | 'idle' | Action<Point>
  intro: boolean | Action<Point>
}

/** What may hold the autopilot back in a frame. */
export interface AutopilotInput {
  area: Readonly<Box>
  /** The window has lost focus. */
  resting: boolean
  /** The visitor is using a real pointer. */
  pointerBusy: boolean
}

const INTRO_SECONDS = 1.4
/** Pixels between the bottom edge and the middle of the intro's wave. */
const INTRO_RISE = 20

function sweep(area: Readonly<Box>): Action<Point> {
  return defineAction(INTRO_SECONDS, (emitter) => (seconds) => {
    const { left, right, bottom } = area
    emitter.x = left + ((right - left) * seconds) / INTRO_SECONDS
    emitter.y = bottom - INTRO_RISE + (Math.sin(seconds * 20) * INTRO_RISE) / 2
  })
}

/** Sines whose periods never line up, at a pace that gives about 250 px/s in an area of any size. */
function wander(area: Readonly<Box>, firstPhase: number): Action<Point> {
  let phase = firstPhase
  let previous = 0
  return defineAction(Infinity, (emitter) => (seconds) => {
    const { left, top, right, bottom } = area
    phase += ((seconds - previous) * 1400) / (right - left + bottom - top + 500)
    previous = seconds
    emitter.x = left + (right - left) * (0.5 + 0.3 * Math.sin(phase) + 0.1 * Math.sin(phase * 2.3))
    emitter.y = top + (bottom - top) * (0.5 + 0.3 * Math.sin(phase * 1.37))
  })
}

/** Plays the intro and then autoplay, as actions on the emitter. */
export interface Autopilot {
  /** Whether one of the two is moving the emitter now. */
  playing: boolean
  /** Whether the intro is still to begin. */
  readonly waiting: boolean
  /** Starts, holds or ends the actions to suit the options. Gives true when the emitter's path breaks here. */
  steer({ autoplay, intro }: AutopilotSettings, conditions: AutopilotInput, random: () => number): boolean
  /** Ends both. Autoplay begins again with the next `steer`; an intro that has begun does not. */
  stop(): void
}

export function createAutopilot(scheduler: Scheduler, emitter: Point): Autopilot {
  /** Kept up to date, for the built-in routes to read. */
  const area: Box = { left: 0, top: 0, right: 0, bottom: 0 }
  let stage: 'waiting' | 'intro' | 'autoplay' = 'waiting'
  let route: AutopilotSettings['autoplay'] = false
  let playback: Playback | undefined

  function play(next: AutopilotSettings['autoplay'], builtIn: () => Action<Point>): void {
    playback?.cancel()
    playback = undefined
    route = next
    try {
      if (route) playback = scheduler.run(emitter, typeof route === 'object' ? route : builtIn())
    } catch (error) {
      console.error(error)
    }
  }

  const autopilot: Autopilot = {
    playing: false,

    get waiting() {
      return stage === 'waiting'
    },

    steer({ autoplay, intro }, conditions, random) {
      Object.assign(area, conditions.area)
      const before = playback
      if (stage === 'waiting') {
        stage = 'intro'
        play(intro, () => sweep(area))
      }
      if (stage === 'intro' && (!playback || playback.done)) autopilot.stop()
      if (stage === 'autoplay' && !same(autoplay, route)) {
        play(autoplay, () => wander(area, random() * 100))
      }

      const yields = conditions.resting || (route === 'idle' && conditions.pointerBusy)
      this.playing = !!playback && !playback.done && !yields
      if (autopilot.playing) playback!.resume()
      else playback?.pause()
      return playback !== before
    },

    stop() {
      playback?.cancel()
      playback = undefined
      route = false
      this.playing = false
      if (stage === 'intro') stage = 'autoplay'
    },
  }

  return autopilot
}
