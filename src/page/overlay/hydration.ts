// A framework that hydrates a server's markup takes an overlay in it for a mismatch, and replaces the DOM.
import { overlaps } from '../../basics/box'
import { native } from '../../basics/native'
import { descendantsOf, lineageOf } from '../dom'
import type { LayoutReads } from '../frame-loop'
import { ancestryOf } from '../geometry/ancestry'

/** Where frameworks put their apps, and the comments that their servers leave. */
const APP_ROOTS = '#root,#app,#__next,#__nuxt,#___gatsby,[data-reactroot],[data-server-rendered],[ng-server-context]'
const SERVER_COMMENT = /^([$[ ]|\$\?)$/
const MOST_COMMENTS = 20
/** Elements that are searched for those that may cover a wrapper. */
const MOST_SEARCHED = 1000

/** Whether the running code is a tag's, which may be ahead of the page's app. An app's own code comes after its markup. */
export function isAheadOfApp(document: Document): boolean {
  return !!native(document).currentScript || native(document).readyState === 'loading'
}

/** React marks each element that it has taken over, and Vue the root of its app. */
function isHydrated(wrapper: Element): boolean {
  return Object.keys(wrapper).some((key) => key.startsWith('__reactFiber')) || lineageOf(wrapper).some((element) => '__vue_app__' in element)
}

function hasSignOfApp(wrapper: Element): boolean {
  const { ownerDocument } = native(wrapper)
  const comments = native(ownerDocument).createTreeWalker(ownerDocument, NodeFilter.SHOW_COMMENT)
  for (let seen = 0; seen < MOST_COMMENTS && comments.nextNode(); seen++)
    if (SERVER_COMMENT.test(comments.currentNode.nodeValue!)) return true
  return !!native(wrapper).closest(APP_ROOTS)
}

/** Whether an element does something to its content that an overlay outside it cannot copy, or only a frame late. */
function shapesContent(element: Element, isWrapper: boolean, reads: LayoutReads): boolean {
  const { filter, maskImage, clipPath, mixBlendMode, overflow, borderRadius, position } = ancestryOf(element, reads).style
  const { scrollHeight, clientHeight } = native(element)
  const scrolls = /auto|scroll/.test(overflow) && scrollHeight > clientHeight
  const clips = !isWrapper && overflow !== 'visible' && (borderRadius !== '0px' || scrolls)
  const hasEffect = [filter, maskImage, clipPath].some((value) => value && value !== 'none')
  return clips || hasEffect || mixBlendMode !== 'normal' || position === 'sticky'
}

/** Whether something that covers the wrapper, or may open over it, would lie under an overlay at the end of the page. */
function mayBeCovered(wrapper: Element, reads: LayoutReads): boolean {
  reads.positioned ??= descendantsOf(native(native(wrapper).ownerDocument).documentElement, MOST_SEARCHED).filter(
    (element) => /absolute|fixed|relative/.test(getComputedStyle(element).position),
  )
  const own = native(wrapper).getBoundingClientRect()
  return reads.positioned.some((element) => {
    const place = native(wrapper).compareDocumentPosition(element)
    if (element === wrapper || place & (Node.DOCUMENT_POSITION_CONTAINS | Node.DOCUMENT_POSITION_CONTAINED_BY)) return false
    const rect = native(element).getBoundingClientRect()
    if (rect.width && !overlaps(rect, own)) return false
    const { style, level = 0 } = ancestryOf(element, reads)
    const isAbove = !!(place & Node.DOCUMENT_POSITION_FOLLOWING) || Number(style.zIndex) > 0
    return isAbove && level <= (ancestryOf(wrapper, reads).level ?? 0) && (rect.width > 0 || style.position !== 'relative')
  })
}

/**
 * Whether an overlay must keep out of its wrapper's markup. One that is ahead of the app does wherever
 * there is a sign of an app, and elsewhere too unless it would look different outside.
 */
export function mustStayOutside(wrapper: Element, isEarly: boolean, hasOwnLevel: boolean, reads: LayoutReads): boolean {
  if (native(wrapper).shadowRoot) return false
  if (native(wrapper).closest('astro-island[ssr]')) return true
  if (!isEarly || isHydrated(wrapper)) return false
  if (hasSignOfApp(wrapper)) return true
  const inner = lineageOf(wrapper).slice(0, -2)
  return !hasOwnLevel && !inner.some((element) => shapesContent(element, element === wrapper, reads)) && !mayBeCovered(wrapper, reads)
}
