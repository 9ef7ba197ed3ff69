import { clamp } from '../../basics/clamp'
import { hashAt } from '../../particles/random'
import type { Anchor } from '../look/anchor'
import type { Picture } from '../paint/picture'
import { isInAny } from '../place/boxes'
import { mix, wave } from './motes'
import type { Pair, Spot } from './pairs'
import type { PixelCanvas } from './pixel-canvas'

/** Shares of the duration by which a mote sets out late: for being on the right, and by chance. */
const STAGGER = 0.32
const JITTER = 0.08
/** CSS pixels by which the stream sways at most, and the size of a mote halfway. */
const SWAY = 24
const FINE = 1.45

/** One end of a stream. Motes that are caught in the air have no picture. */
export interface End {
  anchor: Anchor
  picture?: Picture
}

/** The motes between two looks. */
export interface Stream {
  pairs: Pair[]
  from: End
  to: Required<End>
  /** Makes each stream sway in its own way. */
  phase: number
}

/** Visits each mote at `progress`, from 0 to 1. One that is at rest comes with its end, and in that end's pixels. */
export function eachMote(
  { pairs, from, to, phase }: Stream,
  progress: number,
  visit: (spot: Spot, restsAt?: End) => void,
): void {
  const { ratio } = to.picture
  const [fromX, fromY] = [from.anchor.moved.x * ratio, from.anchor.moved.y * ratio]
  const [toX, toY] = [to.anchor.moved.x * ratio, to.anchor.moved.y * ratio]
  const sway = Math.min(SWAY * ratio, 0.4 * Math.max(to.picture.height, from.picture?.height ?? 0))
  // Motes in the air must not hang there, so they all go on at once.
  const [stagger, jitter] = from.picture ? [STAGGER, JITTER] : [0, 0]
  const spot = { x: 0, y: 0, size: 0, color: 0 }

  for (let index = 0; index < pairs.length; index++) {
    const { from: start, to: end, halfway, rank } = pairs[index]
    const bits = hashAt(1, index)
    const chance = (bits & 1023) / 1024
    const share = (progress - stagger * clamp(rank, 0, 1) - jitter * chance) / (1 - stagger - jitter)
    if (share >= 1 || (share <= 0 && from.picture)) {
      visit(share >= 1 ? end : start, share >= 1 ? to : from)
      continue
    }
    const eased = from.picture ? share * share * (3 - 2 * share) : share * (2 - share)
    const lift = 4 * eased * (1 - eased)
    const x = start.x + fromX + (end.x + toX - start.x - fromX) * eased
    const y = start.y + fromY + (end.y + toY - start.y - fromY) * eased
    // In lengths of the sway, so that an icon curls as a headline does.
    const [across, down] = [(start.x + end.x) / sway, (start.y + end.y) / sway]
    const stray = 0.5 * chance * chance * chance + 0.06
    const swayX =
      0.6 * wave(down / 13 + phase + eased / 2) +
      0.2 * wave(across / 7 - eased) +
      stray * wave((bits >> 10) / 512)
    const swayY =
      0.8 * wave(across / 11 + phase + eased / 2) +
      0.25 * wave(across / 4 + down / 6 + eased) +
      stray * wave((bits >> 10) / 512 + 0.5)
    const whole = start.size + (end.size - start.size) * eased
    const alpha = (start.color >>> 24) + ((end.color >>> 24) - (start.color >>> 24)) * eased
    const color =
      eased < 0.5
        ? mix(start.color, halfway, (eased * 512) | 0)
        : mix(halfway, end.color, (eased * 512 - 256) | 0)
    spot.x = Math.round(x + sway * lift * swayX)
    spot.y = Math.round(y + sway * lift * swayY)
    // Motes pile up and leave holes, so a fine one swells as it leaves. Chance rounds its size, which keeps the mean.
    const size = whole + (Math.max(FINE * ratio, 0.85 * whole) - whole) * Math.min(3 * lift, 1)
    spot.size = Math.floor(size + ((bits >> 20) & 1023) / 1024)
    spot.color = color | (alpha << 24)
    visit(spot)
  }
}

/** A mote at rest is its own square of the picture, so both ends are crisp. */
export function drawStream(canvas: PixelCanvas, stream: Stream, progress: number): void {
  const { ratio } = canvas
  eachMote(stream, progress, ({ x, y, size, color }, restsAt) => {
    if (!restsAt) return canvas.speck(x, y, size, color)
    const { anchor, picture } = restsAt as Required<End>
    const [left, top] = [Math.round(x + anchor.moved.x * ratio), Math.round(y + anchor.moved.y * ratio)]
    if (picture.isRough || (anchor.seen && !isInAny(anchor.seen, left / ratio, top / ratio))) return
    canvas.copy(picture, x - picture.left, y - picture.top, size, left, top)
  })
}

/** Where the motes are now, from left to right, in the pixels of the stream's far end. */
export function catchMotes(stream: Stream, progress: number): Spot[] {
  const { anchor, picture } = stream.to
  const spots: Spot[] = []
  eachMote(stream, progress, (spot, restsAt) => {
    const at = (axis: 'x' | 'y'): number =>
      spot[axis] + ((restsAt?.anchor.moved[axis] ?? 0) - anchor.moved[axis]) * picture.ratio
    spots.push({ ...spot, x: at('x'), y: at('y') })
  })
  return spots.sort((a, b) => a.x - b.x)
}
