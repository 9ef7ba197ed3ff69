import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { addListener } from '../../basics/zone'
import { OVERLAY_TAG } from '../dom'
import { important, type Edits } from './edits'

/** Gives a function that scrolls `elements` back to where they are now. */
export function saveScroll(elements: Element[]): () => void {
  const positions = elements.map(native).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }))
  return () => {
    for (const { box, left, top } of positions) {
      if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: 'instant' })
    }
  }
}

/** Stops the page from scrolling, and on undo puts each scroller of `lineage` back where it was. */
export function holdScroll(view: View, lineage: Element[], edits: Edits): void {
  const { documentElement: root, body } = native(view.document)
  const { href } = view.location
  const scrollBack = saveScroll(lineage.slice(1))
  edits.onUndo(() => {
    // A router or a link that has gone elsewhere has scrolled on purpose.
    if (view.location.href === href && native(lineage[0]).isConnected) scrollBack()
  })

  const { overflow, paddingRight } = view.getComputedStyle(root)
  // The window takes its overflow from the body, if the root has none.
  const owner =
    body && overflow === 'visible' && view.getComputedStyle(body).overflow !== 'visible' ? 'body' : ':root'
  const width = root.offsetWidth
  const sheet = edits.sheet(root, `${owner}{${important('overflow:hidden;scrollbar-gutter:auto')}}`)
  // Padding takes the scrollbar's place, so that nothing reflows.
  const padding = parseFloat(paddingRight) + root.offsetWidth - width
  sheet.insertRule(`:root{${important(`padding-right:${padding}px;overscroll-behavior:none`)}}`)
}

/** Makes all but `lineage` and `host` inert, and on undo gives the focus back. */
export function holdFocus(view: View, lineage: Element[], host: Element, edits: Edits): void {
  let focused = native(view.document).activeElement
  while (focused && native(focused).shadowRoot?.activeElement) focused = focused.shadowRoot!.activeElement
  edits.onUndo(() => focused && native(focused as HTMLElement).focus({ preventScroll: true }))

  for (const member of lineage) {
    for (const sibling of native(native(member).parentNode!).children) {
      // A control in the element may yet open a dialog or popover, which shows above it.
      const spared = native(sibling).matches(`${OVERLAY_TAG},head,dialog:not([open]),[popover]`)
      if (sibling !== member && sibling !== host && !spared) edits.attribute(sibling, 'inert')
    }
  }
}

/** Closes the ring of Tab stops that runs from `first`, through its content, to `last`. */
export function wrapTab(first: HTMLElement, last: HTMLElement, edits: Edits): void {
  edits.attribute(first, 'tabindex', '0')
  for (const [end, other] of [
    [first, last],
    [last, first],
  ]) {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Tab' || event.composedPath()[0] !== end || event.shiftKey !== (end === first)) return
      event.preventDefault()
      native(other).focus({ preventScroll: true })
    }
    edits.onUndo(addListener(end, 'keydown', onKey))
  }
}
