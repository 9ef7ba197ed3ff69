import { intersect, isEmpty, overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { viewOf } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'
import type { Copy } from '../copy/copy'
import { takeCopy } from '../copy/take-copy'
import { unveiled } from '../hiding/veil'
import { paintCopy } from '../paint/paint-copy'
import { createEasel, readPicture, type Easel, type Picture } from '../paint/picture'
import { sketch } from '../paint/sketch'
import { grow, subtract } from '../place/boxes'
import { carriersOf, clipOf, paintedAncestorsOf, windowBoxOf } from '../place/containing'
import { findCovers } from '../place/covers'
import { turnsOf } from '../place/placement'
import { rectOf } from '../place/rect'
import { createAnchor, type Anchor } from './anchor'
import { afterEntrance, isAnimated } from './arrival'
import { noteBackdrop } from './backdrop'

/** CSS pixels round an element that are taken too: for a badge on its corner or the tail of a letter, and at most for a shadow. */
const OVERHANG = 16
const LONGEST_SHADOW = 72
/** Ems beside a list's item that hold its bullet or number. */
const MARKER = 2.5

/** What the visitor saw of an element at one moment. It needs nothing more of the element. */
export interface Look {
  /** The part of the viewport that it covers, and the parts of that in which it was seen. */
  box: Box
  seen: Box[]
  /** Something lies over a part of it. A clip or mask on the real element could lift that above the cover. */
  isCovered: boolean
  /** Nothing where only a wash of colour could be taken. */
  copy: Copy | undefined
  /** What its picture is painted on. */
  easel: Easel
  /** It is painted at the first call, and comes a few frames later. */
  picture(): Promise<Picture>
  /** The colour behind it. */
  backdrop(): number
  anchor: Anchor
}

export interface LookOptions {
  /** Pixels of its picture to each CSS pixel. */
  ratio: number
  /** The element is only now coming into view, and may have an entrance of its own. */
  isArriving?: boolean
  /** Its details cannot be trusted, so only its colours are taken. */
  isWash?: boolean
}

/** An element's box, with room for its shadow, its bullet and for what overflows it. */
function inkBoxOf(element: Element): Box {
  const own = native(element)
  const rect = rectOf(element)
  const { boxShadow, textShadow, filter, overflow, display, listStyleType, fontSize } =
    getComputedStyle(element)
  const shadows = `${boxShadow},${textShadow},${filter}`.match(/(-?[\d.]+px ?)+/g) ?? []
  const reachOf = (lengths: string): number => {
    const [x, y = 2 * x, blur = 0, spread = 0] = lengths.trim().split(' ').map(parseFloat)
    return Math.max(Math.abs(x), Math.abs(y)) + blur + spread
  }
  const marker = display === 'list-item' && listStyleType !== 'none' ? MARKER * parseFloat(fontSize) : 0
  const box = grow(rect, Math.min(Math.max(OVERHANG, marker, ...shadows.map(reachOf)), LONGEST_SHADOW))
  if (overflow !== 'visible' || !own.clientWidth) return box
  return {
    ...box,
    right: box.right + own.scrollWidth - own.clientWidth,
    bottom: box.bottom + own.scrollHeight - own.clientHeight,
  }
}

/** Whether an element is not shown at all, for its own or an ancestor's sake. */
function isUnseen(element: Element, isFadingIn: (element: Element) => boolean): boolean {
  const isClear = (each: Element): boolean => getComputedStyle(each).opacity === '0' && !isFadingIn(each)
  const folds = (each: Element): boolean =>
    getComputedStyle(each).contentVisibility === 'hidden' ||
    (native(each).matches('details:not([open])') && !native(each).querySelector('summary')?.contains(element))
  const ancestors = paintedAncestorsOf(element)
  return [element, ...ancestors].some(isClear) || ancestors.some(folds) || turnsOf(element).facesAway
}

/** The part of the viewport in which an element is not cut off. Nothing if none of it is in view. */
export function visibleBoxOf(element: Element): Box | undefined {
  const rect = rectOf(element)
  const clip = isEmpty(rect) ? undefined : clipOf(carriersOf(element), windowBoxOf(element))
  return clip && overlaps(rect, clip) && !isEmpty(clip) ? intersect(inkBoxOf(element), clip) : undefined
}

function readLook(element: Element, { ratio, isArriving, isWash }: LookOptions): Look | undefined {
  const isFadingIn = (each: Element): boolean => !!isArriving && isAnimated(each)
  const box = visibleBoxOf(element)
  if (!box || isUnseen(element, isFadingIn)) return
  const covers = findCovers(element, box)
  const seen = subtract([box], covers)
  if (!seen.length) return
  const view = viewOf(element)
  const easel = createEasel(box, ratio)
  const copy = isWash ? undefined : takeCopy(element, box, ratio, isFadingIn)
  if (!copy) sketch(easel.context, element, box, 'wash')
  let picture: Promise<Picture> | undefined

  async function paint(): Promise<Picture> {
    const quality = copy ? await paintCopy(copy, view, easel, box!) : { isRough: true, unreadable: [] }
    for (const { left, top, right, bottom } of subtract([grow(box!, 1)], seen))
      easel.context.clearRect(left, top, right - left, bottom - top)
    return { ...readPicture(easel), ...quality }
  }

  return {
    box,
    seen,
    isCovered: covers.length > 0,
    copy,
    easel,
    // After the caller's own work, which need not wait for it.
    picture: () => (picture ??= outsideZone(() => Promise.resolve().then(paint))),
    backdrop: noteBackdrop(element),
    anchor: createAnchor(element, box),
  }
}

/** Takes an element's look at once, so that it may change or go in the next line. Nothing if none of it is seen. */
export function takeLook(element: Element, options: LookOptions): Look | undefined {
  const read = (): Look | undefined => readLook(element, options)
  return unveiled(element, () => (options.isArriving ? afterEntrance(element, read) : read()))
}
