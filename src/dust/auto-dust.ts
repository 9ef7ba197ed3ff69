import { viewOf } from '../basics/scope'
import { canShow } from '../page/can-show'
import { checkOptions, DIRECTION, DURATION, findTarget, HEADINGS, type Direction } from './arguments'
import { watchList } from './list/watch-list'

export interface AutoDustOptions {
  /** Seconds in which a child dissolves or assembles, from 0 to 10. 0.6 by default. Slides and morphs keep in step. */
  duration?: number
  /** Where the front goes. `'right'` by default. */
  direction?: Direction
}

/**
 * Gives a list its dust, whoever changes it: a child that leaves dissolves, one that comes assembles, one that is
 * replaced morphs, and the others slide. The result ends that.
 */
export function autoDust(container: Element | string, options: AutoDustOptions = {}): () => void {
  const element = findTarget(container, 'container')
  const { duration = 0.6, direction = 'right' } = checkOptions(
    { duration: DURATION, direction: DIRECTION },
    options,
  )
  if (!element || !canShow(viewOf(element))) return () => {}
  return watchList(element, { duration, heading: HEADINGS[direction] })
}
