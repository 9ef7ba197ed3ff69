import { defineAction, type Action, type Point } from '../actions/action'
import type { Playback, Scheduler } from '../actions/scheduler'
import type { Box } from '../basics/box'
import { same } from '../basics/same'

export interface AutopilotSettings {
  autoplay: boolean | 'idle' | Action<Point>
  intro: boolean | Action<Point>
}

/** What may hold the autopilot back in a frame. */
export interface Conditions {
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
export class Autopilot {
  /** Whether one of the two is moving the emitter now. */
  playing = false

  readonly #scheduler: Scheduler
  readonly #emitter: Point
  /** Kept up to date, for the built-in routes to read. */
  readonly #area: Box = { left: 0, top: 0, right: 0, bottom: 0 }
  #stage: 'waiting' | 'intro' | 'autoplay' = 'waiting'
  #route: AutopilotSettings['autoplay'] = false
  #playback: Playback | undefined

  constructor(scheduler: Scheduler, emitter: Point) {
    this.#scheduler = scheduler
    this.#emitter = emitter
  }

  /** Whether the intro is still to begin. */
  get waiting(): boolean {
    return this.#stage === 'waiting'
  }

  /** Starts, holds or ends the actions to suit the options. Gives true when the emitter's path breaks here. */
  steer({ autoplay, intro }: AutopilotSettings, conditions: Conditions, random: () => number): boolean {
    Object.assign(this.#area, conditions.area)
    const before = this.#playback
    if (this.#stage === 'waiting') {
      this.#stage = 'intro'
      this.#play(intro, () => sweep(this.#area))
    }
    if (this.#stage === 'intro' && (!this.#playback || this.#playback.done)) this.stop()
    if (this.#stage === 'autoplay' && !same(autoplay, this.#route)) {
      this.#play(autoplay, () => wander(this.#area, random() * 100))
    }

    const playback = this.#playback
    const yields = conditions.resting || (this.#route === 'idle' && conditions.pointerBusy)
    const playing = !!playback && !playback.done && !yields
    if (playing) playback.resume()
    else playback?.pause()
    this.playing = playing
    return playback !== before
  }

  /** Ends both. Autoplay begins again with the next `steer`; an intro that has begun does not. */
  stop(): void {
    this.#playback?.cancel()
    this.#playback = undefined
    this.#route = false
    this.playing = false
    if (this.#stage === 'intro') this.#stage = 'autoplay'
  }

  #play(route: AutopilotSettings['autoplay'], builtIn: () => Action<Point>): void {
    this.#playback?.cancel()
    this.#playback = undefined
    this.#route = route
    try {
      if (route)
        this.#playback = this.#scheduler.run(this.#emitter, typeof route === 'object' ? route : builtIn())
    } catch (error) {
      console.error(error)
    }
  }
}
