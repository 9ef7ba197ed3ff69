import type { Point } from '../actions/action'
import type { Settings } from './settings'
import type { PointerHandlers } from '../page/pointer'
import { createTrail, type Trail } from '../particles/trail'
import { toWrapper, type Stage } from './stage'

/** Turns the paths of the real pointers and the emitter into particles, and into the one pointer that a behaviour follows. */
export interface Sources {
  emitter: Point
  pointer: Point & { active: boolean }
  /** Seconds for which a real pointer still counts as in use. */
  busyFor: number
  move: PointerHandlers['move']
  lift(id: number | string): void
  /** Makes the emitter's next point the start of a new stroke. */
  liftEmitter(): void
  /** Ends a frame: leaves the emitter's trail, and updates `pointer`. */
  trace(dt: number, autoplaying: boolean): void
  reset(): void
}

/** Seconds until a pointer counts as at rest, and until one that has left counts as away. */
const REST_SECONDS = 2
const AWAY_SECONDS = 0.5
/** Pixels of autoplay between the bursts of an effect that has no trail. */
const BURST_SPACING = 200

export function createSources(
  settings: Settings,
  stage: () => Stage,
  emit: (x: number, y: number, count: number) => void,
  wake: () => void,
): Sources {
  /** Real strokes, oldest first. They run in viewport pixels, so a scroll between two moves is no travel. */
  const trails = new Map<number | string, Trail>()
  const lead = { x: 0, y: 0 }
  const pointer = { x: 0, y: 0, active: false }
  const emitter = {} as Point
  let emitterTrail: Trail | undefined
  let emitterMoved = false
  let perDrop = 1

  for (const axis of ['x', 'y']) {
    let value = 0
    Object.defineProperty(emitter, axis, {
      enumerable: true,
      get: () => value,
      set(next: number) {
        value = next
        emitterMoved = true
        wake()
      },
    })
  }

  const sources: Sources = {
    emitter,
    pointer,
    busyFor: 0,
    move(id, x, y, allows) {
      const { spacing, behavior, autoplay } = settings
      const dropAt = (dropX: number, dropY: number): void => {
        if (!settings.trail || !allows(dropX, dropY)) return
        const point = toWrapper(stage(), dropX, dropY)
        emit(point.x, point.y, 1)
      }
      if (!trails.has(id)) trails.set(id, createTrail(dropAt))
      trails.get(id)!(x, y, spacing)
      // Fingers have numbers for ids. Only the first of them leads, but a resting mouse does not hold it back.
      if ([...trails.keys()].find((key) => typeof key === typeof id) === id) Object.assign(lead, { x, y })
      sources.busyFor = REST_SECONDS
      if (behavior || autoplay) wake()
    },
    lift(id) {
      if (!trails.delete(id) || trails.size) return
      sources.busyFor = Math.min(sources.busyFor, AWAY_SECONDS)
      if (settings.behavior) wake()
    },
    liftEmitter() {
      emitterTrail = undefined
    },
    trace(dt, autoplaying) {
      const { trail, spacing, burst, behavior } = settings
      sources.busyFor -= dt
      if (emitterMoved) {
        perDrop = trail ? 1 : autoplaying ? burst : 0
        emitterTrail ??= createTrail((x, y) => perDrop && !stage().isQuiet(x, y) && emit(x, y, perDrop))
        emitterTrail(emitter.x, emitter.y, trail ? spacing : BURST_SPACING)
      }
      const emitterLeads = emitterMoved && !(trails.size && sources.busyFor > 0)
      emitterMoved = false
      pointer.active = emitterLeads || trails.size > 0
      if (behavior && pointer.active) {
        const point = emitterLeads ? emitter : toWrapper(stage(), lead.x, lead.y)
        pointer.x = point.x
        pointer.y = point.y
      }
    },
    reset() {
      trails.clear()
      emitterTrail = undefined
      emitterMoved = pointer.active = false
    },
  }
  return sources
}
