import { native } from '../../basics/native'
import { lineageOf } from '../dom'
import type { View } from '../scope'

/** Changes to a page, which `undo` takes back, the last one first. */
export interface Edits {
  attribute(element: Element, name: string, value?: string): void
  /** Styles the tree that holds `node` by a sheet, so that no `style` attribute is touched. */
  sheet(node: Node, css: string): CSSStyleSheet
  onUndo(undo: () => void): void
  undo(): void
}

export function createEdits(view: View): Edits {
  const undos: (() => void)[] = []
  return {
    attribute(element, name, value = '') {
      const target = native(element)
      const own = target.getAttribute(name)
      target.setAttribute(name, value)
      undos.unshift(() => (own === null ? target.removeAttribute(name) : target.setAttribute(name, own)))
    },
    sheet(node, css) {
      const root = native(node).getRootNode() as Document
      const sheet = new view.CSSStyleSheet()
      sheet.replaceSync(css)
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
      undos.unshift(
        () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)),
      )
      return sheet
    },
    onUndo: (undo) => undos.unshift(undo),
    undo: () => undos.splice(0).forEach((undo) => undo()),
  }
}

/** Declarations, separated by semicolons, made to outrank the page's. */
export function important(css: string): string {
  return `${css};`.replace(/;/g, '!important;')
}

/** A transform to a point of the viewport. CSS zoom multiplies an element's own lengths, its transform's too. */
export function transformTo(view: View, element: Element, x: number, y: number, scale: number): string {
  let zoom = 1
  for (const member of lineageOf(element)) zoom *= Number(view.getComputedStyle(member).zoom) || 1
  return `translate(${x / zoom}px,${y / zoom}px) scale(${scale / zoom})`
}
