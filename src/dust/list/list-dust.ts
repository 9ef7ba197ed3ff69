import { viewOf } from '../../basics/scope'
import { loopOf } from '../../page/frame-loop'
import { shared } from '../claims'
import { createCloud } from '../flight/cloud'
import type { Heading } from '../flight/front'
import { ratioFor } from '../flight/show'
import type { Look } from '../look/look'
import { flowInto, startMorphing } from '../morphing'
import { changePresence, cloudInAir } from '../presence'

/** Shares of a list's duration: for which a gap stays open under the dust, and that a morph takes. */
const GAP = 0.7
const MORPH = 1.3

export interface ListStyle {
  /** Seconds. */
  duration: number
  heading: Heading
}

/** Whether a child that has left needs no look taken, since its motes are in the air or have been. */
export function hasOwnDust(child: Element): boolean {
  return shared().unseenBy.has(child) || !!flowInto(child) || !!cloudInAir(child)
}

/** Blows away a child that has left. Gives the seconds for which its gap should stay open. */
export function playLeaving(
  container: Element,
  child: Element,
  look: Look | undefined,
  style: ListStyle,
): number {
  const { duration, heading } = style
  const unseenBy = shared().unseenBy.get(child)
  if (look) createCloud(viewOf(container), look, heading, { gathers: false, duration, onArrival: () => {} })
  return GAP * (unseenBy ? Math.max(unseenBy - performance.now(), 0) / 1000 : duration)
}

export function playComing(child: Element, { duration, heading }: ListStyle): void {
  void changePresence(child, { hides: false, duration, heading })
}

/** A chat scrolls to its new row after adding it, so the next frame is asked whether that has come into view. */
export function playComingNextFrame(child: Element, style: ListStyle): void {
  loopOf(viewOf(child)).request({ read: () => playComing(child, style) })
}

export function playReplacing(child: Element, old: Element, look: Look | undefined, style: ListStyle): void {
  const source = flowInto(old) ?? look
  if (!source) return playComing(child, style)
  const ratio = look?.easel.ratio ?? ratioFor(child)
  const duration = style.duration * MORPH
  startMorphing({ view: viewOf(child), source, ratio, duration, find: () => child, isReady: () => true })
}
