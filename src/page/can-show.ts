import type { View } from '../basics/scope'

/** Whether anything can be seen here. In jsdom and happy-dom, or a browser that is too old, effects run unseen. */
export function canShow(view: View): boolean {
  return !!view.HTMLElement.prototype.togglePopover && !!view.Path2D
}
