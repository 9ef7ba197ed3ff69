import { Controller } from '../../controller'
import type { BubbleOptions } from '../../options/types'
import type { Cursor, CursorEffectResult, DefaultOptions, Given } from './types'
import { zIndexOf } from './values'

/** cursor-effects has no quiet zones, no burst on a click and no outlines. Its own rule of emission replaces the trail. */
const PLAIN: BubbleOptions = { ignore: '', burst: 0, trail: false, colors: 'black', strokeColor: 'none' }

/** Gives our options for those of cursor-effects. What has to load first goes to `update`, later. */
type Translate<Options> = (options: Given<Options>, update: (late: BubbleOptions) => void) => BubbleOptions

export function defineCursor<Options extends DefaultOptions>(translate: Translate<Options>): Cursor<Options> {
  // Not an arrow, which could not be called with `new`.
  return function (options?: Given<Options>): CursorEffectResult {
    const given: Given<Options> = options || {}
    const effect: Controller = new Controller({
      ...PLAIN,
      ...translate(given, (late) => effect.update(late)),
      element: (given.element as HTMLElement | null) || undefined,
      zIndex: zIndexOf(given.zIndex),
    })
    return { destroy: () => effect.destroy() }
  } as Cursor<Options>
}
