import { native } from '../basics/native'
import type { View } from '../basics/scope'

export function createSheet(view: View, rules: string): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet()
  sheet.replaceSync(rules)
  return sheet
}

/** Adds a sheet to those that a document or shadow root has adopted, or takes it from them. */
export function toggleSheet(root: Document | ShadowRoot, sheet: CSSStyleSheet, isOn: boolean): void {
  const others = [...native(root).adoptedStyleSheets].filter((other) => other !== sheet)
  root.adoptedStyleSheets = isOn ? [...others, sheet] : others
}
