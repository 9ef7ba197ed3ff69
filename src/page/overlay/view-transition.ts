import type { View } from '../../basics/scope'
import { createSheet, toggleSheet } from '../sheets'
import type { OverlayNodes } from './nodes'

// Only a rule of the document can give the name, and the anchor's own variable makes it unique. A box with no size is not captured.
const RULES =
  'bubble-effect-overlay::part(live){view-transition-name:var(--name);view-transition-class:bubble-effect;width:1px;height:1px}' +
  '::view-transition-group(.bubble-effect){animation:none;z-index:2147483647;pointer-events:none}' +
  '::view-transition-new(.bubble-effect){animation:none}::view-transition-old(.bubble-effect){display:none}'

const users = new WeakMap<Document, { sheet: CSSStyleSheet; count: number }>()

function count(view: View, change: number): void {
  const { document } = view
  const user = users.get(document) ?? { sheet: createSheet(view, RULES), count: 0 }
  users.set(document, user)
  user.count += change
  if (user.count < 2) toggleSheet(document, user.sheet, user.count > 0)
}

/** Keeps an overlay live and on top of the page's view transitions, until the result is called. */
export function outliveTransitions({ view, host, anchor }: OverlayNodes): () => void {
  // Two nodes with one name would abort the page's transition, and a page may have several copies of the library.
  host.style.setProperty('--name', `bubble-effect-${Math.random().toString(36).slice(2)}`)
  anchor.part = 'live'
  count(view, 1)
  return () => {
    anchor.part = ''
    count(view, -1)
  }
}
