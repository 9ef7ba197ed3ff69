import { Scheduler } from '../actions/scheduler'
import { contains, NOWHERE } from '../basics/box'
import { branchSeed, createRandom, type Random } from '../particles/random'
import type { Part } from '../parts/part'
import { Autopilot, type AutopilotSettings } from './autopilot'
import { createEmitter, type Emitter } from './emitter'
import { NO_POINTER, type Frame, type PageFrame, type Pointer, type Stroke } from './frame'
import { isWeather, type Layer, type LayerSettings } from './layer'
import { LayerStack } from './layer-stack'
import { cutRealStroke, cutStroke } from './cut-strokes'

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
export class Scene {
  readonly scheduler: Scheduler
  readonly emitter: Emitter
  /** Whether behaviours followed the emitter, and not a real pointer, in the last step. */
  emitterLeads = false
  readonly #stack: LayerStack
  readonly #autopilot: Autopilot
  /** Stands in while the options give no seed. */
  readonly #anySeed = Math.random()
  #settings!: SceneSettings
  #random!: Random
  #running = false
  /** Seconds for which a real pointer still counts as in use. */
  #busyFor = 0
  /** Seconds since it started, or since its `duration` changed. */
  #age = 0

  /** `wake` is called when someone moves the emitter or starts an action, and so a frame is needed. */
  constructor(parts: Part, wake: () => void) {
    this.scheduler = new Scheduler(wake)
    this.emitter = createEmitter(wake)
    this.#stack = new LayerStack(parts, wake)
    this.#autopilot = new Autopilot(this.scheduler, this.emitter.point)
    this.scheduler.pause(this.emitter.point)
  }

  /** Every layer that has or may get particles, the lowest first. */
  get layers(): readonly Layer[] {
    return this.#stack.all
  }

  /** Whether it has run for its `duration`. */
  get isOver(): boolean {
    return this.#running && this.#age >= (this.#settings.duration ?? Infinity)
  }

  /** Whether the next step may move the emitter, and so needs to know the quiet zones. */
  get mayMoveEmitter(): boolean {
    const { autoplay, intro } = this.#settings
    return (
      this.emitter.hasMoved() || !this.scheduler.idle || !!autoplay || (!!intro && this.#autopilot.waiting)
    )
  }

  /** If it throws, nothing has changed. */
  configure(settings: SceneSettings): void {
    const seed = settings.seed ?? this.#anySeed
    this.#stack.configure(settings.layers, seed)
    if (!this.#settings || settings.seed !== this.#settings.seed)
      this.#random = createRandom(branchSeed(seed, 99))
    if (settings.duration !== this.#settings?.duration) this.#age = 0
    this.#settings = settings
    if (!this.#running) for (const layer of this.#stack.current) layer.stop()
  }

  /** Advances by one frame, and gives whether anything still moves. While `resting`, autoplay waits; while `unseen`, weather has no room. */
  step(page: PageFrame, resting: boolean, unseen: boolean): boolean {
    const { timeScale, autoplay } = this.#settings
    const dt = page.dt * timeScale
    if (page.presence === 'moving') this.#busyFor = REST_SECONDS
    if (page.presence === 'away') this.#busyFor = Math.min(this.#busyFor, AWAY_SECONDS)

    if (this.#running) {
      const conditions = { area: page.area, resting, pointerBusy: this.#busyFor > 0 }
      if (this.#autopilot.steer(this.#settings, conditions, this.#random)) this.emitter.breakPath()
    }
    this.scheduler.update(dt)
    this.#busyFor -= page.dt

    const frame = this.#compose(page, dt)
    let moving = false
    for (const layer of this.layers) {
      if (layer.step(unseen && isWeather(layer.settings) ? { ...frame, area: NOWHERE } : frame)) moving = true
    }
    this.#age += dt
    this.#stack.prune()

    const waiting = this.#running && (this.#autopilot.playing || (autoplay === 'idle' && !resting))
    return timeScale > 0 && (moving || waiting || !this.scheduler.idle || this.emitter.hasMoved())
  }

  /** Makes the particles of input that has come between two steps. */
  takeIn(page: PageFrame): void {
    const frame = { ...page, strokes: realStrokes(page) }
    for (const layer of this.#stack.current) layer.takeIn(frame)
  }

  emit(x: number, y: number, count: number): void {
    this.#stack.current[0].emit(x, y, count)
  }

  start(): void {
    // Also those whose own duration is over.
    for (const layer of this.#stack.current) layer.start()
    if (this.#running) return
    this.#running = true
    this.#age = 0
    this.emitter.reset()
    this.scheduler.resume(this.emitter.point)
  }

  /** Ends autoplay and the followers. The emitter's actions wait. */
  stop(): void {
    this.#running = false
    this.#autopilot.stop()
    this.emitter.reset()
    this.scheduler.pause(this.emitter.point)
    for (const layer of this.#stack.current) layer.stop()
  }

  clear(): void {
    this.emitter.reset()
    for (const layer of this.layers) layer.clear()
    this.#stack.prune()
  }

  /** The frame that the layers see: the page's pointers and the emitter together, less the quiet zones. */
  #compose(page: PageFrame, dt: number): Frame {
    const { area, taps, quietZones } = page
    const strokes = realStrokes(page)
    const path = this.emitter.takeStroke(page.dt)
    const realLeads = page.pointer.active && this.#busyFor > 0
    this.emitterLeads = !!path && !realLeads
    if (!path || !this.#running) return { dt, area, pointer: page.pointer, strokes, taps }

    const { to, vx, vy } = path
    const active = !quietZones.some((zone) => contains(zone, to.x, to.y))
    const pointer: Pointer = realLeads ? page.pointer : { ...NO_POINTER, ...to, vx, vy, active }
    const emitted = cutStroke({ ...path, auto: this.#autopilot.playing }, quietZones)
    return { dt, area, pointer, strokes: [...strokes, ...emitted], taps }
  }
}
