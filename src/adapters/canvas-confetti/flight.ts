// The confetti of one canvas. This runs in the worker or on the page, and knows neither.
import type { Box } from '../../basics/box'
import { outsideZone } from '../../basics/zone'
import { watchFrameCost } from './frame-cost'
import { launch, MOST_PIECES, TICKS_PER_MILLISECOND, type Volley } from './launch'
import type { CanvasSize, ConfettiCall, Flight, OnReport } from './orders'
import { paint, type ConfettiContext } from './paint'

/** Milliseconds. It halves the rate of a 120 Hz screen, where canvas-confetti also paints 60 times a second. */
const SHORTEST_FRAME = 10
/** Milliseconds. Where frames cost more, a whole burst at 2× would take more CPU than canvas-confetti's. */
const COSTLY_FRAME = 2
/** Milliseconds. Without a GPU a frame costs more than this, however little is on it, as the whole canvas is copied. */
const SLOW_FRAME = 1
/** The share of their time after which pieces are too faint to be worth every slow frame, and the milliseconds that halve the rate. */
const FAINT_AFTER = 0.8
const SHORTEST_FAINT_FRAME = 26
/** Milliseconds between checks for the end, where there are no frames: in a hidden tab, say. */
const CHECK_INTERVAL = 1000

function isYoungerThan(share: number, { call, thrownAt }: Volley, time: number): boolean {
  return (time - thrownAt) * TICKS_PER_MILLISECOND < share * call.ticks
}

/** The volleys whose time is not over, with the oldest pieces dropped if there are too many. */
function stillFlying(volleys: Volley[], time: number): Volley[] {
  const flying = volleys.filter((volley) => isYoungerThan(1, volley, time))
  let surplus = flying.reduce((sum, { pieces }) => sum + pieces.length, -MOST_PIECES)
  for (const { pieces } of flying) if (surplus > 0) surplus -= pieces.splice(0, surplus).length
  return flying.filter(({ pieces }) => pieces.length)
}

export function createFlight(context: ConfettiContext, report: OnReport): Flight {
  const { canvas } = context
  let timeSharpFrame: () => void
  let timeAnyFrame: () => void
  let isSlow = false
  let volleys: Volley[] = []
  let size: CanvasSize | undefined
  let lastSerial = 0
  let uncounted = 0
  let paintedAt = -Infinity
  let ink: Box | undefined
  let frame = 0
  let timer = 0

  const sizeNow = (): CanvasSize => size ?? { width: canvas.width, height: canvas.height, ratio: 1 }

  function repaint(time: number): void {
    const shown = sizeNow()
    const [width, height] = [Math.round(shown.width * shown.ratio), Math.round(shown.height * shown.ratio)]
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    // On a program's own canvas, the context is left as it was found.
    context.save()
    context.resetTransform()
    // Clearing all of it would cost a tenth more.
    if (ink) context.clearRect(ink.left, ink.top, ink.right - ink.left, ink.bottom - ink.top)
    ink = paint(context, volleys, time, shown)
    context.restore()
  }

  function end(): void {
    cancelAnimationFrame(frame)
    clearInterval(timer)
    frame = 0
    volleys = []
    repaint(0)
  }

  function dropSpent(time: number): void {
    volleys = stillFlying(volleys, time)
    if (volleys.length) return
    end()
    report({ landed: lastSerial })
  }

  function runFrame(time: number): void {
    frame = outsideZone(() => requestAnimationFrame(runFrame))
    const needsEveryFrame = !isSlow || volleys.some((volley) => isYoungerThan(FAINT_AFTER, volley, time))
    if (time - paintedAt < (needsEveryFrame ? SHORTEST_FRAME : SHORTEST_FAINT_FRAME)) return
    paintedAt = time
    dropSpent(time)
    if (!volleys.length) return
    if (sizeNow().ratio > 1) timeSharpFrame()
    if (!isSlow) timeAnyFrame()
    repaint(time)
  }

  function prime(time: number): void {
    // A canvas that nothing has touched gives no frame.
    ink ??= { left: 0, top: 0, right: 1, bottom: 1 }
    repaint(time)
    // The frame leaves the worker after this task.
    outsideZone(() => setTimeout(report, 0, { isPrimed: true }))
  }

  function add(call: ConfettiCall): void {
    if (!frame) {
      timeSharpFrame = watchFrameCost(COSTLY_FRAME, () => report({ isCostly: true }))
      timeAnyFrame = watchFrameCost(SLOW_FRAME, () => (isSlow = true))
      // Whatever a program has drawn goes with the first frame.
      ink = { left: 0, top: 0, right: canvas.width, bottom: canvas.height }
      frame = outsideZone(() => requestAnimationFrame(runFrame))
      timer = outsideZone(() => setInterval(() => dropSpent(performance.now()), CHECK_INTERVAL))
    }
    lastSerial = call.serial
    volleys.push(launch(call, sizeNow()))
    // A loop of calls must not fill the memory before the next frame.
    uncounted += Math.max(call.particleCount, 1)
    if (uncounted < MOST_PIECES) return
    volleys = stillFlying(volleys, performance.now())
    uncounted = 0
  }

  return (order) => {
    if ('size' in order) size = order.size
    if (order.primes) outsideZone(() => requestAnimationFrame(prime))
    if (order.postpones) for (const volley of volleys) volley.thrownAt += order.postpones
    if (order.call) add(order.call)
    if (order.ends) end()
  }
}
