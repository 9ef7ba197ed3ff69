import { clamp } from '../../basics/clamp'
import type { View } from '../../basics/scope'
import type { Look } from '../look/look'
import { showStandIn } from '../look/stand-in'
import { pairUp, spotsOf } from './pairs'
import { showOf, type Flight } from './show'
import { catchMotes, drawStream, type Stream } from './stream'

/** Share of the duration over which a look whose picture is rough fades out, or in. */
const FADE = 0.35

/** Who follows a flow to its end. A later morph takes an earlier one's place. */
export interface Pilot {
  /** Reads the page, in each frame. Gives the element that the motes are to land on. */
  read(): Element | undefined
  /** How much of the real element must show, from 0 to 1, where its picture is too rough to stand for it. */
  reveal(share: number): void
  onEnd(): void
  /** Another pilot has taken over. */
  onReplaced(): void
}

/** Motes that flow from a look into the next, and on into another if they are sent there in time. */
export interface Flow {
  pilot: Pilot
  /** The first look, while no mote has left it. */
  readonly unmoved: Look | undefined
  /** Until the new look's picture is there, all goes on as it was. */
  sendTo(look: Look, duration: number): void
  /** The look that the motes are heading for is out of date. They slow down, and do not land. */
  wait(): void
  finish(): void
}

export function createFlow(view: View, first: Look, pilot: Pilot): Flow {
  const { ratio } = first.easel
  const show = showOf(view, ratio)
  let stream: Stream | undefined
  let target: Look | undefined
  let isWaiting = true
  let duration = 0
  let progress = 0
  let isOver = false

  function fail(error: unknown): void {
    console.error(error)
    flow.finish()
  }

  async function setOut(look: Look, seconds: number): Promise<void> {
    const [old, picture] = await Promise.all([first.picture(), look.picture()])
    if (target !== look || isOver) return
    const from = stream ? { anchor: stream.to.anchor } : { anchor: first.anchor, picture: old }
    const [starts, ends] = [stream ? catchMotes(stream, progress) : spotsOf(old), spotsOf(picture)]
    // From or into a blank, the motes fade where they are.
    const clear = [...starts, ...ends].map((spot) => ({ ...spot, color: spot.color & 0xffffff }))
    if (!clear.length) return flow.finish()
    const pairs = pairUp(starts.length ? starts : clear, ends.length ? ends : clear)
    stream = { pairs, from, to: { anchor: look.anchor, picture }, phase: Math.random() * 2 }
    duration = seconds
    progress = 0
    isWaiting = false
  }

  const flight: Flight = {
    read() {
      const element = flow.pilot.read()
      for (const anchor of new Set([first.anchor, stream?.from.anchor, stream?.to.anchor, target?.anchor]))
        anchor?.read(anchor === target?.anchor ? element : undefined)
    },
    advance(dt) {
      if (stream) progress += (dt / duration) * (isWaiting ? clamp((0.98 - progress) * 5, 0, 1) : 1)
      const oldShare = !stream ? 1 : stream.from.picture?.isRough ? 1 - progress / FADE : 0
      if (oldShare > 0) standIn.update('', oldShare)
      else standIn.remove()
      if (stream?.to.picture.isRough && !isWaiting && !target?.isCovered)
        flow.pilot.reveal(clamp(1 - (1 - progress) / FADE, 0, 1))
      if (progress >= 1) flow.finish()
      return 0
    },
    claim(canvas) {
      for (const { anchor, picture } of stream ? [stream.from, stream.to] : []) {
        if (picture)
          canvas.include(
            picture.left + anchor.moved.x * ratio,
            picture.top + anchor.moved.y * ratio,
            picture.width,
            picture.height,
          )
      }
    },
    draw: (canvas) => stream && drawStream(canvas, stream, progress),
    tint(canvas) {
      const { anchor, picture } = (progress < 0.5 ? stream?.from : stream?.to) ?? {}
      if (anchor && picture) canvas.tint(picture, anchor.moved.x * ratio, anchor.moved.y * ratio)
    },
    finish: () => flow.finish(),
  }

  const flow: Flow = {
    pilot,
    get unmoved() {
      return stream ? undefined : first
    },
    sendTo(look, seconds) {
      target = look
      setOut(look, seconds).catch(fail)
    },
    wait() {
      target = undefined
      isWaiting = true
    },
    finish() {
      if (isOver) return
      isOver = true
      standIn.remove()
      leave()
      flow.pilot.onEnd()
    },
  }

  const leave = show.add(flight)
  const standIn = showStandIn(first, show.overlay())
  first.picture().catch(fail)
  return flow
}
