import type { Scope } from '../../basics/scope'
import { createFlight } from './flight'
import type { Flight, FlightOrder, OnReport } from './orders'
import type { ConfettiStage } from './stage'
import { attempt } from './values'
import { awaitWorker, flightInWorker } from './worker-link'

function flightOnPage(canvas: HTMLCanvasElement, onReport: OnReport): Flight {
  // A canvas that WebGL or another worker has taken shows nothing, but its calls still take their time and resolve.
  const context = attempt(() => canvas.getContext('2d')) ?? new OffscreenCanvas(1, 1).getContext('2d')!
  return createFlight(context, onReport)
}

/** The flight for a stage, in the worker if that can be, until `scope` closes. Orders wait while the worker starts. */
export function connect({ canvas, usesWorker }: ConfettiStage, scope: Scope, onReport: OnReport): Flight {
  if (!usesWorker) return flightOnPage(canvas, onReport)
  const backlog: FlightOrder[] = []
  let flight: Flight = (order) => backlog.push(order)
  awaitWorker(scope, () => {
    flight = flightInWorker(canvas, scope, onReport) ?? flightOnPage(canvas, onReport)
    for (const order of backlog.splice(0)) flight(order)
  })
  return (order) => flight(order)
}
