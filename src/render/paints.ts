import { listOf } from '../basics/list-of'
import type { Rgba } from '../basics/rgba'
import type { Particle } from '../particles/particle'
import type { Palette } from '../particles/traits'

/** All that colours one particle at one moment: a fill with its outline and halo. */
export interface Paint {
  fill: Rgba
  stroke: Rgba
  fillCss: string
  strokeCss: string
  /** The fill of the side that is turned from the light. */
  shadedCss: string
  glow: number
  /** Its light adds to what is already painted. */
  additive: boolean
  /** Equal for paints that look the same. */
  key: string
  /** Kept here by a pixel buffer, since a lookup for each particle would show in a crowd. */
  profile: Profile | undefined
}

/** A paint across a circle, from the centre outwards, at one pixel ratio. */
export interface Profile {
  /** For each step, premultiplied and packed as a pixel. */
  colors: Int32Array
  /** The steps before the first that is not opaque. */
  solidSteps: number
  ratio: number
}

/** A palette, once the page has said what its colours come to. */
export interface PaintSet {
  paints: Paint[]
  palette: Palette
}

/** Shades of a palette that blends. A life gets a new one each frame or two. */
const BLEND_STEPS = 64
/** Brightness of an automatic outline against its fill. */
const OUTLINE_SHADE = 0.68
/** The share of black on the back of a tumbling particle. */
export const SHADE = 0.26
/** In a blend, the shades between two particles that never age. */
const KEPT_SHADE_STEP = 8

/** The radius of a circle's halo, in radii of the circle. */
export function haloReach(glow: number): number {
  return 1 + 3 * glow
}

/** The opacity of a halo at a share of its width, from its inner edge. */
export function haloOpacity(share: number): number {
  return share < 1 ? 0.5 * (1 - share) ** 2.2 : 0
}

/** Mixes with premultiplied alpha, as CSS does, so that a blend to `transparent` does not turn grey. */
function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const alpha = from[3] + (to[3] - from[3]) * share
  const weight = (to[3] * share) / alpha || 0
  return from.map((value, channel) => (channel < 3 ? value + (to[channel] - value) * weight : alpha))
}

function darken(color: Rgba, brightness: number): Rgba {
  return color.map((value, channel) => (channel < 3 ? value * brightness : value))
}

/** Shades from the first colour to the last, or for a drift round to the first again. */
function shadesOf(fills: readonly Rgba[], blend: Palette['blend']): readonly Rgba[] {
  if (blend === 'none' || fills.length === 1) return fills
  const steps = blend === 'life' ? BLEND_STEPS : Math.max(BLEND_STEPS * 2, fills.length)
  return listOf(steps, (step) => {
    const position =
      blend === 'life' ? (step / (steps - 1)) * (fills.length - 1) : (step / steps) * fills.length
    return mix(fills[Math.floor(position)], fills[Math.ceil(position) % fills.length], position % 1)
  })
}

/** The CSS colours that `createPaintSet` needs resolved: the outline's, then the fills. */
export function colorsOf({ strokeColor, colors }: Palette): string[] {
  return [strokeColor === 'auto' || strokeColor === 'none' ? 'transparent' : strokeColor, ...colors]
}

export function createPaintSet(
  palette: Palette,
  [outline, ...fills]: readonly Rgba[],
  onDark: boolean,
): PaintSet {
  const { strokeColor, blend, glow } = palette
  const paints = shadesOf(fills, blend).map((fill): Paint => {
    const stroke = strokeColor === 'auto' ? darken(fill, OUTLINE_SHADE) : outline
    const fillCss = `rgba(${fill})`
    const strokeCss = `rgba(${stroke})`
    // On a light page, light that adds up would bleach the particles away.
    return {
      fill,
      stroke,
      fillCss,
      strokeCss,
      shadedCss: `rgba(${darken(fill, 1 - SHADE)})`,
      glow,
      additive: glow > 0 && onDark,
      key: fillCss + strokeCss + glow,
      profile: undefined,
    }
  })
  return { paints, palette }
}

/** The paint that a particle has now. A `coarse` one is among every other shade, which halves the sprites of a blend. */
export function paintOf(particle: Particle, { paints, palette }: PaintSet, coarse: boolean): Paint {
  let index = particle.color
  if (palette.blend === 'none') return paints[(index >>> 0) % paints.length]
  if (palette.blend === 'drift') index *= paints.length / palette.colors.length
  else if (particle.lifespan === Infinity) index *= KEPT_SHADE_STEP
  else index = (particle.age / particle.lifespan) * paints.length
  const shade = (index >>> 0) % paints.length
  return paints[coarse ? shade & ~1 : shade]
}
