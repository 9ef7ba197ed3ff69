import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { addListener, createMutationObserver } from '../../basics/zone'
import { lineageOf, matches } from '../dom'
import type { Edits } from './edits'
import { backgroundOf, type Shell } from './shell'

export function isOnTop(element: Element): boolean {
  return native(element).matches(':modal,:popover-open')
}

/** Closes the scope on Escape, on a click beside the element, and when the element or its page goes. */
export function listenForExits(scope: Scope, { host }: Shell, edits: Edits): void {
  const { view, listen, close } = scope
  const element = scope.wrapper!
  const own = native(element)
  const lineage = lineageOf(element)
  const wasOnTop = isOnTop(element)

  // The event ends here, or it would also close a dialog or follow a link around the element.
  const exitOn = <E extends Event>(
    target: EventTarget,
    type: string,
    applies: (event: E) => boolean,
  ): void => {
    const handler = (event: Event): void => {
      if (!applies(event as E)) return
      event.preventDefault()
      event.stopPropagation()
      close()
    }
    edits.onUndo(addListener(target, type, handler, { capture: true }))
  }
  // A dialog or menu that has opened above the element takes the first Escape.
  const isAbove = (node: Element): boolean =>
    !lineage.includes(node) && matches(node, ':modal') && !host.shadowRoot!.contains(node)
  exitOn<KeyboardEvent>(
    view,
    'keydown',
    (event) =>
      event.key === 'Escape' &&
      !event.isComposing &&
      !(event.composedPath() as Element[]).some(isAbove) &&
      !own.querySelector(':is(:modal,:popover-open):not([popover=manual])'),
  )
  // The second half of the double click or tap that opened it lands here, also after the zoom: reduced motion has none.
  exitOn<MouseEvent>(host, 'click', ({ detail }) => detail !== 2)
  // A modal dialog gets the clicks on its own backdrop.
  exitOn<MouseEvent>(own, 'click', ({ target, detail, clientX: x, clientY: y }) => {
    const { left, top, right, bottom } = own.getBoundingClientRect()
    return wasOnTop && target === element && detail > 0 && (x < left || x > right || y < top || y > bottom)
  })
  // Turbo would keep a copy of the inert page.
  listen(view, 'pagehide turbo:before-cache turbolinks:before-cache', close)
  // A router may remove or hide the element, and the backdrop must not outlive it.
  const sizes = new view.ResizeObserver(() => own.offsetWidth || close())
  sizes.observe(element)
  scope.onClose(() => sizes.disconnect())
  // A rewrite of the markup around it, or a router that morphs the page, takes the dialog away.
  const removals = createMutationObserver(() => host.isConnected || close())
  removals.observe(own.getRootNode(), { childList: true, subtree: true })
  edits.onUndo(() => removals.disconnect())
}

/** Keeps the mat in the page's colours, as classes, attributes, sheets and the system's scheme change them. */
export function followTheme({ view, wrapper, listen }: Scope, mat: HTMLElement, edits: Edits): void {
  const lineage = lineageOf(wrapper)
  const { head } = native(view.document)
  const paint = (): void => {
    // Under an opaque element it would only show as a fringe.
    const opaque = view.getComputedStyle(lineage[0]).backgroundColor.startsWith('rgb(')
    mat.style.background = opaque ? '' : backgroundOf(view, lineage.slice(1))
  }
  const observer = createMutationObserver(paint)
  for (const member of lineage) observer.observe(member, { attributes: true })
  if (head) observer.observe(head, { attributes: true, childList: true, characterData: true, subtree: true })
  edits.onUndo(() => observer.disconnect())
  listen(view.matchMedia('(prefers-color-scheme: dark)'), 'change', paint)
  listen(native(view.document), 'load change transitionend', paint)
  paint()
}
