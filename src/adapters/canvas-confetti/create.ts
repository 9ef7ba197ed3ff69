import { canShow } from '../../page/can-show'
import { isEnabled } from '../../page/watch/visitor'
import { canvasStage } from './canvas-stage'
import { pageStage } from './page-stage'
import { reducedMotion, startShow, type ConfettiShow } from './show'
import type { OpenStage } from './stage'
import type { CreateTypes, GlobalOptions, Options } from './types'
import { attempt, numberOf } from './values'
import { isInWorker, startWorker } from './worker-link'

/** By canvas, since many programs make a new instance at each click, and those must not wipe each other's pieces. */
const shows = new WeakMap<object, ConfettiShow>()

function canDrawOn(canvas: HTMLCanvasElement, useWorker: boolean): boolean {
  // One that has been asked for a context can no longer go to the worker.
  if (isInWorker(canvas) || (useWorker && 'transferControlToOffscreen' in canvas)) return true
  return !!canvas.getContext('2d')
}

/** Unless the program says `false` and nowhere `true`. */
function respectsMotion(...sources: (GlobalOptions | undefined)[]): boolean {
  const said = sources.flatMap((source) => source?.disableForReducedMotion ?? [])
  return !said.length || said.some(Boolean)
}

function mayShow(respects: boolean): boolean {
  if (typeof window === 'undefined' || !canShow(window) || !isEnabled()) return false
  return !respects || !reducedMotion().matches
}

/** Gives a `confetti` function for a canvas; or, with none that it can draw on, for the whole page. */
export function create(canvas?: HTMLCanvasElement | null, settings?: GlobalOptions): CreateTypes {
  const pageKey = {}
  const running = (): ConfettiShow | undefined => shows.get(canvas!) ?? shows.get(pageKey)

  function start({ zIndex }: Options): ConfettiShow {
    const useWorker = settings?.useWorker
    const [key, openStage]: [object, OpenStage] = attempt(() => canDrawOn(canvas!, !!useWorker))
      ? [canvas!, canvasStage(canvas!, !!settings?.resize, !!useWorker)]
      : [pageKey, pageStage(numberOf(zIndex, NaN), useWorker ?? true)]
    const show = startShow(openStage, () => shows.delete(key))
    shows.set(key, show)
    return show
  }

  function fire(given?: Options): Promise<void> {
    const options = given ?? {}
    const respects = respectsMotion(options, settings)
    if (!mayShow(respects)) return Promise.resolve()

    const show = running() ?? start(options)
    show.add(options, respects)
    return show.ended
  }

  // A program that asks for the worker usually fires soon, and then need not wait for its start.
  if (settings?.useWorker && mayShow(respectsMotion(settings))) startWorker()

  // canvas-confetti resolves with `undefined` too, though its types say `null`.
  return Object.assign(fire as () => Promise<never>, { reset: () => running()?.end() })
}
