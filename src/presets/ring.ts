import { clamp } from '../basics/clamp'
import { listOf } from '../basics/list-of'
import type { Particle } from '../particles/particle'
import { behaviors } from '../parts/behaviors'
import { hover } from '../parts/hover'
import { sprites } from '../parts/sprites'
import { stillness } from '../parts/stillness'
import { streaks } from '../parts/streaks'
import type { Behavior, BehaviorContext } from '../simulation/behavior'
import { place } from './chain'
import { definePreset } from './define'
import { createLabel, type Label } from './ring-label'

/** A box with round corners: its centre, half its sides, and how far its motion draws it out. All in pixels. */
type RingOutline = Record<'x' | 'y' | 'halfWidth' | 'halfHeight' | 'radius' | 'pullX' | 'pullY', number>

/** The ring is a loop of short lines, so that it stays as thin and sharp in any shape. */
const CORNER_NODES = 10
const LOOP_NODES = 4 * CORNER_NODES
/** Pixels: the dot, the ring's line, and the room that it leaves round a link. */
const DOT = 7
const LINE = 1.5
const ROOM = 8
/** Pixels. Round anything larger it would no longer read as a cursor, so there it only swells. */
const WIDEST = 480
const TALLEST = 160
/** Seconds to fade in or out. */
const FADE = 0.15

function emptyOutline(): RingOutline {
  return { x: 0, y: 0, halfWidth: 0, halfHeight: 0, radius: 0, pullX: 0, pullY: 0 }
}

/** Sets `goal` to the outline that the ring is on its way to. */
function aim(
  goal: RingOutline,
  snap: boolean,
  label: Label | undefined,
  { pointer: { x, y, vx, vy, down, over }, options }: BehaviorContext,
): void {
  const rest = options.size[1] / 2
  if (snap && !label && over && over.width <= WIDEST && over.height <= TALLEST) {
    const squeeze = down ? ROOM * 0.6 : 0
    goal.x = over.left + over.width / 2
    goal.y = over.top + over.height / 2
    goal.halfWidth = Math.max(over.width / 2 + ROOM, rest * 1.15) - squeeze
    goal.halfHeight = Math.max(over.height / 2 + ROOM, rest * 1.15) - squeeze
    goal.radius = 3 * ROOM
    goal.pullX = goal.pullY = 0
    return
  }
  goal.x = x
  goal.y = y
  goal.halfWidth =
    goal.halfHeight =
    goal.radius =
      label ? label.radius * (down ? 0.9 : 1) : rest * (over ? 1.7 : 1) * (down ? 0.65 : 1)
  const pull = label ? 0 : (goal.radius * 0.35) / (Math.hypot(vx, vy) + 1200)
  goal.pullX = vx * pull
  goal.pullY = vy * pull
}

/** Lays the first `LOOP_NODES` of the nodes along an outline. */
function trace(nodes: Particle[], { x, y, halfWidth, halfHeight, radius, pullX, pullY }: RingOutline): void {
  const corner = Math.min(radius, halfWidth, halfHeight)
  const pull = Math.hypot(pullX, pullY) || 1
  for (let index = 0; index < LOOP_NODES; index++) {
    const node = nodes[index]
    const quarter = Math.floor(index / CORNER_NODES)
    const radians = ((quarter + (index % CORNER_NODES) / (CORNER_NODES - 1)) * Math.PI) / 2
    const cos = Math.cos(radians)
    const sin = Math.sin(radians)
    const ahead = (cos * pullX + sin * pullY) / pull
    node.x = x + (quarter % 3 ? -1 : 1) * (halfWidth - corner) + cos * corner + ahead * pullX
    node.y = y + (quarter > 1 ? -1 : 1) * (halfHeight - corner) + sin * corner + ahead * pullY
    node.size = LINE
    node.color = 1
    node.link = nodes[(index + 1) % LOOP_NODES]
  }
}

