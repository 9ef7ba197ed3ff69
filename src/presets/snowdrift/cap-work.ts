import { contains, overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Matrix } from '../../basics/space'
import { roofsOver } from '../../behaviors/ledges'
import { lineageOf } from '../../page/dom'
import type { LayoutReads } from '../../page/frame-loop'
import { ancestryOf } from '../../page/geometry/ancestry'
import { rectsToClient } from '../../page/geometry/client-box'
import { multiply, transformBox } from '../../page/geometry/matrix'
import { appendToPage } from '../../page/overlay/append-to-page'
import { createOverlayNodes, removeOverlay, type OverlayNodes } from '../../page/overlay/nodes'
import { inheritedZoom } from '../../page/overlay/zoom'
import type { BehaviorContext } from '../../simulation/behavior'
import type { PageBox, PageWork } from '../../simulation/page-work'
import { fitCap, FULL_SKY, lyingOn, type Cap } from './cap'
import { createCapNode, type CapPlace } from './cap-node'
import { createCoverSearch, type CoverSearch } from './cover-search'
import { coverBoxes, type Edge } from './covers'
import { readTextNear } from './text-near'

/** A cap, with what was last read for it. */
export interface PlacedCap extends Cap {
  /** The frame in which the text and the boxes round it are read again. */
  due: number
  /** The radius of an ancestor that rounds its corners off, as a card does with its picture. */
  outerRadius: number
  /** Where it and the page were in the viewport. */
  corner?: string
  top?: number
  /** None while it cannot be seen. */
  place?: CapPlace
  edge: Edge
  show?: ReturnType<typeof createCapNode>
}

/** Frames between two fittings of a cap, and the caps that are fitted in one frame. */
const FIT_EVERY = 45
const MOST_FITS = 3
/** Pixels round a top edge in which text matters. */
const BAND = 20

const widthOf = ({ left, right }: Box): number => right - left

/** Keeps a cap for each match, in `caps`, and shows those that are in view. */
export function createCapWork(
  { boxes, options, pool }: BehaviorContext,
  selector: string,
  caps: WeakMap<Element, PlacedCap>,
): PageWork {
  let inView: PlacedCap[] = []
  let shown: PlacedCap[] = []
  let nodes: OverlayNodes | undefined
  let zoomCss = ''
  let frame = 0
  let search: CoverSearch | undefined

  /** Cuts what covers a cap out of it. What has opened or closed may have text, too. */
  function cutHoles(cap: PlacedCap, toWrapper: Matrix, reads: LayoutReads): void {
    const toCap = { ...toWrapper, e: toWrapper.e - cap.box.left, f: toWrapper.f - cap.box.top }
    const holes = coverBoxes(cap.edge, reads).map((cover) => ({
      ...transformBox(toCap, cover),
      radius: cover.radius,
    }))
    if (holes.length !== cap.place!.holes.length) cap.due = 0
    cap.place!.holes = holes
  }

  function capOf(box: PageBox): PlacedCap {
    const cap = caps.get(box.element) ?? {
      box,
      depths: [],
      room: [],
      overhang: 0,
      change: 0,
      due: 0,
      outerRadius: 0,
      edge: { element: box.element, box, covers: [] },
    }
    if (box.topLayer !== cap.box.topLayer || Math.abs(widthOf(box) - widthOf(cap.box)) > 1) cap.due = 0
    cap.box = { ...box, radius: Math.min(Math.max(box.radius, cap.outerRadius), widthOf(box) / 2) }
    caps.set(box.element, cap)
    return cap
  }

  return {
    read({ view }, { toClient, toWrapper, zoom }) {
      const reads: LayoutReads = {}
      let fits = 0
      frame++
      inView = boxes(selector).map(capOf)
      // While the page is being parsed, its end is still amid the markup.
      if (inView.length && view.document.readyState !== 'loading') nodes ??= createOverlayNodes(view)
      if (!nodes?.host.isConnected) return
      const origin = nodes.anchor.getBoundingClientRect()
      for (const cap of inView) {
        const { box } = cap
        const { left, top, right } = (cap.edge.box = transformBox(toClient, box))
        const corner = `${[left, top, origin.x, origin.y]}`
        const isDue = cap.due <= frame && fits++ < MOST_FITS
        if (!isDue && corner === cap.corner) continue
        const [own, ...outer] = lineageOf(box.element).map((element) => ancestryOf(element, reads))
        if (isDue) {
          const toBoxes = multiply(toWrapper, rectsToClient(box.element, zoom))
          const band = { ...box, top: box.top - BAND, bottom: box.top + BAND }
          const texts = readTextNear(box).map((rect) => transformBox(toBoxes, rect))
          const clipper = top - own.clip.top < 2 && outer.find(({ style }) => style.overflow !== 'visible')
          fitCap(
            cap,
            roofsOver(box, boxes(selector), FULL_SKY),
            texts.filter((text) => overlaps(text, band)),
          )
          cap.outerRadius = clipper ? parseFloat(clipper.style.borderTopLeftRadius) : 0
          // However many are in view, each gets its turn.
          cap.due = frame + Math.max(FIT_EVERY, inView.length / MOST_FITS)
        }
        const isSeen = own.opacity && contains(own.clip, left + 2, top + 2) && right - 2 < own.clip.right
        const isStuck = top === cap.top && [own, ...outer].some(({ style }) => style.position === 'sticky')
        const isFixed = own.pinned || isStuck || !!own.topLayer
        const [x, y] = isFixed ? [left, top] : [left - origin.x, top - origin.y]
        cap.corner = corner
        cap.top = top
        const css = `position:${isFixed ? 'fixed' : 'absolute'};z-index:${own.level ?? 0};transform:matrix(${[toClient.a, 0, 0, toClient.d, x, y]});`
        const dialog = own.topLayer && JSON.stringify(native(own.topLayer).getBoundingClientRect())
        // It is about to be raised over everything, the dialog's close button too.
        if (isSeen && dialog !== cap.place?.dialog) search?.hurry()
        cap.place = isSeen ? { css, dialog, holes: cap.place?.holes ?? [] } : undefined
      }
      search ??= createCoverSearch(view)
      search.advance(
        shown.map(({ edge }) => edge),
        reads,
      )
      for (const cap of inView) if (cap.place) cutHoles(cap, toWrapper, reads)
    },
    write() {
      if (nodes && !nodes.host.isConnected) {
        appendToPage(nodes, false)
        // Without a zoom of their own, their pixels are the viewport's.
        nodes.anchor.style.cssText = zoomCss = `zoom:${1 / inheritedZoom(nodes)}`
      }
      const [color] = options.colors
      // After a stop, the caps fade with the last flakes.
      const look = `opacity:${options.opacity * Math.min(pool.count / 8, 1)};${zoomCss}`
      const next = inView.filter((cap) => cap.place && lyingOn(cap).some(Boolean))
      for (const cap of shown) if (!next.includes(cap)) cap.show!()
      for (const cap of (shown = next)) {
        cap.show ??= createCapNode(nodes!.host.shadowRoot!, cap)
        cap.show(cap.place, look, color.includes('currentColor') ? '' : color)
      }
    },
    rest(cause) {
      if (cause === 'ended') search?.close()
      if (nodes && (cause === 'concealed' || cause === 'ended')) removeOverlay(nodes)
    },
  }
}
