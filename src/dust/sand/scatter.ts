import { overlaps } from '../../basics/box'
import { clamp } from '../../basics/clamp'
import { native } from '../../basics/native'
import { createViewScope, type Scope } from '../../basics/scope'
import { canShow } from '../../page/can-show'
import { transformPoint } from '../../page/geometry/matrix'
import type { BehaviorContext } from '../../simulation/behavior'
import { PixelCanvas } from '../pixel-canvas'
import { grow } from '../sketch/sketch'
import { REACH, type Sweep } from './grains'
import { createHeap, lookOf, type Heap } from './heap'

/** Whether the pointer has passed close to an element, with no dialog or menu over that. */
function isSwept(element: Element, [from, to]: Sweep): boolean {
  const rect = native(element).getBoundingClientRect()
  const reach = REACH + Math.hypot(to.x - from.x, to.y - from.y)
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
  { join, strokes, pointer, random }: BehaviorContext,
): (dt: number) => boolean {
  const heaps = new Map<Element, Heap>()
  /** The last step's strokes. They act a frame late, once the read pass has sketched what they touch. */
  let sweeps: Sweep[] = []
  let isMoving = false
  /** Pixels to a CSS pixel: of the heaps, and what the machine has time for. */
  let ratio = 1
  let wantedRatio = 1
  let scope: Scope | undefined
  let canvas: PixelCanvas | undefined

  function settle(): void {
    heaps.forEach((heap) => heap.uncover())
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
    read({ view, wrapper }, { toClient }, sharpness) {
      if (!canShow(view)) return
      wantedRatio = view.devicePixelRatio * sharpness
      if (!heaps.size && !canvas) ratio = wantedRatio
      scope ??= createViewScope(view)
      sweeps = sweeps.map((ends) => ends.map(({ x, y }) => transformPoint(toClient, x, y)) as Sweep)
      const matches = sweeps.length ? [...native(wrapper ?? view.document).querySelectorAll(selector)] : []
      const swept = matches.filter((element) => sweeps.some((sweep) => isSwept(element, sweep)))
      if (sweeps.length && !swept.length && !isMoving) heaps.clear()
      for (const element of new Set([...heaps.keys(), ...swept])) {
        const earlier = heaps.get(element)
        if (earlier?.look === lookOf(element)) continue
        const heap = createHeap(element, ratio, random, earlier?.grains)
        earlier?.uncover()
        if (heap) heaps.set(element, heap)
        else heaps.delete(element)
      }
    },
    write() {
      // Grains are in the pixels of their sketch, so a new resolution begins with none.
      if (heaps.size && ratio !== wantedRatio && (ratio > wantedRatio || !isMoving)) return rest()
      if (!isMoving) return settle()
      if (!canvas) {
        canvas = new PixelCanvas(scope!, ratio)
        scope!.listen(scope!.view, 'scroll resize beforeprint toggle', rest)
      }
      canvas.paint([...heaps.values()])
    },
    rest,
  })

  return (dt) => {
    // With a time scale of 0, they would hang in the air for good.
    if (!dt && isMoving) rest()
    isMoving = dt > 0 && [...heaps.values()].filter((heap) => heap.step(dt, sweeps)).length > 0
    // A pressed mouse is selecting the text.
    sweeps = pointer.down && !pointer.touch ? [] : strokes.map(({ from, to }) => [{ ...from }, { ...to }])
    return isMoving || sweeps.length > 0
  }
}