/** Fills the ring from its middle, by the share `fill`, and writes the label on that. */
function showLabel(
  [disc, words]: Particle[],
  { radius, shape, size }: Label,
  outline: RingOutline,
  fill: number,
  opacity: number,
): void {
  const { x, y, halfWidth, halfHeight } = outline
  const reach = Math.min(halfWidth, halfHeight) * fill * (2 - fill)
  Object.assign(disc, { x, y, opacity, color: 1, shape: 'circle', size: 2 * reach + LINE * fill })
  // On whole pixels and at full size, the words are sharp.
  const scale = Math.min((1.02 * reach) / radius, 1)
  Object.assign(words, {
    x: Math.round(x),
    y: Math.round(y),
    opacity: opacity * fill,
    color: 1,
    shape,
    size,
    scale,
  })
}

function animate(lag: number, snap: boolean, context: BehaviorContext): (dt: number) => boolean {
  const { pointer, pool, options, keep } = context
  const [outline, goal, last] = listOf(3, emptyOutline)
  const keys = Object.keys(goal) as (keyof RingOutline)[]
  /** The loop, the dot, and while there is a label its disc and its words. */
  let nodes: Particle[] = []
  let opacity = 0
  /** The latest, which stays while it fades, and how much of it shows. */
  let label: Label | undefined
  let fill = 0
  let ground: 'light' | 'dark' = 'light'

  return (dt) => {
    const isShown = pointer.active && !pointer.touch
    opacity = clamp(opacity + (isShown ? dt : -dt) / FADE, 0, 1)
    if (!isShown && !opacity) {
      for (const node of nodes) node.lifespan = 0
      nodes.length = fill = 0
      pool.update(0)
      return false
    }
    const text = isShown ? pointer.over?.label : undefined
    if (text && text !== label?.text) label = createLabel(text, options.size[1])
    if (text) ground = pointer.over!.onDark ? 'dark' : 'light'
    const wanted = text ? label : undefined
    if (isShown) fill = clamp(fill + (text ? dt : -dt) / FADE, 0, 1)
    if (!nodes.length) {
      nodes = listOf(LOOP_NODES + 1, () => keep(pointer.x, pointer.y))
      aim(outline, snap, wanted, context)
      aim(goal, snap, wanted, context)
    }
    Object.assign(last, goal)
    if (isShown) {
      aim(goal, snap, wanted, context)
      const dot = nodes[LOOP_NODES]
      place(dot, pointer)
      dot.size = DOT
      dot.color = 0
    }

    // Exact for a goal that moves evenly through the frame, so the lag is the same at any frame rate.
    const lags = dt && dt / lag
    const left = Math.exp(-lags)
    const missed = lags ? (1 - left) / lags : 1
    let isMoving = !isShown || opacity < 1 || fill !== (text ? 1 : 0) || !!(pointer.vx || pointer.vy)
    for (const key of keys) {
      const behind = (last[key] - outline[key]) * left + (goal[key] - last[key]) * missed
      outline[key] = goal[key] - behind
      isMoving ||= Math.abs(behind) > 0.05
    }
    trace(nodes, outline)
    for (const node of nodes) node.opacity = opacity
    nodes[LOOP_NODES].opacity *= 1 - fill
    if (fill) {
      while (nodes.length < LOOP_NODES + 3) nodes.push(keep(outline.x, outline.y))
      const [disc, words] = nodes.slice(-2)
      disc.traits = { ...disc.traits, ground }
      showLabel([disc, words], label!, outline, fill, opacity)
    } else if (nodes.length > LOOP_NODES + 1) {
      for (const node of nodes.splice(-2)) node.lifespan = 0
      pool.update(0)
    }
    return isMoving
  }
}

/**
 * A dot at the mouse, and a ring `lag` seconds behind that grows round links and buttons and tightens on a press.
 * Its `colors` are the dot and the ring. A finger gets neither.
 */
export const ring = /* @__PURE__ */ definePreset<{ lag?: number; snap?: boolean }>(
  {
    lag: { kind: 'number', min: 0, max: 10, unit: 'seconds' },
    snap: { kind: 'choice', choices: [true, false] },
  },
  ({ lag = 0.08, snap = true }) => {
    const behavior: Behavior = (context) => animate(lag, snap, context)
    behavior.recipe = ['ring', lag, snap]
    behavior.parts = [behaviors, hover, sprites, stillness, streaks]
    return { behavior, trail: false, burst: 0, colors: 'currentColor', strokeColor: 'none', size: 36 }
  },
)
