import { Scheduler } from '../actions/scheduler'
import { contains, NOWHERE } from '../basics/box'
import type { Part } from '../basics/part'
import { branchSeed, createRandom, type Random } from '../particles/random'
import { createAutopilot, type AutopilotSettings } from './autopilot'
import { cutRealStroke, cutStroke } from './cut-strokes'
import { createEmitter, type Emitter } from './emitter'
import { NO_POINTER, type Frame, type PageFrame, type Pointer, type Stroke } from './frame'
import { isWeather, type Layer } from './layer'
import type { LayerSettings } from './layer-settings'
import { createLayerStack } from './layer-stack'

export interface SceneSettings extends AutopilotSettings {
  layers: readonly LayerSettings[]
  timeScale: number
  seed?: number
  /** Seconds after which it is over. */
  duration?: number
}

/** Seconds until a real pointer counts as at rest, and until one that has left counts as away. */
const REST_SECONDS = 2
const AWAY_SECONDS = 0.5

function realStrokes({ strokes, quietZones }: PageFrame): readonly Stroke[] {
  return quietZones.length ? strokes.flatMap((stroke) => cutRealStroke(stroke, quietZones)) : strokes
}

/** Everything in an effect that time acts on: its clock, its emitter and its layers. */
export interface Scene {
  readonly scheduler: Scheduler
  readonly emitter: Emitter
  /** Whether behaviours followed the emitter, and not a real pointer, in the last step. */
  emitterLeads: boolean
  /** Every layer that has or may get particles, the lowest first. */
  readonly layers: readonly Layer[]
  /** Whether it has run for its `duration`. */
  readonly isOver: boolean
  /** Whether the next step may move the emitter, and so needs to know the quiet zones. */
  readonly mayMoveEmitter: boolean
  /** If it throws, nothing has changed. */
  configure(next: SceneSettings): void
  /** Advances by one frame, and gives whether anything still moves. While `resting`, autoplay waits; while `unseen`, weather has no room. */
  step(page: PageFrame, resting: boolean, unseen: boolean): boolean
  /** Makes the particles of input that has come between two steps. */
  takeIn(page: PageFrame): void
  emit(x: number, y: number, count: number): void
  start(): void
  /** Ends autoplay and the followers. The emitter's actions wait. */
  stop(): void
  clear(): void
}

/** `wake` is called when someone moves the emitter or starts an action, and so a frame is needed. */
export function createScene(parts: Part, wake: () => void): Scene {
  const scheduler = new Scheduler(wake)
  const emitter = createEmitter(wake)
  const stack = createLayerStack(parts, wake)
  const autopilot = createAutopilot(scheduler, emitter.point)
  /** Stands in while the options give no seed. */
  const anySeed = Math.random()
  let settings: SceneSettings
  let random: Random
  let running = false
  /** Seconds for which a real pointer still counts as in use. */
  let busyFor = 0
  /** Seconds since it started, or since its `duration` changed. */
  let age = 0

  /** The frame that the layers see: the page's pointers and the emitter together, less the quiet zones. */
  function compose(page: PageFrame, dt: number): Frame {
    const { area, taps, quietZones } = page
    const strokes = realStrokes(page)
    const path = emitter.takeStroke(page.dt)
    const realLeads = page.pointer.active && busyFor > 0
    scene.emitterLeads = !!path && !realLeads
    if (!path || !running) return { dt, area, pointer: page.pointer, strokes, taps }

    const { to, vx, vy } = path
    const active = !quietZones.some((zone) => contains(zone, to.x, to.y))
    const pointer: Pointer = realLeads ? page.pointer : { ...NO_POINTER, ...to, vx, vy, active }
    const emitted = cutStroke({ ...path, auto: autopilot.playing }, quietZones)
    return { dt, area, pointer, strokes: [...strokes, ...emitted], taps }
  }

  scheduler.pause(emitter.point)
  const scene: Scene = {
    scheduler,
    emitter,
    emitterLeads: false,

    get layers() {
      return stack.all
    },

    get isOver() {
      return running && age >= (settings.duration ?? Infinity)
    },

    get mayMoveEmitter() {
      const { autoplay, intro } = settings
      return emitter.hasMoved() || !scheduler.idle || !!autoplay || (!!intro && autopilot.waiting)
    },

    configure(next) {
      const seed = next.seed ?? anySeed
      stack.configure(next.layers, seed)
      if (!settings || next.seed !== settings.seed) random = createRandom(branchSeed(seed, 99))
      if (next.duration !== settings?.duration) age = 0
      settings = next
      if (!running) for (const layer of stack.current) layer.stop()
    },

    step(page, resting, unseen) {
      const { timeScale, autoplay } = settings
      const dt = page.dt * timeScale
      if (page.presence === 'moving') busyFor = REST_SECONDS
      if (page.presence === 'away') busyFor = Math.min(busyFor, AWAY_SECONDS)

      if (running) {
        const conditions = { area: page.area, resting, pointerBusy: busyFor > 0 }
        if (autopilot.steer(settings, conditions, random)) emitter.breakPath()
      }
      scheduler.update(dt)
      busyFor -= page.dt

      const frame = compose(page, dt)
      let moving = false
      for (const layer of stack.all) {
        if (layer.step(unseen && isWeather(layer.settings) ? { ...frame, area: NOWHERE } : frame))
          moving = true
      }
      age += dt
      stack.prune()

      const waiting = running && (autopilot.playing || (autoplay === 'idle' && !resting))
      return timeScale > 0 && (moving || waiting || !scheduler.idle || emitter.hasMoved())
    },

    takeIn(page) {
      const frame = { ...page, strokes: realStrokes(page) }
      for (const layer of stack.current) layer.takeIn(frame)
    },

    emit(x, y, count) {
      stack.current[0].emit(x, y, count)
    },

    start() {
      // Also those whose own duration is over.
      for (const layer of stack.current) layer.start()
      if (running) return
      running = true
      age = 0
      emitter.reset()
      scheduler.resume(emitter.point)
    },

    stop() {
      running = false
      autopilot.stop()
      emitter.reset()
      scheduler.pause(emitter.point)
      for (const layer of stack.current) layer.stop()
    },

    clear() {
      emitter.reset()
      for (const layer of stack.all) layer.clear()
      stack.prune()
    },
  }
  return scene
}
