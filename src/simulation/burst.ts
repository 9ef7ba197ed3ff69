import type { Part } from '../basics/part'
import type { Point } from '../basics/point'
import type { Behavior } from './behavior'
import type { Frame } from './frame'
import { isWeather, Layer, seedOfLayer } from './layer'
import type { LayerSettings } from './layer-settings'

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

const USUAL_COUNT = 30

export function aimFrom({ x, y }: Point): Aim {
  return { launch: (layer) => layer.emit(x, y, 1) }
}

/** No pointer ever arrives in a burst. */
function startingAtOnce(behavior: Behavior): Behavior {
  const start: Behavior = (context) => behavior(context)
  return Object.assign(start, behavior, { ambient: true })
}

/** The particles of one call of `burst`: thrown at once, or spread evenly over a duration. */
export interface Burst {
  layers: readonly Layer[]
  /** Its live particles. */
  count(): number
  isOver(): boolean
  step(frame: Frame): void
}

export function createBurst(
  { layers: all, presets, count, seed = Math.random(), timeScale = 1 }: BurstOrder,
  aim: Aim,
  parts?: Part,
): Burst {
  const layers: Layer[] = []
  /** Each throws what is due of its layer's particles at a time. */
  const launchSteps = all.map((settings, index) => {
    const duration = settings.duration ?? settings.burstDuration
    const behavior = duration ? settings.behavior?.map(startingAtOnce) : settings.behavior
    const layer = new Layer({ ...settings, duration, behavior }, seedOfLayer(seed, index), parts)
    // Weather that is given time makes its own. Any other preset that makes nothing of a click is still being asked for a burst.
    const total =
      duration && isWeather(presets?.[index] ?? {}) ? 0 : (count ?? (settings.burst || USUAL_COUNT))
    let thrown = 0
    const throwUntil = (seconds: number): void => {
      while (layer.isRunning && thrown < total && thrown * (duration ?? 0) <= total * seconds)
        aim.launch(layer, thrown++, total)
    }
    layers.push(layer)
    throwUntil(0)
    if (!duration) layer.stop()
    return throwUntil
  })

  return {
    layers,
    count: () => layers.reduce((sum, { pool }) => sum + pool.count, 0),
    isOver: () => layers.every(({ pool, isRunning }) => !pool.count && !isRunning),
    step(frame) {
      const dt = frame.dt * timeScale
      layers.forEach((layer, index) => {
        // Before the step, which may end the layer's time. So they are born early, by at most a frame.
        launchSteps[index](layer.age + dt)
        layer.step({ ...frame, dt })
        aim.steer?.(layer, dt)
      })
    },
  }
}
