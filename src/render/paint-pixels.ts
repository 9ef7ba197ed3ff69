import type { Particle } from '../particles/particle'
import type { Ink } from '../particles/style'
import { inkOf } from './inks'
import { createProfile, createStamp, OFFSET_BIAS, OFFSET_MASK, STEP_SHIFT, type Stamp } from './stamps'
import type { Box } from './surface'

/** Device pixels from its centre that a circle may reach, outline included, to be painted this way. */
export const LARGEST_REACH = 20
/** Device pixels around the buffer, so that a circle on its edge needs no clipping. */
const MARGIN = 2 * LARGEST_REACH + 4

/** Paints small circles into a buffer. That has no price per circle to speak of, but all of it must be uploaded. */
export interface PixelBuffer {
  width: number
  height: number
  ratio: number
  paint(particle: Particle, origin: Box): void
  /** Shows what has been painted, and clears the buffer. */
  flush(context: CanvasRenderingContext2D): void
}

export function createPixelBuffer(width: number, height: number, ratio: number): PixelBuffer {
  const stride = width + 2 * MARGIN
  const image = new ImageData(stride, height + 2 * MARGIN)
  const pixels = new Int32Array(image.data.buffer)
  const stamps: Stamp[] = new Array(LARGEST_REACH * 8 * 16)
  const profiles = new WeakMap<Ink, Int32Array>()
  let lastInk: Ink
  let profile: Int32Array

  return {
    width,
    height,
    ratio,
    paint(particle, origin) {
      const ink = inkOf(particle)
      if (ink !== lastInk)
        profiles.set((lastInk = ink), (profile = profiles.get(ink) ?? createProfile(ink, ratio)))
      // Positions go by quarters of a device pixel, from its centre, and radii by eighths: too fine to see a step.
      const x = ((particle.x * ratio - origin.left + MARGIN) * 4 - 1.5) | 0
      const y = ((particle.y * ratio - origin.top + MARGIN) * 4 - 1.5) | 0
      const radius = (Math.abs(particle.size * particle.scale) * ratio * 4 + 0.5) | 0
      const stamp = (stamps[radius * 16 + (y & 3) * 4 + (x & 3)] ??= createStamp(
        (x & 3) / 4,
        (y & 3) / 4,
        radius / 8,
        ratio,
        stride,
      ))
      blendStamp(
        pixels,
        (y >> 2) * stride + (x >> 2) - OFFSET_BIAS,
        stamp,
        profile,
        (Math.min(particle.opacity, 1) * 256) | 0,
      )
    },
    flush(context) {
      unpremultiply(pixels)
      context.putImageData(image, -MARGIN, -MARGIN)
      pixels.fill(0)
    },
  }
}

/** Multiplies the four bytes of a pixel, two at a time, by `factor` / 256. */
function fade(pixel: number, factor: number): number {
  return (
    ((Math.imul(pixel & 0xff00ff, factor) >> 8) & 0xff00ff) |
    (Math.imul((pixel >> 8) & 0xff00ff, factor) & 0xff00ff00)
  )
}

/** The hot loop, in premultiplied colour. `| 0` keeps it in 32-bit integers. `opacity` is from 0 to 256. */
function blendStamp(
  pixels: Int32Array,
  base: number,
  stamp: Stamp,
  profile: Int32Array,
  opacity: number,
): void {
  const { length } = stamp
  let index = 0
  // From the centre outwards, solid pixels need no blending.
  for (; opacity === 256 && index < length; index++) {
    const entry = stamp[index]
    const color = profile[entry >> STEP_SHIFT]
    if (color >> 24 !== -1) break
    pixels[(base + (entry & OFFSET_MASK)) | 0] = color
  }
  for (; index < length; index++) {
    const entry = stamp[index]
    const at = (base + (entry & OFFSET_MASK)) | 0
    const color = opacity < 256 ? fade(profile[entry >> STEP_SHIFT], opacity) : profile[entry >> STEP_SHIFT]
    pixels[at] = (color + fade(pixels[at], 256 - (color >>> 24))) | 0
  }
}

/** `ImageData` wants plain colour. Only the translucent pixels differ. */
function unpremultiply(pixels: Int32Array): void {
  for (let at = 0, { length } = pixels; at < length; at++) {
    const pixel = pixels[at]
    if (pixel && pixel >> 24 !== -1)
      pixels[at] = fade(pixel & 0xffffff, (0xff00 / (pixel >>> 24)) | 0) | (pixel & 0xff000000)
  }
}
