// The hot loops, on premultiplied pixels of four bytes. `| 0` keeps them in 32-bit integers.
import { OFFSET_MASK, STEP_SHIFT, type Stamp } from './stamps'

/** Multiplies the four bytes of a pixel, two at a time, by `factor` / 256. */
function fade(pixel: number, factor: number): number {
  return (
    ((Math.imul(pixel & 0xff00ff, factor) >> 8) & 0xff00ff) |
    (Math.imul((pixel >> 8) & 0xff00ff, factor) & 0xff00ff00)
  )
}

/** Holds each of two sums of bytes, which lie 16 bits apart, to 255. */
function saturate(sums: number): number {
  return (sums | (0x1000100 - ((sums >> 8) & 0x10001))) & 0xff00ff
}

/** Lays a stamp over the pixels. `opacity` is from 0 to 256. */
export function blendStamp(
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

/** Adds a stamp's light to the pixels, as the canvas's `lighter` does. */
export function addStamp(
  pixels: Int32Array,
  base: number,
  stamp: Stamp,
  profile: Int32Array,
  opacity: number,
): void {
  for (let index = 0, { length } = stamp; index < length; index++) {
    const entry = stamp[index]
    const at = (base + (entry & OFFSET_MASK)) | 0
    const color = fade(profile[entry >> STEP_SHIFT], opacity)
    const under = pixels[at]
    const redAndBlue = saturate((color & 0xff00ff) + (under & 0xff00ff))
    const greenAndAlpha = saturate(((color >> 8) & 0xff00ff) + ((under >> 8) & 0xff00ff))
    pixels[at] = redAndBlue | (greenAndAlpha << 8)
  }
}

/** `ImageData` wants plain colour. Only the translucent pixels differ. */
export function unpremultiply(pixels: Int32Array, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const pixel = pixels[at]
    if (pixel && pixel >> 24 !== -1) {
      pixels[at] = fade(pixel & 0xffffff, (0xff00 / (pixel >>> 24)) | 0) | (pixel & 0xff000000)
    }
  }
}
