import type { Point } from '../actions/action'
import type { Part } from '../parts/part'
import type { Frame } from './frame'
import { isWeather, Layer, seedOfLayer, type LayerSettings } from './layer'

/** Where the particles of a burst start, and where they are bound. */
export interface Aim {
  /** Launches the `index`th of `count`. */
  launch(layer: Layer, index: number, count: number): void
  /** Follows each step of a layer. */
  steer?(layer: Layer, dt: number): void
}

export interface BurstOrder {
  layers: readonly (LayerSettings & { burstDuration?: number })[]
  /** Each layer as its preset made it, before the caller's options. */
  presets?: readonly Partial<LayerSettings>[]
  /** The count that the caller asked for. */
  count?: number
  seed?: number
  timeScale?: number
}

export const USUAL_COUNT = 30

export function aimFrom({ x, y }: Point): Aim {
  return { launch: (layer) => layer.emit(x, y, 1) }
}

/** The particles of one call of `burst`: thrown at once, or spread evenly over a duration. */
export class Burst {
  readonly layers: readonly Layer[]
  readonly #aim: Aim
  readonly #timeScale: number
  /** For each layer, the particles that it throws in all, and has thrown. */
  readonly #throws: { count: number; thrown: number }[]

  constructor({ layers, presets, count, seed = Math.random(), timeScale = 1 }: BurstOrder, aim: Aim, parts?: Part) {
    this.#aim = aim
    this.#timeScale = timeScale
    this.layers = layers.map(
      (settings, index) => new Layer({ ...settings, duration: settings.duration ?? settings.burstDuration }, seedOfLayer(seed, index), parts),
    )
    this.#throws = this.layers.map(({ settings }, index) => {
      // Weather that is given time makes its own. Any other preset that makes nothing of a click is still being asked for a burst.
      const makesOwn = settings.duration && isWeather(presets?.[index] ?? {})
      return { count: makesOwn ? 0 : (count ?? (settings.burst || USUAL_COUNT)), thrown: 0 }
    })
    this.layers.forEach((layer, index) => {
      if (layer.settings.duration) return
      this.#throw(index, Infinity)
      layer.stop()
    })
  }

  /** Its live particles. */
  get count(): number {
    return this.layers.reduce((sum, { pool }) => sum + pool.count, 0)
  }

  get isOver(): boolean {
    return this.layers.every(({ pool, isRunning }) => !pool.count && !isRunning)
  }

  step(frame: Frame): void {
    const dt = frame.dt * this.#timeScale
    this.layers.forEach((layer, index) => {
      // Before the step, which may end the layer's time. They are born a little early, by at most a frame.
      if (layer.isRunning) this.#throw(index, (layer.age + dt) / layer.settings.duration!)
      layer.step({ ...frame, dt })
      this.#aim.steer?.(layer, dt)
    })
  }

  /** Throws those that are due once a share of the duration has passed. */
  #throw(index: number, share: number): void {
    const record = this.#throws[index]
    const due = Math.min(Math.floor(record.count * share) + 1, record.count)
    while (record.thrown < due) this.#aim.launch(this.layers[index], record.thrown++, record.count)
  }
}
