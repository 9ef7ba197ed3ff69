import { clamp } from '../../basics/clamp'
import { listOf } from '../../basics/list-of'
import { haloOpacity, haloReach, type Paint, type Profile } from '../paints'

/** Steps of a crisp circle's profile per device pixel, and of a glowing one's in all. */
const EDGE_STEPS = 16
const GLOW_STEPS = 128
/** The last steps of a halo are too faint to see, and have the most pixels. */
const FAINT_STEPS = 1
/** Where in a pixel a glowing circle is sampled. Motes are too small for the distance of their edge to tell. */
const SAMPLES = [-0.375, -0.125, 0.125, 0.375]

/** The pixels of a circle, whatever its colour. */
export interface Stamp {
  /** Each is packed as its offset in a buffer and its step of a profile. Sorted by step, so from the centre outwards. */
  entries: Int32Array
  /** Pixels from the middle one to the furthest, across or down. */
  reach: number
  /** How many entries lie within `solidSteps` steps, as last counted. */
  solid: number
  solidSteps: number
}

export const STEP_SHIFT = 22
export const OFFSET_MASK = 0x3fffff
/** Added to an offset to keep it positive. */
export const OFFSET_BIAS = 0x200000

export interface StampOrder {
  /** How far its centre is past that of a pixel. */
  x: number
  y: number
  radius: number
  ratio: number
  glow: number
  /** Pixels in a row of the buffer. */
  stride: number
}

function edgeStep(dx: number, dy: number, { radius, ratio }: StampOrder): number | undefined {
  const step = Math.max(Math.round((Math.hypot(dx, dy) - radius + (ratio + 1) / 2) * EDGE_STEPS), 0)
  return step < (ratio + 1) * EDGE_STEPS ? step : undefined
}

function glowStep(dx: number, dy: number, { radius, glow }: StampOrder): number | undefined {
  const haloWidth = radius * (haloReach(glow) - 1)
  let light = 0
  for (const across of SAMPLES) {
    for (const down of SAMPLES) {
      const outside = Math.sqrt((dx + across) ** 2 + (dy + down) ** 2) - radius
      light += outside <= 0 ? 1 : haloOpacity(outside / haloWidth)
    }
  }
  const step = Math.round((1 - light / SAMPLES.length ** 2) * GLOW_STEPS)
  return step < GLOW_STEPS - FAINT_STEPS ? step : undefined
}

export function createStamp(order: StampOrder): Stamp {
  const { x, y, radius, ratio, glow, stride } = order
  const entries: number[] = []
  const reach = Math.ceil(glow ? radius * haloReach(glow) : radius + ratio)
  for (let row = -reach; row <= reach + 1; row++) {
    for (let column = -reach; column <= reach + 1; column++) {
      const step = (glow ? glowStep : edgeStep)(column - x, row - y, order)
      if (step !== undefined) entries.push((step << STEP_SHIFT) + row * stride + column + OFFSET_BIAS)
    }
  }
  return { entries: new Int32Array(entries).sort(), reach: reach + 1, solid: 0, solidSteps: 0 }
}

/** How many of a stamp's pixels a profile makes opaque. A loop that knows this ahead is a third faster than one that looks. */
export function solidCount(stamp: Stamp, { solidSteps }: Profile): number {
  if (stamp.solidSteps === solidSteps) return stamp.solid
  stamp.solidSteps = solidSteps
  stamp.solid = 0
  while (stamp.solid < stamp.entries.length && stamp.entries[stamp.solid] >> STEP_SHIFT < solidSteps)
    stamp.solid++
  return stamp.solid
}

export function createProfile({ fill, stroke, glow }: Paint, ratio: number): Profile {
  const cover = (inside: number): number => clamp(inside + 0.5, 0, 1)
  const layered = (filled: number, outline: number): number[] =>
    [0, 1, 2, 3].map(
      (channel) =>
        (channel < 3 ? fill[channel] : 255) * filled +
        (channel < 3 ? stroke[channel] : 255) * outline * (1 - filled),
    )
  const glowing = (step: number): number[] => layered(fill[3] * (1 - step / GLOW_STEPS), 0)
  const crisp = (step: number): number[] => {
    const outside = step / EDGE_STEPS - (ratio + 1) / 2
    const hollow = fill[3] < 1 ? cover(-ratio / 2 - outside) : 0
    return layered(fill[3] * cover(-outside), stroke[3] * (cover(ratio / 2 - outside) - hollow))
  }
  const steps = glow ? listOf(GLOW_STEPS, glowing) : listOf(Math.ceil((ratio + 1) * EDGE_STEPS), crisp)
  const colors = new Int32Array(new Uint8ClampedArray(steps.flat()).buffer)
  return { colors, solidSteps: colors.findIndex((color) => color >> 24 !== -1), ratio }
}
