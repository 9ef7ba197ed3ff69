import { cubicInOut } from './actions/curves'
import { clamp } from './basics/clamp'
import { native } from './basics/native'
import { createScope } from './basics/scope'
import { outsideZone } from './basics/zone'
import { BubbleEffect } from './bubble-effect'
import { checkOption } from './options/check'
import { createShowcase } from './page/arcade/showcase'
import { canShow } from './page/can-show'

const ZOOM_MILLISECONDS = 450

let current: { element: Element; restore: () => void } | undefined

/** No observer reports a transform, and particles that stand still must be repainted at the new scale. */
function repaintEffects(): void {
  for (const effect of BubbleEffect.instances) effect.update({})
}

/**
 * Scales an element up to fill its window, as a modal dialog. The close button, Escape, a click beside
 * it, or the function that is returned restores the page. One element at a time: another takes over.
 * `closeLabel` is what screen readers call the button, by default "Close".
 */
export function arcade(element: Element | string, options?: { closeLabel?: string }): () => void {
  const scope = createScope(checkOption('element', element) as HTMLElement)
  const { view, wrapper, listen, onClose, close } = scope
  if (!wrapper || !native(wrapper).offsetWidth || !native(wrapper).offsetHeight) {
    throw new TypeError('bubble-effect: arcade needs a visible element inside the page')
  }
  if (current?.element === wrapper) return current.restore
  current?.restore()
  // An element in full screen fills the window already.
  if (!canShow(view) || native(wrapper).matches(':fullscreen')) return close
  current = { element: wrapper, restore: close }

  const showcase = createShowcase(scope, options?.closeLabel)
  const began = view.performance.now()
  const still = view.matchMedia('(prefers-reduced-motion: reduce)').matches
  let request = 0

  const draw = (): void => {
    view.cancelAnimationFrame(request)
    // The page's own handlers for the popover or the focus may have closed it.
    if (current?.restore !== close) return
    const progress = still ? 1 : clamp((view.performance.now() - began) / ZOOM_MILLISECONDS, 0, 1)
    const shown = showcase.show(cubicInOut(progress))
    if (shown && progress === 1) repaintEffects()
    else request = outsideZone(() => view.requestAnimationFrame(draw))
  }
  const refit = (): void => {
    showcase.refit()
    draw()
  }

  listen(view, 'resize', refit)
  // Pinching in is left to magnify; pinching out again must not leave the element in a corner.
  const viewport = view.visualViewport!
  let magnification = viewport.scale
  listen(viewport, 'resize', () => {
    if (viewport.scale < magnification) refit()
    magnification = viewport.scale
  })
  onClose(() => {
    if (current?.restore === close) current = undefined
    view.cancelAnimationFrame(request)
    repaintEffects()
  })
  draw()
  return close
}
