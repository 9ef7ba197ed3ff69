import type { Frame } from '../simulation/frame'
import type { Layer } from '../simulation/layer'

/** Pixels from the pointer within which a kept particle tells where that is. */
const NEAR = 48
/** Seconds of the pointer's travel by which it may lag besides, and that it then gets to catch up. */
const LAG = 0.4
const CATCH_UP = 0.5

function hasKeptNear({ pool }: Layer, { x, y, vx, vy }: Frame['pointer']): boolean {
  const reach = NEAR + Math.hypot(vx, vy) * LAG
  for (let index = 0; index < pool.count; index++) {
    const kept = pool.at(index)
    if (kept.lifespan < Infinity || !(kept.opacity > 0)) continue
    if (Math.hypot(kept.x - x, kept.y - y) < reach + (kept.size * kept.scale) / 2) return true
  }
  return false
}

/**
 * The result tells whether a follower keeps close enough to the pointer to stand in for it. One may lag behind a pointer
 * that moves, but not wander off, as ants do. `goesOn` says that another frame will follow.
 */
export function createNearnessCheck(): (layers: readonly Layer[], frame: Frame, goesOn: boolean) => boolean {
  let awayFor = Infinity
  return (layers, { pointer, dt }, goesOn) => {
    if (layers.some((layer) => hasKeptNear(layer, pointer))) awayFor = 0
    else awayFor += goesOn ? dt : Infinity
    return awayFor < CATCH_UP
  }
}
