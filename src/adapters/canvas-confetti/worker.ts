// The worker's script. The build makes a string of it, which worker-link.ts starts.
import { createFlight } from './flight'
import type { Flight, WorkerOrder } from './orders'

const flights = new Map<number, Flight>()

onmessage = ({ data: order }: MessageEvent<WorkerOrder>) => {
  const { id, canvas } = order
  if (canvas)
    flights.set(
      id,
      createFlight(canvas.getContext('2d')!, (report) => postMessage({ ...report, id })),
    )
  flights.get(id)!(order)
  if (order.releases) flights.delete(id)
}

// The page waits for this before it gives up a canvas, which it could not take back.
postMessage(null)
