import type { Particle } from '../particles/particle'
import type { Ink } from '../particles/style'
import { inkOf, mix } from './inks'
import type { Box } from './surface'

/** Entries of an edge profile per device pixel. */
const PROFILE_STEPS = 16

const profiles = new WeakMap<Ink, Int32Array>()

/**
 * The colour of a circle's pixels from just inside its outline to just outside, packed as in
 * `ImageData`. It serves every radius and sub-pixel position, so slow bubbles glide.
 */
function profileOf(ink: Ink, ratio: number): Int32Array {
  const length = Math.ceil((ratio + 1) * PROFILE_STEPS) + 1
  let profile = profiles.get(ink)
  if (profile?.length !== length) profiles.set(ink, (profile = createProfile(ink, ratio, length)))
  return profile
}

function createProfile({ fill, stroke }: Ink, ratio: number, length: number): Int32Array {
  const cover = (inside: number): number => Math.min(Math.max(inside + 0.5, 0), 1)
  const entries = Array.from({ length }, (_, index) => {
    const outside = index / PROFILE_STEPS - (ratio + 1) / 2
    const outline = stroke[3] * (cover(ratio / 2 - outside) - cover(-ratio / 2 - outside))
    const [red, green, blue, alpha] = mix(
      [...stroke.slice(0, 3), outline],
      [...fill.slice(0, 3), 1],
      fill[3] * cover(-outside),
    )
    return [red, green, blue, alpha * 255]
  })
  return new Int32Array(Uint8ClampedArray.from(entries.flat()).buffer)
}

/**
 * Blends one circle into `pixels`, beneath what is there. Painted newest first, a crowd is mostly
 * covered already, and its pixels are skipped.
 */
export function paintByPixels(
  pixels: Int32Array,
  width: number,
  height: number,
  particle: Particle,
  origin: Box,
  ratio: number,
): void {
  const profile = profileOf(inkOf(particle), ratio)
  const last = profile.length - 1
  // Measured from pixel centres.
  const x = particle.x * ratio - origin.left - 0.5
  const y = particle.y * ratio - origin.top - 0.5
  const outer = (Math.abs(particle.size * particle.scale) * ratio + ratio + 1) / 2
  const profileStart = (outer - ratio - 1) * PROFILE_STEPS - 0.5
  const opacity = (Math.min(particle.opacity, 1) * 256) | 0
  const lastRow = Math.min(Math.floor(y + outer), height - 1) | 0

  for (let row = Math.max(Math.ceil(y - outer), 0) | 0; row <= lastRow; row++) {
    const dy2 = (row - y) * (row - y)
    const halfSpan = Math.sqrt(outer * outer - dy2)
    const lastColumn = Math.min(Math.floor(x + halfSpan), width - 1) | 0
    for (let column = Math.max(Math.ceil(x - halfSpan), 0) | 0; column <= lastColumn; column++) {
      const at = row * width + column
      const above = pixels[at]
      const aboveAlpha = above >>> 24
      if (aboveAlpha === 255) continue
      const step = (Math.sqrt((column - x) * (column - x) + dy2) * PROFILE_STEPS - profileStart) | 0
      const color = profile[Math.min(Math.max(step, 0), last)]
      const added = ((color >>> 24) * opacity * (256 - aboveAlpha)) >> 16
      const alpha = aboveAlpha + added
      // `ImageData` is not premultiplied, so colours mix by their shares of the new alpha; red and blue at once.
      const share = ((added << 8) / alpha) | 0
      const redBlue = Math.imul(above & 0xff00ff, 256 - share) + Math.imul(color & 0xff00ff, share) + 0x800080
      const green = (above & 0xff00) * (256 - share) + (color & 0xff00) * share + 0x8000
      pixels[at] = (alpha << 24) | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00)
    }
  }
}
