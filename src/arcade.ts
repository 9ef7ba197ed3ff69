import { cubicInOut } from './actions/curves'
import { tween } from './actions/leaves'
import { Scheduler } from './actions/scheduler'
import { ease } from './actions/timing'
import { BubbleEffect } from './bubble-effect'
import { checkOption } from './options/check'
import { cancelTick, requestTick } from './page/frame-loop'
import { lift } from './page/lift'
import { createScope } from './page/scope'

const ZOOM_SECONDS = 0.45

let current: { element: Element; restore: () => void } | undefined

/**
 * Scales an element up to fill the window, centred and keeping its aspect. Escape, a click beside
 * it, or the function that is returned restores the page. One element at a time: another takes over.
 */
export function arcade(element: Element | string): () => void {
  const scope = createScope(checkOption('element', element) as HTMLElement)
  const { view, wrapper, listen, onClose, close } = scope
  if (!wrapper?.offsetWidth || !wrapper.offsetHeight) {
    throw new TypeError('bubble-effect: arcade needs a visible element inside the page')
  }
  if (current?.element === wrapper) return current.restore
  current?.restore()
  current = { element: wrapper, restore: close }

  const { offsetWidth: width, offsetHeight: height } = wrapper
  const start = wrapper.getBoundingClientRect()
  const lifted = lift(scope)
  const zoom = { progress: 0 }
  const scheduler = new Scheduler()
  const still = view.matchMedia('(prefers-reduced-motion: reduce)').matches
  scheduler.run(zoom, ease(tween(still ? 0 : ZOOM_SECONDS, { progress: 1 }), cubicInOut))

  // No observer reports a transform, and particles that stand still must be repainted at the new scale.
  const repaintEffects = (): void => BubbleEffect.instances.forEach((effect) => effect.update({}))

  const tick = (dt: number): void => {
    scheduler.update(dt)
    const room = lifted.backdrop.getBoundingClientRect()
    const fit = Math.min(room.width / width, room.height / height)
    const between = (from: number, to: number): number => from + (to - from) * zoom.progress
    const x = between(start.x, room.x + (room.width - width * fit) / 2)
    const y = between(start.y, room.y + (room.height - height * fit) / 2)
    lifted.place(x, y, between(start.width / width, fit), zoom.progress)
    if (scheduler.idle) repaintEffects()
    else requestTick(tick)
  }

  // Not passive: this Escape must not also close a dialog around the element.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    event.preventDefault()
    close()
  }
  view.addEventListener('keydown', onKey, true)
  listen(lifted.backdrop, 'click', close)
  listen(view, 'resize', () => requestTick(tick))
  // A router may remove or hide the element, and the backdrop must not outlive it.
  scope.observe(view.ResizeObserver, () => wrapper.offsetWidth || close())
  onClose(() => {
    view.removeEventListener('keydown', onKey, true)
    current = undefined
    cancelTick(tick)
    repaintEffects()
  })
  tick(0)
  return close
}
