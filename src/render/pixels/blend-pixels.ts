// The hot loops, on premultiplied pixels of four bytes. `| 0` keeps them in 32-bit integers.
import { OFFSET_MASK, STEP_SHIFT } from './stamps'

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

/** Lays a stamp over the pixels. `opacity` is from 0 to 256. Its first `solid` entries need no blending. */
export function blendStamp(
  pixels: Int32Array,
  base: number,
  stamp: Int32Array,
  profile: Int32Array,
  opacity: number,
  solid: number,
): void {
  const { length } = stamp
  let index = 0
  for (; index < solid; index++) {
    const entry = stamp[index]
    pixels[(base + (entry & OFFSET_MASK)) | 0] = profile[entry >> STEP_SHIFT]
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
  stamp: Int32Array,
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

/** For each alpha, the factor that undoes it. A division would cost more than all the rest. */
const UNDO_ALPHA = /* @__PURE__ */ new Int32Array(256).map((_, alpha) => 0xff00 / alpha)

/** `ImageData` wants plain colour, and only translucent pixels differ. They go by fours, of which most are blank or solid. */
export function unpremultiply(pixels: Int32Array, from: number, to: number): void {
  for (let first = from; first < to; first += 4) {
    const a = pixels[first]
    const b = pixels[first + 1]
    const c = pixels[first + 2]
    const d = pixels[first + 3]
    if (!(a | b | c | d) || (a & b & c & d) >> 24 === -1) continue
    pixels[first] = plain(a)
    pixels[first + 1] = plain(b)
    pixels[first + 2] = plain(c)
    pixels[first + 3] = plain(d)
  }
}

function plain(pixel: number): number {
  return fade(pixel & 0xffffff, UNDO_ALPHA[pixel >>> 24]) | (pixel & 0xff000000)
}
