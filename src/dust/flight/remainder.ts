import type { Box } from '../../basics/box'
import { impose } from '../hiding/impose'
import { veil } from '../hiding/veil'
import type { Look } from '../look/look'
import { showStandIn, type StandIn } from '../look/stand-in'
import { textPainterOf } from '../place/containing'
import { placementOf } from '../place/placement'
import { rectOf } from '../place/rect'
import type { Show } from './show'

/** Gives the `clip-path` for a box that was at `rect` when the look was taken. */
export type Cut = (rect: Box) => string

/** The part of a look that is still whole. That is the real element while it can be, and else a stand-in. */
export interface Remainder {
  cut(cut: Cut): void
  /** Shows the stand-in from now on. `hidden` is the element that it stands for, if that is still there. */
  standIn(hidden?: Element): void
  /** Shows nothing more, and lets go of the element. */
  clear(): void
}

/** Whether a polygon cuts an element as it does its picture, and takes the place of no clip of its own. */
export function canCut(element: Element): boolean {
  const { clipPath, display } = getComputedStyle(element)
  return (
    clipPath === 'none' &&
    !/^(inline|contents|table.*)$/.test(display) &&
    placementOf(element).isUpright &&
    !textPainterOf(element)
  )
}

/** With `real`, that element is what gets cut. */
export function createRemainder(look: Look, show: Show, real?: Element): Remainder {
  const rect = real && rectOf(real)
  let lastCut: Cut = () => ''
  let standIn: StandIn | undefined
  let veiled: Element | undefined
  let lift: (() => void) | undefined

  function cut(next: Cut): void {
    lastCut = next
    if (standIn) {
      const { innerWidth, innerHeight } = show.overlay().view
      standIn.update(next({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
    } else if (real && rect) {
      lift?.()
      lift = impose(real, { clipPath: next(rect) || 'none' })
    }
  }

  return {
    cut,
    standIn(hidden) {
      if (standIn && hidden === veiled) return
      lift?.()
      lift = hidden && veil(hidden)
      veiled = hidden
      standIn ??= showStandIn(look, show.overlay())
      cut(lastCut)
    },
    clear() {
      lift?.()
      standIn?.remove()
      lift = standIn = real = undefined
    },
  }
}
