import type { Box } from '../../basics/box'
import { clamp } from '../../basics/clamp'
import { hashAt } from '../../particles/random'
import type { Picture } from '../paint/picture'
import { isInAny } from '../place/boxes'
import type { Front } from './front'
import type { PixelCanvas } from './pixel-canvas'

/** Seconds from the passing of the front until the last mote has gone. */
export const LONGEST_FLIGHT = 1.5
/** Seconds that a mote may cling on behind the front, which makes the edge crumble. */
const LONGEST_CLING = 0.16
/** Seconds for which a mote that has come loose is still its square of the picture, with all the detail. */
const SHARD_TIME = 0.04
/** CSS pixels a second², along the heading and upwards. */
const WIND = 210
const LIFT = 170
/** A colour whose channels differ from the backdrop's by less than this in all would make dust that is not seen. */
const FAINT = 110
const HUE_GAIN = 8
/** CSS pixels to each side over which a faint colour must go on to count as a surface. Faint text may be a spoiler. */
const SURFACE = 7

/** One moment of a cloud of dust. */
export interface Moment {
  picture: Picture
  front: Front
  /** The colour behind the element. */
  backdrop: number
  /** The picture's pixels that the front has travelled. It goes on growing after the front is across. */
  travelled: number
  /** Seconds of a mote's flight for each of those pixels. */
  pace: number
  /** Where the picture's corner is now, on the canvas. */
  left: number
  top: number
  /** Where in the window it is not cut off or covered, if it has moved. */
  seen: Box[] | undefined
}

/** Close to a sine whose period is 2, and several times quicker. */
export function wave(at: number): number {
  // The overflow of 16 bits wraps it to between -1 and 1.
  const phase = (((at * 32768) << 16) >> 16) / 32768
  return 4 * phase * (1 - Math.abs(phase))
}

function channel(color: number, shift: number): number {
  return (color >> shift) & 255
}

function channelGap(first: number, second: number, shift: number): number {
  return Math.abs(channel(first, shift) - channel(second, shift))
}

/** A tone that stands out on the backdrop, with the hue of a pale colour made strong. */
function shadeOf(color: number, backdrop: number): number {
  const grey = backdrop & 0x8000 ? 0x603c30 : 0xe0c8bc
  const mean = (channel(color, 0) + channel(color, 8) + channel(color, 16)) / 3
  const tinted = (shift: number): number =>
    clamp(channel(grey, shift) + HUE_GAIN * (channel(color, shift) - mean), 0, 255) << shift
  return tinted(0) | tinted(8) | tinted(16)
}

/** `from` with `share` of 256 parts of `to` mixed in, and no alpha. */
export function mix(from: number, to: number, share: number): number {
  const rest = 256 - share
  const redAndBlue = (((from & 0xff00ff) * rest + (to & 0xff00ff) * share) >>> 8) & 0xff00ff
  return redAndBlue | ((((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8) & 0xff00)
}

function isAmidInk(pixels: Int32Array, index: number, offsets: number[]): boolean {
  for (const offset of offsets) if (!pixels[index + offset] || !pixels[index - offset]) return false
  return true
}

/**
 * Draws a mote for each square of the picture that is `cell` pixels wide. A mote keeps no state: its place follows
 * from its square and its age. So the flight is the same at any frame rate, and can be played backwards.
 */
export function drawMotes(canvas: PixelCanvas, moment: Moment, cell: number): void {
  const { picture, front, backdrop, travelled, pace, left, top, seen } = moment
  const { pixels, width, height, ratio } = picture
  const [dx, dy] = front.heading
  const { lags } = front
  // Kept from mote to mote, since a surface has one colour.
  let shaded = 0
  let shade = 0
  const largest = Math.max(Math.min(cell, 2 * ratio), 0.8 * ratio)
  const aside = Math.round(SURFACE * ratio)
  const around = [aside, aside * width, aside * (width + 1), aside * (width - 1)]
  // The squares overlap what is still whole a little, so that no seam shows.
  const seam = -(cell + ratio) * pace

  for (let row = 0; row < height; row += cell) {
    for (let column = 0; column < width; column += cell) {
      const along = dx ? (dx > 0 ? column : width - column) : dy > 0 ? row : height - row
      const passed = (travelled - along - lags[dx ? row : column]) * pace
      if (passed > LONGEST_FLIGHT || passed < seam) continue
      if (seen && !isInAny(seen, (left + column) / ratio, (top + row) / ratio)) continue
      const index = row * width + column
      // Where the look is see-through, the overlap would show as a darker line.
      if (passed < 0 && pixels[index] >>> 24 < 255) continue
      const bits = hashAt(0, index)
      const first = (bits & 1023) / 1024
      const age = passed - LONGEST_CLING * first * first
      if (age <= 0) {
        canvas.copy(picture, column, row, cell, left + column, top + row)
        continue
      }

      // Any pixel of its square, or thin lines would be lost or doubled.
      let color =
        pixels[
          index +
            Math.min(((bits >> 7) & 255) % cell, width - 1 - column) +
            Math.min(((bits >> 15) & 255) % cell, height - 1 - row) * width
        ]
      let alpha = color >>> 24
      const isShard = age < SHARD_TIME
      if (!alpha && !isShard) continue
      const second = ((bits >> 10) & 1023) / 1024
      const third = (bits >> 20) / 1024
      const gap =
        channelGap(color, backdrop, 0) + channelGap(color, backdrop, 8) + channelGap(color, backdrop, 16)
      const isFaint = gap < FAINT
      // Most of a plain surface is soon gone, which leaves the words and buttons to be seen.
      const life =
        (LONGEST_FLIGHT - LONGEST_CLING) * (isFaint ? 0.15 + 0.8 * third * third : 0.5 + 0.5 * third)
      const spent = age / life
      if (spent >= 1) continue
      const isSurface = isFaint && isAmidInk(pixels, index, around)
      if (isSurface && color !== shaded) shade = shadeOf((shaded = color), backdrop)
      if (isSurface) color = mix(color, shade, (Math.min(age * 8, 1) * (24 + 100 * third)) | 0)
      alpha *= (1 - spent * spent * spent) * (isFaint ? 0.8 : 1)

      const homeX = (picture.left + column) / ratio
      const homeY = (picture.top + row) / ratio
      const fall = age * (0.1 + age * (0.42 + 0.16 * second))
      const scatter = age * 34 * first * first * first
      let x = homeX + dx * WIND * fall + scatter * wave(second * 64)
      let y = homeY + (dy ? dy * (WIND + LIFT) : -LIFT) * fall + scatter * wave(second * 64 + 0.5)

      const swirl = (age * age) / (age + 0.25)
      // This one squeezes some bands together and thins the rest, which makes wisps.
      y += 19 * swirl * wave(homeY / 27 + homeX / 75 + wave(homeX / 59) / 2)
      // Each shear bends what the last has bent, which draws them out into curls.
      x += 42 * swirl * wave(y / 83 + homeX / 310)
      y += 46 * swirl * wave(x / 97 + passed / 2)
      x += 17 * swirl * wave(y / 31 + x / 120)
      y += 15 * swirl * wave(x / 37)

      const canvasX = Math.round(x * ratio) - picture.left + left
      const canvasY = Math.round(y * ratio) - picture.top + top
      const size = Math.max(cell * (1 - 6 * age), largest * (isFaint ? 0.6 - spent / 2 : 1 - 0.8 * spent))
      if (isShard) canvas.copy(picture, column, row, cell, canvasX, canvasY)
      else canvas.speck(canvasX, canvasY, Math.ceil(size), (color & 0xffffff) | (alpha << 24))
    }
  }
}
