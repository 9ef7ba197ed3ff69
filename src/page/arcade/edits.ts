import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { lineageOf } from '../dom'
import { createSheet, toggleSheet } from '../sheets'

/** Changes to a page, which `undo` takes back, the last one first. */
export interface Edits {
  /** It is also taken back from copies of the element, such as a rewrite of `innerHTML` makes. */
  attribute(element: Element, name: string, value?: string): void
  /** Styles the tree that holds `node` by a sheet, so that no `style` attribute is touched. */
  sheet(node: Node, css: string): CSSStyleSheet
  onUndo(undo: () => void): void
  undo(): void
}

/** The attribute in which an element, and so each copy of it, keeps the page's own value of another, as JSON. */
const backupAttributeOf = (name: string): string => `data-bubbles-own-${name}`

function restore(element: Element, name: string): void {
  const target = native(element)
  const note = target.getAttribute(backupAttributeOf(name))
  if (note === null) return
  const own = JSON.parse(note) as string | null
  if (own === null) target.removeAttribute(name)
  else target.setAttribute(name, own)
  target.removeAttribute(backupAttributeOf(name))
}

export function createEdits(view: View): Edits {
  const undos: (() => void)[] = []
  /** For each tree, the names of the attributes whose copies will be looked for. */
  const edited = new Map<Node, string[]>()
  return {
    attribute(element, name, value = '') {
      const target = native(element)
      const root = target.getRootNode() as Document
      const names = edited.get(root) ?? []
      if (!names.includes(name)) {
        edited.set(root, [...names, name])
        undos.unshift(() =>
          native(root)
            .querySelectorAll(`[${backupAttributeOf(name)}]`)
            .forEach((copy) => restore(copy, name)),
        )
      }
      target.setAttribute(backupAttributeOf(name), JSON.stringify(target.getAttribute(name)))
      target.setAttribute(name, value)
      undos.unshift(() => restore(element, name))
    },
    sheet(node, css) {
      const root = native(node).getRootNode() as Document
      const sheet = createSheet(view, css)
      toggleSheet(root, sheet, true)
      undos.unshift(() => toggleSheet(root, sheet, false))
      return sheet
    },
    onUndo: (undo) => undos.unshift(undo),
    undo() {
      edited.clear()
      for (const undo of undos.splice(0)) undo()
    },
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
