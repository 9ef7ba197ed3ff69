import { isEmpty } from '../../basics/box'
import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import type { Look } from '../look/look'
import { createFront, cutAt, type Heading } from './front'
import { drawMotes, LONGEST_FLIGHT, type Moment } from './motes'
import { canCut, createRemainder, type Cut } from './remainder'
import { showOf, type Flight } from './show'

/** Seconds of its own time in which the front crosses a cloud that begins by gathering. */
const GATHERING_CROSSING = 1
/** Gathering slows towards its end by this power, so that the motes are seen to land. */
const LANDING = 1.5

/** Where a cloud is going. */
export interface Course {
  gathers: boolean
  /** Seconds until the element is unseen, or whole. */
  duration: number
  onArrival(): void
}

/** The dust of one look. A mote's place follows from the cloud's own time, so it can turn round at any moment. */
export interface Cloud {
  readonly isOver: boolean
  /** Sends the motes on from where they are. `element` is what they come from or turn into. */
  steer(course: Course, element?: Element): void
  /** The element has changed, so a stand-in shows what is left of the look. */
  freeze(): void
  /** The element has gone, or is the app's again. The dust blows away by itself. */
  letGo(): void
  /** Ends it, as if it had arrived. */
  finish(): void
}

export function createCloud(view: View, look: Look, heading: Heading, first: Course, from?: Element): Cloud {
  const { ratio } = look.easel
  const { anchor } = look
  const show = showOf(view, ratio)
  /** The cloud's time at which the front is across. At 0 the look is whole. */
  const crossing = first.gathers ? GATHERING_CROSSING : first.duration
  const real = !first.gathers && from && !look.isCovered && canCut(from) ? from : undefined
  const remainder = createRemainder(look, show, real)
  let time = first.gathers ? crossing + LONGEST_FLIGHT : 0
  let element = from
  let course = first
  /** The cloud's time when the course was set, and the seconds since. */
  let startTime = time
  let seconds = 0
  let hasArrived = false
  let isOver = false
  let hasLostElement = false
  let cell = 1
  let moment: Moment | undefined

  const cut: Cut = (rect) =>
    moment ? cutAt(moment.front, moment.picture, moment.travelled, rect) : time ? 'inset(50%)' : ''

  function arrive(): void {
    if (hasArrived) return
    hasArrived = true
    remainder.clear()
    course.onArrival()
  }

  function moveOn(dt: number): void {
    seconds += dt
    if (course.gathers) time = startTime * Math.max(1 - seconds / course.duration, 0) ** LANDING
    // Dust cannot set out before its picture is there.
    else if (moment) time += dt * (time < crossing ? crossing / course.duration : 1)
  }

  const flight: Flight = {
    read() {
      anchor.read(element)
      hasLostElement = !!element && isEmpty(native(element).getBoundingClientRect())
    },
    advance(dt) {
      if (hasLostElement) cloud.letGo()
      // Once it has scrolled, a header may lie over it.
      if (anchor.seen && !hasArrived) remainder.standIn(element)
      moveOn(dt)
      if (moment) {
        moment.left = Math.round(moment.picture.left + anchor.moved.x * ratio)
        moment.top = Math.round(moment.picture.top + anchor.moved.y * ratio)
        moment.travelled = time / moment.pace
        moment.seen = anchor.seen
      }
      if (!hasArrived) remainder.cut(cut)
      if (course.gathers ? !time : time >= crossing + LONGEST_FLIGHT) cloud.finish()
      else if (!course.gathers && time >= crossing) arrive()
      return moment?.picture.pixels.length ?? 0
    },
    // It never gets finer again, or the dust would be dealt anew when another cloud ends.
    coarsen: (least) => void (cell = Math.max(cell, least)),
    claim: (canvas) =>
      moment && canvas.include(moment.left, moment.top, moment.picture.width, moment.picture.height),
    draw: (canvas) => moment && drawMotes(canvas, moment, cell),
    tint: (canvas) => moment && canvas.tint(moment.picture, anchor.moved.x * ratio, anchor.moved.y * ratio),
    finish: () => cloud.finish(),
  }

  const cloud: Cloud = {
    get isOver() {
      return isOver
    },
    steer(next, to) {
      course = next
      element = to
      startTime = time
      seconds = 0
      hasArrived = hasLostElement = false
      remainder.standIn(element)
      remainder.cut(cut)
    },
    freeze() {
      // A wash is a worse likeness than the changed element.
      if (!hasArrived && look.copy) remainder.standIn(element)
    },
    letGo() {
      element = undefined
      hasLostElement = false
      if (hasArrived) return
      if (course.gathers) {
        course.onArrival()
        course = { gathers: false, duration: crossing, onArrival: () => {} }
      }
      remainder.standIn()
    },
    finish() {
      if (isOver) return
      isOver = true
      leave()
      arrive()
    },
  }

  const leave = show.add(flight)
  if (!real) cloud.steer(first, from)
  look
    .picture()
    .then((picture) => {
      // Gathering is a dissolve from the other side, played backwards.
      const front = createFront(picture, first.gathers ? [-heading[0], -heading[1]] : heading)
      const [backdrop, pace] = [look.backdrop(), crossing / front.run]
      moment = {
        picture,
        front,
        backdrop,
        pace,
        travelled: 0,
        left: picture.left,
        top: picture.top,
        seen: undefined,
      }
    })
    .catch((error: unknown) => {
      console.error(error)
      cloud.finish()
    })
  return cloud
}
