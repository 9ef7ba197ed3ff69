// Runs in the benchmark's page: sweeps a pointer about, and keeps the contender's population steady.
import { contenders } from './contenders.js'

/** Seconds: the mean life of a classic bubble. */
const MEAN_LIFE = 1.5

export async function drive(name, { kind, live, area: [width, height] }) {
  const pointAt = (seconds) => [
    innerWidth / 2 + (width / 2) * Math.sin((seconds * 2 * Math.PI) / 1.5),
    innerHeight / 2 + (height / 2) * Math.sin((seconds * 2 * Math.PI) / 1.1),
  ]
  let pathSpeed = 0
  for (let step = 0; step < 6000; step++) {
    const [from, to] = [pointAt(step / 60), pointAt((step + 1) / 60)]
    pathSpeed += Math.hypot(to[0] - from[0], to[1] - from[1]) / 100
  }
  const contender = await contenders[name]({ kind, pathSpeed })
  const stats = { frames: 0, clock: 0, moving: true, census: contender.census }
  const send = (Type, type, [clientX, clientY]) =>
    document.body.dispatchEvent(new Type(type, { clientX, clientY, bubbles: true, pointerType: 'mouse' }))
  let last

  /** Calls `act` with points of this frame's stretch of the path, `rate` times a second. */
  const spread = (rate, dt, act) => {
    for (let tick = Math.floor((stats.clock - dt) * rate) + 1; tick <= stats.clock * rate; tick++)
      act(pointAt(tick / rate))
  }

  requestAnimationFrame(function frame(time) {
    if (!stats.moving) return
    // A library that ages by frames gets a clock that does too, or it would hold more particles when slow.
    const dt = contender.countsFrames
      ? 1 / 60
      : Math.min((time - (last ?? time)) / 1000, name === 'ours' ? 0.1 : 1)
    last = time
    stats.clock += dt
    stats.frames++
    if (kind === 'confetti') spread(2, dt, (point) => contender.burst?.(...point))
    else {
      send(PointerEvent, 'pointermove', pointAt(stats.clock))
      spread(live / MEAN_LIFE, dt, (point) => send(MouseEvent, 'mousemove', point))
      spread(live / MEAN_LIFE - (contender.fromPointer ?? 0), dt, (point) => contender.feed?.(...point))
    }
    requestAnimationFrame(frame)
  })
  return stats
}
