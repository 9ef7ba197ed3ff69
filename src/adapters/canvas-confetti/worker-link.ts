// The page's one worker: its start, the canvases that it holds, and its end.
import type { Scope } from '../../basics/scope'
import { addListener, outsideZone } from '../../basics/zone'
import type { Flight, OnReport, WorkerOrder, WorkerReport } from './orders'
import { attempt } from './values'

/** The text of worker.ts with all that it imports, which the build puts here. */
declare const CONFETTI_WORKER: string

/** Milliseconds that a worker with no canvas waits for the next burst. */
const IDLE_TIME = 10_000

let worker: Worker | undefined
let state: 'off' | 'starting' | 'ready' | 'refused' = 'off'
let idleTimer = 0
let lastId = 0
const waiting = new Set<() => void>()
const ids = new WeakMap<HTMLCanvasElement, number>()
const heldIds = new Set<number>()
/** A program never says that it is done with its canvas. */
let collected: FinalizationRegistry<number> | undefined
/** By the canvas's number, while it has a show. */
const listeners = new Map<number, OnReport>()

const post = (order: WorkerOrder): void => worker!.postMessage(order, order.canvas ? [order.canvas] : [])

function stopIfIdle(): void {
  if (heldIds.size) return
  worker!.terminate()
  state = 'off'
}

function restartIdleTimer(): void {
  clearTimeout(idleTimer)
  idleTimer = outsideZone(() => setTimeout(stopIfIdle, IDLE_TIME))
}

function settle(outcome: 'ready' | 'refused'): void {
  if (state !== 'starting') return
  state = outcome
  if (outcome === 'ready') restartIdleTimer()
  for (const proceed of waiting) proceed()
  waiting.clear()
}

/** Does nothing if it runs, or has been refused. */
export function startWorker(): void {
  if (state !== 'off') return
  state = 'starting'
  const url = URL.createObjectURL(new Blob([CONFETTI_WORKER], { type: 'text/javascript' }))
  const finish = (outcome: 'ready' | 'refused'): void => {
    URL.revokeObjectURL(url)
    settle(outcome)
  }
  // Trusted Types refuse a worker here, and a CSP later, with an error event.
  worker = attempt(() => new Worker(url))
  if (!worker) return finish('refused')
  addListener(worker, 'error', () => finish('refused'))
  addListener(worker, 'message', ({ data: report }: MessageEvent<WorkerReport | null>) => {
    if (report) listeners.get(report.id)?.(report)
    else finish('ready')
  })
}

/** Calls `proceed` once the worker runs or has failed, which may be at once. It waits no longer than `scope` lasts. */
export function awaitWorker(scope: Scope, proceed: () => void): void {
  startWorker()
  if (state === 'starting') waiting.add(proceed)
  else proceed()
  scope.onClose(() => waiting.delete(proceed))
}

export const isInWorker = (canvas: HTMLCanvasElement): boolean => ids.has(canvas)

function release(id: number | undefined): void {
  if (!heldIds.delete(id!)) return
  post({ id: id!, ends: true, releases: true })
  restartIdleTimer()
}

/** For a canvas that will not be used again. */
export const releaseCanvas = (canvas: HTMLCanvasElement): void => release(ids.get(canvas))

/** Gives the canvas to the worker, unless it has it. Nothing if there is no worker, or the canvas has been drawn on. */
export function flightInWorker(
  canvas: HTMLCanvasElement,
  scope: Scope,
  onReport: OnReport,
): Flight | undefined {
  if (!ids.has(canvas)) {
    const offscreen = state === 'ready' && attempt(() => canvas.transferControlToOffscreen())
    if (!offscreen) return
    ids.set(canvas, ++lastId)
    heldIds.add(lastId)
    collected ??= new FinalizationRegistry(release)
    collected.register(canvas, lastId)
    post({ id: lastId, canvas: offscreen })
  }
  const id = ids.get(canvas)!
  listeners.set(id, onReport)
  scope.onClose(() => listeners.delete(id))
  return (order) => post({ ...order, id })
}
