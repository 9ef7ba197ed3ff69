import type { Drawing } from '../flight/pixel-canvas'
import { impose } from '../hiding/impose'
import { unveiled, veil } from '../hiding/veil'
import type { Picture } from '../paint/picture'
import { textPainterOf } from '../place/containing'
import { placementOf, takesUprightMask } from '../place/placement'
import { rectOf } from '../place/rect'
import { cutGrains, fitLattice, moveGrain, pushGrains, type Grain, type Grains, type Sweep } from './grains'

/** Grains by which the band widens or narrows at once, since each new mask has the browser paint the element again. */
const BAND_STEP = 24

export interface SandStyle {
  /** CSS pixels from one dot to the next, where the grains are dots. */
  dots?: number
  /** CSS pixels from the pointer's path within which grains are pushed. */
  radius: number
}

/** One element as grains. Only the upright band in which any are away from home is drawn; the rest stays real. */
export interface Heap extends Drawing {
  grains: Grains
  /** Gives whether any grain is away from home. */
  step(dt: number, sweeps: Sweep[]): boolean
  /** Gives all of the real element back. */
  uncover(): void
}

function canMaskBand(element: Element): boolean {
  return unveiled(element, () => takesUprightMask(element)) && !textPainterOf(element)
}

export function createHeap(
  element: Element,
  picture: Picture,
  isCovered: boolean,
  { dots, radius }: SandStyle,
  random: () => number,
  earlier?: Grains,
): Heap {
  const { left, top, ratio } = picture
  const rect = rectOf(element)
  /** The element's box, in the picture's pixels. */
  const [boxLeft, boxTop] = [rect.x * ratio - left, rect.y * ratio - top]
  const [boxWidth, boxHeight] = [rect.width * ratio, rect.height * ratio]
  const lattice = fitLattice(
    picture,
    dots
      ? {
          x: Math.round(boxLeft),
          y: Math.round(boxTop),
          pitch: dots * ratio * placementOf(element).matrix.a || 1,
        }
      : { x: 0, y: 0, pitch: Math.ceil(ratio) },
  )
  const size = Math.ceil(lattice.pitch)
  const grains = cutGrains(picture, lattice, earlier, random)
  const hasBand = !isCovered && canMaskBand(element)
  /** A mask also hides what overhangs the box, such as a shadow or the tail of a letter. */
  const overhangs = ({ column, row }: Grain): boolean =>
    column < boxLeft || row < boxTop || column + size > boxLeft + boxWidth || row + size > boxTop + boxHeight
  const isAllDrawn = !hasBand || [...grains.values()].some(overhangs)
  /** The band, in the picture's columns. */
  let first = 0
  let end = 0
  let lift: (() => void) | undefined
  let mask = ''

  function uncover(): void {
    lift?.()
    lift = undefined
    mask = ''
  }

  function coverBand(): void {
    // A mask, for unlike a clip it lets clicks through.
    const at = (column: number): number => ((column - boxLeft) / boxWidth) * 100
    const maskImage = `linear-gradient(90deg,#000 ${at(first)}%,#0000 0 ${at(end)}%,#000 0)`
    if (maskImage === mask) return
    uncover()
    mask = maskImage
    lift = impose(element, { maskImage })
  }

  return {
    grains,
    step(dt, sweeps) {
      for (const sweep of sweeps) pushGrains(grains, picture, sweep, radius)
      first = Infinity
      end = 0
      for (const grain of grains.values()) {
        if (!moveGrain(grain, dt)) continue
        first = Math.min(first, grain.column)
        end = Math.max(end, grain.column + size)
      }
      const stride = BAND_STEP * size
      first = hasBand ? Math.floor(first / stride) * stride : -Infinity
      end = hasBand || !end ? Math.ceil(end / stride) * stride : Infinity
      return end > 0
    },
    claim(canvas) {
      const from = isAllDrawn ? 0 : Math.max(first, 0)
      const to = isAllDrawn ? picture.width : Math.min(end, picture.width)
      if (end) canvas.include(left + from, top, to - from, picture.height)
    },
    draw(canvas) {
      if (!end) return uncover()
      for (const grain of grains.values()) {
        const { column, row, x, y } = grain
        // One more on each side of the band, so that no seam shows.
        if ((column >= first - size && column <= end) || overhangs(grain))
          canvas.copy(picture, column, row, size, Math.round(left + column + x), Math.round(top + row + y))
      }
      if (hasBand) coverBand()
      else lift ??= veil(element)
    },
    uncover,
  }
}
