import { createViewScope, type Scope, type View } from '../basics/scope'

interface Channel<Message> {
  listeners: Set<(message: Message) => void>
  scope: Scope
}

/** Starts to hear the messages of a window, or of `source` in it. The result stops that. */
export type Subscribe<Message> = (
  view: View,
  listener: (message: Message) => void,
  source?: EventTarget,
) => () => void

/**
 * One set of listeners and observers for each window, however many effects it has. `open` runs for
 * the first subscriber, and what it has attached to the scope is undone after the last.
 */
export function broadcast<Message = void>(
  open: (scope: Scope, tell: (message: Message) => void, source: EventTarget) => void,
): Subscribe<Message> {
  const channels = new WeakMap<EventTarget, Channel<Message>>()
  return (view, listener, source = view) => {
    // By its document, for a frame keeps its window's identity when it loads another page.
    const key = source === view ? view.document : source
    const channel = channels.get(key) ?? { listeners: new Set(), scope: createViewScope(view) }
    const { listeners, scope } = channel
    const tell = (message: Message): void => {
      for (const each of [...listeners]) if (listeners.has(each)) each(message)
    }
    if (!channels.has(key)) open(scope, tell, source)
    channels.set(key, channel)
    listeners.add(listener)
    return () => {
      if (!listeners.delete(listener) || listeners.size) return
      channels.delete(key)
      scope.close()
    }
  }
}
