import { createViewScope, type Scope, type View } from './scope'

interface Station<News> {
  listeners: Set<(news: News) => void>
  scope: Scope
}

/** Starts to hear the news of a window, or of `source` in it. The result stops that. */
export type Subscribe<News> = (view: View, listener: (news: News) => void, source?: EventTarget) => () => void

/**
 * One set of listeners and observers for each window, however many effects it has. `open` runs for
 * the first subscriber, and what it has attached to the scope is undone after the last.
 */
export function broadcast<News = void>(
  open: (scope: Scope, tell: (news: News) => void, source: EventTarget) => void,
): Subscribe<News> {
  const stations = new WeakMap<EventTarget, Station<News>>()
  return (view, listener, source = view) => {
    // By its document, for a frame keeps its window's identity when it loads another page.
    const key = source === view ? view.document : source
    const station = stations.get(key) ?? { listeners: new Set(), scope: createViewScope(view) }
    const { listeners, scope } = station
    const tell = (news: News): void => {
      for (const each of [...listeners]) if (listeners.has(each)) each(news)
    }
    if (!stations.has(key)) open(scope, tell, source)
    stations.set(key, station)
    listeners.add(listener)
    return () => {
      if (!listeners.delete(listener) || listeners.size) return
      stations.delete(key)
      scope.close()
    }
  }
}
