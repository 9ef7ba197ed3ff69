import type { Point } from '../../actions/index'
import { boxHit, surfaceAt, USUAL_LEDGES, watchGone } from '../../behaviors/ledges'
import { isNear, walkPath } from '../../behaviors/path'
import { boxes as boxesPart } from '../../parts/boxes'
import type { BehaviorContext } from '../../simulation/behavior'
import { definePreset } from '../define'
import { ambient } from '../per-particle'
import { fallingSnow } from '../snowfall'
import { DENSITY } from '../weather'
import { WIND, type WindySettings } from '../wind'
import { addFlake, columnX, lyingOn, type Cap } from './cap'
import { createCapWork, type PlacedCap } from './cap-work'

/** Pixels round the pointer that it brushes clear. */
const BRUSH = 20
/** Pixels per second² by which a crumb of a cap falls harder than a flake. */
const CRUMB_GRAVITY = 620

function gather(selector: string, context: BehaviorContext): (dt: number) => boolean {
  const { pool, options, boxes, pointer, taps, random, emit, join } = context
  const caps = new WeakMap<Element, PlacedCap>()

  /** Throws off the snow at each point that `isLoose`, as crumbs with up to this velocity. */
  function crumble(
    cap: Cap | undefined,
    vx: number,
    vy: number,
    isLoose: (x: number, y: number) => boolean,
  ): void {
    if (!cap) return
    lyingOn(cap).forEach((depth, column) => {
      const x = columnX(cap, column)
      const y = surfaceAt(cap.box, x)
      if (!depth || !isLoose(x, y)) return
      cap.depths[column] = 0
      cap.change = Infinity
      for (let left = depth / 4 - random(); left > 0 && pool.count < pool.capacity; left--) {
        const crumb = emit(x, y - depth * random())
        if (!crumb) return
        Object.assign(crumb, {
          vx: vx * random() + 70 * (random() - 0.5),
          vy: vy * random(),
          size: 1.5 + random() ** 3 * depth * 0.6,
          shape: 'circle',
          // Past its fading in.
          age: 0.1,
          opacity: 1,
          lifespan: 0.6 + random(),
          traits: { ...crumb.traits, gravity: options.gravity + CRUMB_GRAVITY, drag: 1 },
        })
      }
    })
  }

  function brush(from: Point, to: Point): void {
    const isTouched = (x: number, y: number): boolean =>
      isNear(x - from.x, y - from.y, to.x - from.x, to.y - from.y, BRUSH)
    for (const { element, top, radius } of boxes(selector)) {
      if (Math.max(from.y, to.y) > top - BRUSH && Math.min(from.y, to.y) < top + radius + BRUSH)
        crumble(caps.get(element), Math.tanh(pointer.vx / 800) * 320, from === to ? -60 : -240, isTouched)
    }
  }

  watchGone(context, selector, ({ element }) => crumble(caps.get(element), 0, 90, () => true))
  join(createCapWork(context, selector, caps))

  return (dt) => {
    const inView = boxes(selector)
    for (let index = 0; index < pool.count; index++) {
      const flake = pool.at(index)
      const box = flake.traits.gravity === options.gravity && boxHit(flake, 0, dt, inView)
      // It falls on in front of the element, or there would be no snow on the page below.
      if (box) addFlake(caps.get(box.element)!, flake.x)
    }
    walkPath(context, brush)
    for (const tap of taps) brush(tap, tap)
    return false
  }
}

/** Snowfall that builds a cap on the top edge of each match. */
export const snowdrift = /* @__PURE__ */ definePreset<WindySettings & { selector?: string }>(
  { selector: { kind: 'selector' }, density: DENSITY, wind: WIND },
  ({ selector = USUAL_LEDGES, ...settings }) => ({
    ...fallingSnow(
      settings,
      ambient(['snowdrift', selector], (context) => gather(selector, context)),
    ),
    parts: [boxesPart],
  }),
)
