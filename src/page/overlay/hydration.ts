// A framework that hydrates a server's markup takes an overlay in it for a mismatch, and replaces the DOM.
import { native } from '../../basics/native'
import { lineageOf } from '../dom'

/** Where frameworks put their apps. */
const APP_ROOTS =
  '#root,#app,#__next,#__nuxt,#___gatsby,astro-island,[data-server-rendered],[ng-server-context]'

/** Whether the running code is a tag's, which may be ahead of the page's app. An app's own code comes after its markup. */
export function isAheadOfApp(document: Document): boolean {
  return !!native(document).currentScript || native(document).readyState === 'loading'
}

/** Whether an element does something to its content that an overlay outside it cannot copy, or only a frame late. */
function altersContent(element: Element, depth: number): boolean {
  const { filter, maskImage, clipPath, overflow, borderRadius, position, zIndex } = getComputedStyle(element)
  const clips = /auto|scroll/.test(overflow) || (overflow !== 'visible' && borderRadius !== '0px')
  const hasEffect = [filter, maskImage, clipPath].some((value) => value && value !== 'none')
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
 * Whether an overlay must keep out of its wrapper's markup, which no app has taken over yet. It does under an app's
 * root or among a server's comments. One that `isEarly` also does wherever it would look the same from outside.
 */
export function mustStayOutside(wrapper: Element, isEarly: boolean, hasOwnLevel: boolean): boolean {
  const lineage = lineageOf(wrapper)
  // React marks each element that it has taken over, and Vue the root of its app.
  const isTaken =
    /__reactFiber/.test(`${Object.keys(wrapper)}`) || lineage.some((element) => '__vue_app__' in element)
  if (isTaken || native(wrapper).shadowRoot) return false
  const hasComments = [...native(wrapper).childNodes].some(
    ({ nodeValue, nodeType }) => nodeType === 8 && /^[$[ ]$/.test(nodeValue!),
  )
  if (!isEarly) return hasComments
  return (
    hasComments ||
    !!native(wrapper).closest(APP_ROOTS) ||
    !(hasOwnLevel || lineage.slice(0, -2).some(altersContent))
  )
}
