import { native } from './native'
import { addListener } from './zone'

export type View = Window & typeof globalThis

/** Everything that one effect attaches to a page, so that it can all be undone at once. */
export interface Scope {
  /** The window of the wrapper, which in a frame or popup is not ours. */
  view: View
  /** The element that holds the effect; none when that is the page. */
  wrapper: HTMLElement | undefined
  /** Listens for space-separated event types: passively, and in the capture phase, ahead of `stopPropagation`. */
  listen<E extends Event>(
    target: EventTarget | null | undefined,
    types: string,
    handler: (event: E) => void,
  ): void
  onClose(undo: () => void): void
  close(): void
}

export function viewOf(element: Element): View {
  const { ownerDocument } = native(element)
  // In a test runner, the global `window` with its mocks is not the document's own.
  return ((ownerDocument !== document && native(ownerDocument).defaultView) || window) as View
}

export function createViewScope(view: View, wrapper?: HTMLElement): Scope {
  const undos: (() => void)[] = []
  return {
    view,
    wrapper,
    listen(target, types, handler) {
      if (!target) return
      for (const type of types.split(' ')) {
        undos.push(addListener(target, type, handler, { capture: true, passive: true }))
      }
    },
    onClose: (undo) => undos.push(undo),
    close: () => undos.splice(0).forEach((undo) => undo()),
  }
}

/** The root element, or none, stands for its page. */
export function createScope(element: HTMLElement = native(document).documentElement): Scope {
  const isPage = element === native(native(element).ownerDocument).documentElement
  return createViewScope(viewOf(element), isPage ? undefined : element)
}
