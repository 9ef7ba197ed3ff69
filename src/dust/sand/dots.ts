import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { createSheet, toggleSheet } from '../../page/sheets'
import { impose } from '../hiding/impose'

/** Share of the pitch that a dot fills. */
const DOT = '86%'

/**
 * Shows the matches of a selector as a lattice of dots, until the result is called. A rule does that, so it also
 * holds for matches that come later, and costs no frame. Any mask of the page's own outranks it.
 */
export function showDots({ view, wrapper }: Scope, selector: string, pitch: number): () => void {
  const lattice = `radial-gradient(closest-side,#000 calc(${DOT} - .4px),#0000 calc(${DOT} + .4px)) 0 0/${pitch}px ${pitch}px`
  // Inside a wrapper the lattice is inherited from it, so that matches elsewhere have none.
  const variable = `--bubble-effect-dots-${Math.random().toString(36).slice(2)}`
  const mask = wrapper ? `var(${variable})` : lattice
  const sheet = createSheet(
    view,
    `@layer{@media not print{:not(*){-webkit-mask:${mask};mask:${mask};mask-clip:no-clip}}}`,
  )
  const [layer] = sheet.cssRules as unknown as CSSGroupingRule[]
  const rule = (layer.cssRules[0] as CSSGroupingRule).cssRules[0] as CSSStyleRule
  const root = wrapper ? (native(wrapper).getRootNode() as Document) : view.document
  rule.selectorText = `:where(${selector})`
  const lift = wrapper && impose(wrapper, { [variable]: lattice })
  toggleSheet(root, sheet, true)
  return () => {
    lift?.()
    toggleSheet(root, sheet, false)
  }
}
