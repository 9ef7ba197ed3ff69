import { native } from '../../basics/native'
import { isVeil } from '../hiding/impose'
import { paintedAncestorsOf } from '../place/containing'

/** Milliseconds. An animation with more to go, such as a toast's progress bar, is no entrance. */
const LONGEST_ENTRANCE = 1000

/** Whether the page is animating an element, which may then be at the start of a fade of its own. */
export function isAnimated(element: Element): boolean {
  return native(element)
    .getAnimations()
    .some((animation) => !isVeil(animation) && animation.playState === 'running')
}

/** Reads an element as it will be once its own entrance and those of its ancestors are over. */
export function afterEntrance<Result>(element: Element, read: () => Result): Result {
  const endOf = (animation: Animation): number => Number(animation.effect?.getComputedTiming().endTime)
  const entrances = [
    ...native(element).getAnimations({ subtree: true }),
    ...paintedAncestorsOf(element).flatMap((ancestor) => native(ancestor).getAnimations()),
  ].filter(
    (animation) =>
      (animation instanceof CSSTransition || animation instanceof CSSAnimation) &&
      animation.playState === 'running' &&
      endOf(animation) - Number(animation.currentTime) < LONGEST_ENTRANCE,
  )
  const times = entrances.map(({ currentTime }) => currentTime)
  // Just short of the end, so that none of them finishes and tells the page.
  for (const animation of entrances) animation.currentTime = endOf(animation) - 0.01
  try {
    return read()
  } finally {
    entrances.forEach((animation, index) => (animation.currentTime = times[index]))
  }
}
