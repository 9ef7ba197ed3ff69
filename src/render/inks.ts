import type { Particle } from '../particles/particle'
import type { Ink, Rgba } from '../particles/style'

/** Shades over a life that blends through its colours: a new one each frame or two. */
const BLEND_STEPS = 64
/** Brightness of an automatic outline against its fill. */
const OUTLINE_SHADE = 0.68

function toCss(color: Rgba): string {
  return `rgba(${color})`
}

/** Mixes with premultiplied alpha, as CSS does, so that a blend to `transparent` does not turn grey. */
function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const alpha = from[3] + (to[3] - from[3]) * share
  const weight = (to[3] * share) / alpha || 0
  return from.map((value, channel) => (channel < 3 ? value + (to[channel] - value) * weight : alpha))
}

/** Pairs each fill with `stroke`, or without one with a darker shade of itself. */
export function createInks(fills: Rgba[], stroke: Rgba | undefined, blends: boolean | undefined): Ink[] {
  const last = fills.length - 1
  const blended = (_: unknown, step: number): Rgba => {
    const position = (step / (BLEND_STEPS - 1)) * last
    return mix(fills[Math.floor(position)], fills[Math.ceil(position)], position % 1)
  }
  return (blends && last ? Array.from({ length: BLEND_STEPS }, blended) : fills).map((fill) => {
    const outline = stroke ?? fill.map((value, channel) => (channel < 3 ? value * OUTLINE_SHADE : value))
    return { fill, stroke: outline, fillCss: toCss(fill), strokeCss: toCss(outline) }
  })
}

/** The ink that a particle has now. One that never ages keeps a place of its own in a blend. */
export function inkOf({ style: { inks, blends }, age, lifespan, color }: Particle): Ink {
  const index = !blends ? color : lifespan < Infinity ? (age / lifespan) * inks.length : color * 8
  return inks[(index >>> 0) % inks.length]
}
