import { native } from '../../basics/native'
import type { Styles } from './copy'

// Computed styles do not quite give the page's layout back. Each function here mends one way in which they fall short.

const FLOW = /^(block|list-item)$/

/** Pixels from the top of the page to an element, whatever transforms do. */
function layoutTop(element: Element | null): number {
  if (!element) return 0
  const { offsetTop, offsetParent } = native(element as HTMLElement)
  return offsetTop + (offsetParent ? native(offsetParent).clientTop + layoutTop(offsetParent) : 0)
}

function layoutBottom(element: Element): number {
  return layoutTop(element) + native(element as HTMLElement).offsetHeight
}

/** A child's margin that lay outside the root on the page would lie inside it in the copy. */
export function dropEscapedMargin(element: Element, root: Element, styles: Styles): void {
  if (
    parseFloat(styles['margin-top']) > 0 &&
    FLOW.test(styles.display) &&
    layoutTop(element) === layoutTop(root)
  )
    styles['margin-top'] = '0px'
}

/** With a height in pixels, a block would keep its last child's margin in, and what follows would move up. */
export function freeHeight(element: Element, styles: Styles): void {
  const last = native(element).lastElementChild
  const isOpenBelow =
    last &&
    FLOW.test(styles.display) &&
    styles['overflow-y'] === 'visible' &&
    Math.abs(layoutBottom(last) - layoutBottom(element)) <= 1 &&
    getComputedStyle(last).position === 'static'
  // A table's would count its caption twice, and a cell's its collapsed borders. The rows have theirs.
  if (isOpenBelow || /^table(-cell)?$/.test(styles.display)) styles.height = 'auto'
}

/** Engines may give 0 for a margin that is `auto`, above all in a grid. */
export function keepAutoMargins(element: Element, styles: Styles, parent?: Styles): void {
  if (styles.display === 'inline' || /absolute|fixed/.test(styles.position)) return
  const computed = native(element).computedStyleMap?.()
  const { parentElement } = native(element)
  if (!computed && parentElement && parent?.display.endsWith('grid')) {
    const gap =
      native(parentElement).getBoundingClientRect().right - native(element).getBoundingClientRect().right
    if (Math.abs(gap - parseFloat(parent['padding-right']) - parseFloat(parent['border-right-width'])) < 1)
      styles['justify-self'] = 'end'
  }
  for (const side of ['left', 'right', 'top', 'bottom']) {
    const name = `margin-${side}`
    if (styles[name] === '0px' && `${computed?.get(name)}` === 'auto') styles[name] = 'auto'
  }
}

/** A width is rounded as it is read, so a label that just fits would wrap, or end in an ellipsis. */
export function keepOnOneLine(element: Element, styles: Styles): void {
  if (styles.display === 'inline') return
  const range = new Range()
  range.selectNodeContents(element)
  const lines = [...range.getClientRects()]
  const isOneLine = lines.every(({ top, bottom, height }) => {
    const middle = lines[0].top + lines[0].height / 2
    return !height || (top < middle && bottom > middle && top + height / 2 < lines[0].bottom)
  })
  // Older engines know only the shorthand.
  if (isOneLine) styles['text-wrap-mode'] = styles['text-wrap'] = 'nowrap'
  if (native(element).scrollWidth <= native(element).clientWidth) styles['text-overflow'] = 'clip'
}

/** Clamped text needs a `display` that computes to another. */
export function keepLineClamp(styles: Styles): void {
  if (parseInt(styles['-webkit-line-clamp']) && styles['-webkit-box-orient'] === 'vertical') {
    if (styles.display === 'flow-root') styles.display = '-webkit-box'
    if (styles.display === 'inline-block') styles.display = '-webkit-inline-box'
  }
}

/** Where the containing blocks of positioned elements are, in pixels from the corner of the root's padding. */
export type Origins = Partial<Record<string, { x: number; y: number }>>

/** An element that is placed by something outside the copy is placed by the copy's root instead. */
export function placeFromRoot(styles: Styles, origins: Origins): void {
  const origin = origins[styles.position]
  if (!origin) return
  styles.left = `${parseFloat(styles.left) + origin.x}px`
  styles.top = `${parseFloat(styles.top) + origin.y}px`
  styles.right = styles.bottom = 'auto'
}

/**
 * A copy cannot be scrolled. This turns a scroller's styles into those of its frame, and gives those of a sheet
 * that holds its content and is moved by as much as it was scrolled.
 */
export function unscroll(element: Element, styles: Styles): Styles | undefined {
  if (styles['overflow-y'] === 'visible') return
  const own = native(element as HTMLElement)
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = own
  const [barWidth, barHeight] = [
    own.offsetWidth - clientWidth - 2 * own.clientLeft,
    own.offsetHeight - clientHeight - 2 * own.clientTop,
  ]
  const hasBar = (axis: string, size: number): boolean => size > 5 && /auto|scroll/.test(styles[axis])
  for (const [axis, bar, size] of [
    ['overflow-y', barWidth, 'width'],
    ['overflow-x', barHeight, 'height'],
  ] as const) {
    if (hasBar(axis, bar) && styles['box-sizing'] === 'content-box') {
      const padding = size === 'width' ? ['left', 'right'] : ['top', 'bottom']
      const inside = padding.reduce((rest, side) => rest - parseFloat(styles[`padding-${side}`]), 0)
      styles[size] = `${(size === 'width' ? clientWidth : clientHeight) + inside + bar}px`
    }
    if (styles[axis] !== 'clip') styles[axis] = hasBar(axis, bar) ? 'scroll' : 'hidden'
  }
  if (!scrollLeft && !scrollTop) return
  const sheet: Styles = { ...styles }
  for (const name in sheet) if (OF_THE_FRAME.test(name)) sheet[name] = 'initial'
  if (styles.position === 'static') styles.position = 'relative'
  return {
    ...sheet,
    position: 'absolute',
    'box-sizing': 'border-box',
    left: `${-scrollLeft}px`,
    // A reversed column counts from its end.
    top: `${scrollTop < 0 ? clientHeight - scrollHeight - scrollTop : -scrollTop}px`,
    width: `${/flex|grid/.test(styles.display) ? scrollWidth : clientWidth}px`,
    height: `${scrollHeight}px`,
  }
}

/** What the frame of a scroller has, and its content must not have a second time. */
const OF_THE_FRAME =
  /^(background|border-(top|right|bottom|left|image)|margin|overflow-[xy]|outline|box-shadow|opacity|(backdrop-)?filter|(-webkit-)?mask|clip|transform|translate|rotate|scale|zoom|right|bottom|grid-(row|column)-)/
