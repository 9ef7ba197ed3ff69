// A framework that hydrates a server's markup takes an overlay in it for a mismatch, and replaces the DOM.
import { native } from '../../basics/native'
import { lineageOf } from '../dom'

/** Where frameworks put their apps. */
const APP_ROOTS =
  '#root,#app,#__next,#__nuxt,#___gatsby,astro-island,[data-server-rendered],[ng-server-context]'

/** Wrappers that were looked up, by a tag for one. Unlike an element that an app hands over, they may not be its own yet. */
const lookedUp = new WeakSet<Element>()

export function noteLookedUp(wrapper: Element): void {
  lookedUp.add(wrapper)
}

/** Whether an effect comes from a stranger to the app that may hydrate its wrapper. An app's own code comes after its markup. */
export function comesFromStranger(wrapper: Element): boolean {
  const { currentScript, readyState } = native(native(wrapper).ownerDocument)
  return lookedUp.has(wrapper) || !!currentScript || readyState === 'loading'
}

/** Whatever the framework, a server marks its boundaries with comments that hold no word: `$`, `&`, `[`, a space. */
function hasMarkers(element: Element): boolean {
  return [...native(element).childNodes].some(
    (node) => native(node).nodeType === 8 && /^\W{1,2}$/.test(node.nodeValue!),
  )
}

function isAppRoot(element: Element): boolean {
  return /__reactContainer|__vue_app__/.test(`${Object.keys(element)}`)
}

/** React marks each element that it has taken over. A shadow root is no part of the markup. */
function isSafeInside(wrapper: Element): boolean {
  return !!native(wrapper).shadowRoot || /__reactFiber/.test(`${Object.keys(wrapper)}`)
}

/** Whether an app has mounted round a wrapper, and may yet hydrate it. This is cheap enough for every frame. */
export function isInMountedApp(wrapper: Element): boolean {
  return !isSafeInside(wrapper) && lineageOf(wrapper).some(isAppRoot)
}

/** Whether an element does something to its content that an overlay outside it cannot copy, or only a frame late. */
function altersContent(element: Element, depth: number): boolean {
  // Chrome has masks without the prefix only from 120.
  const { filter, webkitMaskImage, clipPath, overflow, borderRadius, position, zIndex } =
    getComputedStyle(element)
  const clips = /auto|scroll/.test(overflow) || (overflow !== 'visible' && borderRadius !== '0px')
  const hasEffect = [filter, webkitMaskImage, clipPath].some((value) => value && value !== 'none')
  return (
    hasEffect ||
    position === 'sticky' ||
    (depth > 0 && (clips || zIndex !== 'auto')) ||
    mayBeCoveredBySibling(element)
  )
}

/** A later sibling that is out of the flow may cover an element, but with no z-index would lie under the end of the page. */
function mayBeCoveredBySibling(element: Element): boolean {
  const next = native(element).nextElementSibling
  const style = next && getComputedStyle(next)
  return (
    !!style &&
    style.zIndex === 'auto' &&
    (/absolute|fixed/.test(style.position) || parseFloat(style.marginTop) < 0)
  )
}

/**
 * Whether an overlay must keep out of its wrapper's markup. A stranger's never enters unless it would look wrong from
 * outside, and then only on a page that shows no sign of an app there. That an app has mounted proves nothing, since
 * any part of it may hydrate later.
 */
export function mustStayOutside(wrapper: Element, isStranger: boolean, hasOwnLevel: boolean): boolean {
  if (isSafeInside(wrapper)) return false
  const lineage = lineageOf(wrapper)
  if (!isStranger) return hasMarkers(wrapper) && !lineage.some((element) => '__vue_app__' in element)
  const needsInside = hasOwnLevel || lineage.slice(0, -2).some(altersContent)
  return (
    !needsInside ||
    !!native(wrapper).closest(APP_ROOTS) ||
    lineage.some((element) => isAppRoot(element) || hasMarkers(element))
  )
}
