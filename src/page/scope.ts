export type View = Window & typeof globalThis

/** Everything that one effect attaches to a page, so that it can all be undone at once. */
export interface Scope {
  /** The window of the wrapper, which in a frame is not ours. */
  view: View
  /** The element that holds the effect; none when that is the page. */
  wrapper: HTMLElement | undefined
  /** Listens for space-separated event types: passively, and in the capture phase, ahead of `stopPropagation`. */
  listen<E extends Event>(target: EventTarget | undefined, types: string, handler: (event: E) => void): void
  /** Watches the wrapper, if there is one. Test environments lack the observers, and go without. */
  observe<E>(
    Observer:
      (new (callback: (entries: E[]) => void) => Pick<ResizeObserver, 'observe' | 'disconnect'>) | undefined,
    callback: (entries: E[]) => void,
  ): void
  onClose(undo: () => void): void
  close(): void
}

export function createScope(element: HTMLElement = document.documentElement): Scope {
  const undos: (() => void)[] = []
  const wrapper = element === element.ownerDocument.documentElement ? undefined : element
  return {
    view: (element.ownerDocument.defaultView ?? window) as View,
    wrapper,
    listen(target, types, handler) {
      for (const type of types.split(' ')) {
        target?.addEventListener?.(type, handler as EventListener, { capture: true, passive: true })
        undos.push(() => target?.removeEventListener?.(type, handler as EventListener, true))
      }
    },
    observe(Observer, callback) {
      if (!wrapper || !Observer) return
      const observer = new Observer(callback)
      observer.observe(wrapper)
      undos.push(() => observer.disconnect())
    },
    onClose: (undo) => undos.push(undo),
    close: () => undos.splice(0).forEach((undo) => undo()),
  }
}

/** The parent as rendered: through slots, and out of shadow roots. */
export function renderedParent(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host
}
