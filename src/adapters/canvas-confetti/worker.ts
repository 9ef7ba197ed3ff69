// The worker's script. The build makes a string of it, which worker-link.ts starts.
import { createFlight } from './flight'
import type { Flight, WorkerOrder } from './orders'

/** WebKit on Linux crashes the tab if a worker paints several canvases on the GPU. Chromium says `AppleWebKit/537`. */
const avoidsGpu = /Linux.+AppleWebKit\/6/.test(navigator.userAgent)

const flights = new Map<number, Flight>()

onmessage = ({ data: order }: MessageEvent<WorkerOrder>) => {
  const { id, canvas } = order
  if (canvas) {
    const context = canvas.getContext('2d', { willReadFrequently: avoidsGpu })!
    flights.set(
      id,
      createFlight(context, (report) => postMessage({ ...report, id })),
    )
  }
  flights.get(id)!(order)
  if (order.releases) flights.delete(id)
}

// The page waits for this before it gives up a canvas, which it could not take back.
postMessage(null)
