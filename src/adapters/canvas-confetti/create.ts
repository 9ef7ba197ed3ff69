import { canShow } from '../../page/can-show'
import { isEnabled } from '../../page/watch/visitor'
import { startShow, type ConfettiShow } from './show'
import { canvasStage, pageStage } from './stage'
import type { CreateTypes, GlobalOptions, Options } from './types'
import { attempt, numberOf } from './values'

/** By canvas, since many programs make a new instance at each click, and those must not wipe each other's pieces. */
const shows = new WeakMap<object, ConfettiShow>()

/** Gives a `confetti` function for a canvas; or, with none that it can draw on, for the whole page. */
export function create(canvas?: HTMLCanvasElement | null, settings?: GlobalOptions): CreateTypes {
  let key: object = {}

  function fire(given?: Options): Promise<void> {
    const options = given ?? {}
    const isGentle = options.disableForReducedMotion || settings?.disableForReducedMotion
    if (typeof window === 'undefined' || !canShow(window) || !isEnabled()) return Promise.resolve()
    if (isGentle && matchMedia('(prefers-reduced-motion)').matches) return Promise.resolve()

    if (attempt(() => canvas!.getContext('2d'))) key = canvas!
    if (!shows.has(key)) {
      const stage =
        key === canvas ? canvasStage(canvas, !!settings?.resize) : pageStage(numberOf(options.zIndex, NaN))
      shows.set(
        key,
        startShow(stage, () => shows.delete(key)),
      )
    }
    const show = shows.get(key)!
    show.add(options)
    return show.ended
  }

  // canvas-confetti resolves with `undefined` too, though its types say `null`.
  return Object.assign(fire as () => Promise<never>, { reset: () => shows.get(key)?.end() })
}
