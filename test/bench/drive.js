// Runs in the benchmark's page: sweeps a pointer about, and keeps the contender's population steady.
import { contenders } from './contenders.js'

/** Seconds: the mean life of a classic bubble. */
const MEAN_LIFE = 1.5

export async function drive(name, workload) {
  const { kind, live, perFrame, pace = 1 } = workload
  const [width, height] = workload.area
  const pointAt = (seconds) => [
    innerWidth / 2 + (width / 2) * Math.sin((seconds * pace * 2 * Math.PI) / 1.5),
    innerHeight / 2 + (height / 2) * Math.sin((seconds * pace * 2 * Math.PI) / 1.1),
  ]
  let pathSpeed = 0
  for (let step = 0; step < 6000; step++) {
    const [from, to] = [pointAt(step / 60), pointAt((step + 1) / 60)]
    pathSpeed += Math.hypot(to[0] - from[0], to[1] - from[1]) / 100
  }
  const contender = await contenders[name]({ ...workload, pathSpeed })
  const stats = { frames: 0, moves: 0, clock: 0, moving: true, census: contender.census }
  const send = (Type, type, [clientX, clientY], target = document.body) =>
    target.dispatchEvent(new Type(type, { clientX, clientY, bubbles: true, pointerType: 'mouse' }))
  const cards = [...document.querySelectorAll('.card')].map((card) => [card, card.getBoundingClientRect()])
  let dt = 0
  let last

  /** Calls `act` with points of this frame's stretch of the path, `rate` times a second. */
  const spread = (rate, act, from = stats.clock - dt, to = stats.clock) => {
    for (let tick = Math.floor(from * rate) + 1; tick <= to * rate; tick++) act(pointAt(tick / rate), tick)
  }
  /** The same for events. Every frame of every side has as many, so that the page's own cost can be subtracted. */
  const spreadEvents = (rate, act) => spread(rate, act, (stats.frames - 1) / 60, stats.frames / 60)
  const onCard = (act) => (_, tick) => act(tick % cards.length, 10 + ((tick * 0.618) % 70), 90)
  const movePointer = () => send(PointerEvent, 'pointermove', pointAt(stats.clock))
  const trail = () => {
    movePointer()
    spreadEvents(live / MEAN_LIFE, (point) => send(MouseEvent, 'mousemove', point))
    spread(live / MEAN_LIFE - (contender.fromPointer ?? 0), (point) => contender.feed?.(...point))
  }
  const feeds = {
    bubbles: trail,
    glyphs: trail,
    emit() {
      spreadEvents(perFrame * 60, (point) => {
        send(MouseEvent, 'mousemove', point)
        contender.feed?.(...point)
      })
    },
    rain: movePointer,
    preset() {
      movePointer()
      // A preset that shows nothing under the pointer is waiting for a click.
      spread(2, (point) => {
        if (!contender.isEmpty?.()) return
        for (const type of ['pointerdown', 'pointerup', 'click']) send(PointerEvent, type, point)
      })
    },
    snow: movePointer,
    stardust: movePointer,
    confetti: () => spread(2, (point) => contender.burst?.(...point)),
    cards() {
      const moveOn = (index, x, y) => {
        const [card, { left, top }] = cards[index]
        send(MouseEvent, 'mousemove', [left + x, top + y], card)
      }
      spreadEvents(10 * cards.length, onCard(moveOn))
      if (contender.feedCard) spread(10 * cards.length, onCard(contender.feedCard))
    },
    // A real mouse does this one.
    move() {},
  }
  addEventListener('pointermove', () => stats.moves++)

  requestAnimationFrame(function frame(time) {
    if (!stats.moving) return
    // A library that ages by frames gets a clock that does too, or it would hold more particles when slow.
    dt = contender.countsFrames
      ? 1 / 60
      : Math.min((time - (last ?? time)) / 1000, contender.longestFrame ?? 1)
    last = time
    stats.clock += dt
    stats.frames++
    feeds[kind]()
    requestAnimationFrame(frame)
  })
  return stats
}
