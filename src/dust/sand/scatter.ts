import { overlaps } from '../../basics/box'
import { clamp } from '../../basics/clamp'
import { native } from '../../basics/native'
import { createViewScope, type Scope } from '../../basics/scope'
import { canShow } from '../../page/can-show'
import { transformPoint } from '../../page/geometry/matrix'
import { canReadPixels } from '../../render/readback'
import type { BehaviorContext } from '../../simulation/behavior'
import { PixelCanvas } from '../flight/pixel-canvas'
import { grow } from '../place/boxes'
import { createWindowOverlay } from '../place/overlay'
import { showDots } from './dots'
import type { Sweep } from './grains'
import type { SandStyle } from './heap'
import { createHeaps } from './heaps'

/** Whether the pointer has passed within `radius` of an element, with no dialog or menu over that. */
function isSwept(element: Element, [from, to]: Sweep, radius: number): boolean {
  const rect = native(element).getBoundingClientRect()
  const reach = radius + Math.hypot(to.x - from.x, to.y - from.y)
  if (!overlaps(grow(rect, reach), { left: to.x, top: to.y, right: to.x, bottom: to.y })) return false
  const root = element.getRootNode() as Document
  const hit = root.elementFromPoint(
    clamp(to.x, rect.left + 1, rect.right - 1),
    clamp(to.y, rect.top + 1, rect.bottom - 1),
  )
  return !!hit && (element.contains(hit) || hit.contains(element))
}

/** The step of a behaviour that scatters the matches of a selector. It has a canvas only while grains are in the air. */
export function scatter(
  selector: string,
  style: SandStyle,
  { join, strokes, pointer, random }: BehaviorContext,
): (dt: number) => boolean {
  const heaps = createHeaps(style, random)
  /** The last step's strokes. They act a frame late, once the read pass has looked at what they touch. */
  let sweeps: Sweep[] = []
  let isMoving = false
  /** Pixels to a CSS pixel: of the heaps, and what the machine has time for. */
  let ratio = 1
  let wantedRatio = 1
  /** The effect's own, and that of the canvas and its listeners. */
  let page: Scope | undefined
  let scope: Scope | undefined
  let canvas: PixelCanvas | undefined
  let hideDots: (() => void) | undefined

  function settle(): void {
    for (const heap of heaps.all()) heap.uncover()
    scope?.close()
    canvas = undefined
  }

  function rest(): void {
    settle()
    heaps.clear()
    sweeps = []
    isMoving = false
  }

  join({
    read(effectScope, { toClient }, sharpness) {
      const { view, wrapper } = effectScope
      if (!canShow(view)) return
      page = effectScope
      wantedRatio = view.devicePixelRatio * sharpness
      if (!heaps.size && !canvas) ratio = wantedRatio
      sweeps = sweeps.map((ends) => ends.map(({ x, y }) => transformPoint(toClient, x, y)) as Sweep)
      const matches = sweeps.length ? [...native(wrapper ?? view.document).querySelectorAll(selector)] : []
      const swept = matches.filter((element) => sweeps.some((sweep) => isSwept(element, sweep, style.radius)))
      // The dots must be in the look.
      if ((hideDots || !style.dots) && canReadPixels()) heaps.refresh(swept, sweeps, ratio, isMoving)
    },
    write() {
      if (!page) return
      if (style.dots) hideDots ??= showDots(page, selector, style.dots)
      // Grains are in the pixels of their picture, so a new resolution begins with none.
      const isOutdated = ratio > wantedRatio || (ratio < wantedRatio && !isMoving)
      if (heaps.size && isOutdated && !heaps.isPainting()) return rest()
      if (!isMoving) return settle()
      if (!canvas) {
        scope = createViewScope(page.view)
        canvas = new PixelCanvas(createWindowOverlay(scope, true), ratio)
        scope.listen(page.view, 'scroll resize beforeprint toggle', rest)
      }
      canvas.paint(heaps.all())
    },
    rest(cause) {
      rest()
      if (cause === 'paused') return
      hideDots?.()
      hideDots = page = undefined
    },
  })

  return (dt) => {
    // With a time scale of 0, they would hang in the air for good.
    if (!dt && isMoving) rest()
    isMoving = dt > 0 && heaps.all().filter((heap) => heap.step(dt, sweeps)).length > 0
    // A pressed mouse is selecting the text.
    sweeps = pointer.down && !pointer.touch ? [] : strokes.map(({ from, to }) => [{ ...from }, { ...to }])
    return isMoving || sweeps.length > 0 || heaps.isPainting()
  }
}
