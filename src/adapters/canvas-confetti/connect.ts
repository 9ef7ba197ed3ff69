import type { Scope } from '../../basics/scope'
import { createFlight } from './flight'
import type { Flight, FlightOrder, OnReport } from './orders'
import { awaitPageFrame, LONGEST_WAIT } from './page-frame'
import type { ConfettiStage } from './stage'
import { attempt } from './values'
import { awaitWorker, flightInWorker, isInWorker } from './worker-link'

/** If the page's script holds up the first frame, the calls do not age meanwhile. */
function flightOnPage(canvas: HTMLCanvasElement, scope: Scope, onReport: OnReport): Flight {
  // A canvas that WebGL or another worker has taken shows nothing, but its calls still take their time and resolve.
  const context = attempt(() => canvas.getContext('2d')) ?? new OffscreenCanvas(1, 1).getContext('2d')!
  const flight = createFlight(context, onReport)
  let calledAt = Infinity
  const askForFrame = awaitPageFrame(scope, () => {
    const wait = performance.now() - calledAt
    if (wait > LONGEST_WAIT) flight({ postpones: wait })
  })
  askForFrame()
  return (order) => {
    if (order.call) calledAt = performance.now()
    flight(order)
  }
}

/**
 * A worker's canvas that is new, or has a new size, shows only once the worker has painted it and the page has then
 * drawn a frame. Calls wait for that, or they would age unseen while the page's script is busy.
 */
function flightOnceShown(canvas: HTMLCanvasElement, scope: Scope, onReport: OnReport): Flight | undefined {
  // On a dense screen, a canvas gets more pixels for each show.
  if (isInWorker(canvas) && devicePixelRatio <= 1) return flightInWorker(canvas, scope, onReport)
  const flight = flightInWorker(canvas, scope, (report) =>
    report.isPrimed ? askForFrame() : onReport(report),
  )
  if (!flight) return
  let held: FlightOrder[] | undefined = []
  const askForFrame = awaitPageFrame(scope, () => {
    held!.forEach(flight)
    held = undefined
  })
  return (order) => {
    if (!held) flight(order)
    else if (order.call) held.push(order)
    else flight({ ...order, primes: true })
  }
}

/** The flight for a stage, in the worker if that can be, until `scope` closes. Orders wait while the worker starts. */
export function connect({ canvas, usesWorker }: ConfettiStage, scope: Scope, onReport: OnReport): Flight {
  if (!usesWorker) return flightOnPage(canvas, scope, onReport)
  const backlog: FlightOrder[] = []
  let flight: Flight = (order) => backlog.push(order)
  awaitWorker(scope, () => {
    flight = flightOnceShown(canvas, scope, onReport) ?? flightOnPage(canvas, scope, onReport)
    for (const order of backlog.splice(0)) flight(order)
  })
  return (order) => flight(order)
}
