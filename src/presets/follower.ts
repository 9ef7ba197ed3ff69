import type { Point } from '../actions/index'
import { clamp } from '../basics/clamp'
import { listOf } from '../basics/list-of'
import type { BubbleOptions } from '../options/types'
import type { Particle } from '../particles/particle'
import { behaviors } from '../parts/behaviors'
import { stillness } from '../parts/stillness'
import type { Behavior, BehaviorContext } from '../simulation/behavior'

/** The body of a follower. It is built when the pointer arrives, and again when the effect's look changes. */
export interface Rig {
  /** How many particles it is made of. */
  count: number
  /** Advances by a very short time. */
  move(dt: number): void
  /** Poses the particles for a frame, `time` seconds after it was built. */
  pose(nodes: Particle[], time: number): void
  /** Keeps moving under a pointer at rest. */
  restless?: boolean
}

/** `head` glides along the pointer's path. */
type BuildRig = (head: Readonly<Point>, context: BehaviorContext) => Rig

/** Seconds. Steps this short make linked nodes move alike at any frame rate. */
const LONGEST_STEP = 1 / 720
/** Seconds of motion in one frame, whatever the `timeScale`. It bounds the number of steps. */
const LONGEST_FRAME = 0.25
/** Seconds that a follower stays after its pointer has gone, and then takes to fade. */
const LINGER = 0.5
const FADE = 0.2
/** It has settled after `CALM_SECONDS` with no node faster than `CALM_SPEED` pixels a second. */
const CALM_SECONDS = 0.25
const CALM_SPEED = 1

function animate(build: BuildRig, context: BehaviorContext): (dt: number) => boolean {
  const { pointer, pool, options, keep } = context
  const head = { x: 0, y: 0 }
  let rig: Rig | undefined
  let look = { ...options }
  let nodes: Particle[] = []
  let time = 0
  let opacity = 0
  let awayFor = 0
  let calmFor = 0
  let lastTrace = 0

  return (dt) => {
    awayFor = pointer.active ? 0 : awayFor + dt
    opacity = clamp(opacity + (awayFor > LINGER ? -dt : dt) / FADE, 0, 1)
    const gone = !pointer.active && (!rig || (awayFor > LINGER && !opacity))
    if (gone || look.shape.length !== options.shape.length || look.colors.length !== options.colors.length) {
      for (const node of nodes) node.lifespan = 0
      pool.update(0)
      nodes = []
      rig = undefined
      look = { ...options }
    }
    if (gone) return false
    if (!rig) {
      rig = build(Object.assign(head, { x: pointer.x, y: pointer.y }), context)
      nodes = listOf(rig.count, () => keep(head.x, head.y))
      time = 0
    }

    const pulled = head.x !== pointer.x || head.y !== pointer.y
    const span = Math.min(dt, LONGEST_FRAME)
    const steps = Math.ceil(span / LONGEST_STEP)
    for (let left = steps; left > 0; left--) {
      head.x = pointer.x + ((head.x - pointer.x) * (left - 1)) / left
      head.y = pointer.y + ((head.y - pointer.y) * (left - 1)) / left
      rig.move(span / steps)
    }
    for (const node of nodes) node.opacity = opacity
    rig.pose(nodes, (time += dt))

    // A sum of all positions, weighted so that no ordinary motion cancels out in it.
    const trace = nodes.reduce((sum, { x, y }) => sum + x + y * Math.SQRT2, 0)
    calmFor = pulled || !dt || Math.abs(trace - lastTrace) > CALM_SPEED * dt ? 0 : calmFor + dt
    lastTrace = trace
    return !!rig.restless || !pointer.active || calmFor < CALM_SECONDS
  }
}

/**
 * The options that make a follower of a rig. It fades in with the pointer, fades out after it, and
 * lets the loop sleep once it has settled. `recipe` names the preset and its settings.
 */
export function follower(recipe: readonly unknown[], build: BuildRig): BubbleOptions {
  const behavior: Behavior = (context) => animate(build, context)
  behavior.recipe = recipe
  behavior.parts = [behaviors, stillness]
  return { behavior, trail: false, burst: 0, colors: 'currentColor', strokeColor: 'none' }
}
