import { native } from '../basics/native'
import { viewOf } from '../basics/scope'
import { addListener } from '../basics/zone'
import { canShow } from '../page/can-show'
import { shared, type Call, type Claim } from './claims'
import { createCloud, type Cloud, type Course } from './flight/cloud'
import { mayShowDust, ratioFor } from './flight/show'
import { contentOf, isSameContent, type Content } from './hiding/content'
import { hide } from './hiding/hide'
import { outermostGateOf, refuseInput } from './hiding/refuse-input'
import { watchUse, type Use, type UseWatch } from './hiding/watch-use'
import { takeLook } from './look/look'

/** The latest cloud of each element, and what the element held then. It may still be in the air after a removal. */
const clouds = new WeakMap<Element, { cloud: Cloud; content: Content; className: string | null }>()

/** The cloud that is in the air for an element, if it still has the element's look. */
export function cloudInAir(element: Element): Cloud | undefined {
  const last = clouds.get(element)
  const isCurrent = last && !last.cloud.isOver && last.className === native(element).getAttribute('class')
  return isCurrent && isSameContent(last.content, contentOf(element)) ? last.cloud : undefined
}

/** Sends an element's dust on a course. Gives nothing where none would be seen. */
function fly(element: Element, { heading }: Call, course: Course): Cloud | undefined {
  const view = viewOf(element)
  const inAir = cloudInAir(element)
  if (!course.duration || !mayShowDust(view)) return void inAir?.finish()
  if (inAir) return (inAir.steer(course, element), inAir)
  const look = takeLook(element, { ratio: ratioFor(element), isArriving: course.gathers })
  const cloud = look && createCloud(view, look, heading, course, element)
  if (cloud)
    clouds.set(element, {
      cloud,
      content: contentOf(element),
      className: native(element).getAttribute('class'),
    })
  return cloud
}

/** One way that an element is going, and all who have asked for it. */
interface Turn {
  hides: boolean
  done: Promise<boolean>
  settle(didItsWork: boolean): void
  hasArrived: boolean
  /** It set out from a dissolved element, to which a signal leads back. */
  wasHidden: boolean
  /** Where the element was at the call. */
  parent: Node | null
  /** Undone when the turn is over. */
  undos: (() => void)[]
}

/** Keeps one element dissolved, or brings it back. It ends when the element is the app's again. */
function createPresence(element: Element): Required<Claim> {
  const own = native(element)
  const { claims, unseenBy } = shared()
  let turn: Turn | undefined
  let cloud: Cloud | undefined
  let watch: UseWatch | undefined

  function leaveTurn(): void {
    for (const undo of turn?.undos.splice(0) ?? []) undo()
    watch?.stop()
  }

  /** Gives the element back. Its dust and its promise go on. */
  function release(): void {
    leaveTurn()
    if (claims.get(element) === presence) claims.delete(element)
  }

  function undo(): void {
    turn?.settle(false)
    unseenBy.delete(element)
    release()
    cloud?.finish()
  }

  function onUse(use: Use): void {
    if (use === 'moved') turn!.settle(false)
    if (use !== 'gone') unseenBy.delete(element)
    release()
    cloud?.letGo()
  }

  function arrive(arriving: Turn): void {
    arriving.hasArrived = true
    arriving.settle(!own.isConnected || own.parentNode === arriving.parent)
    if (turn !== arriving || claims.get(element) !== presence) return
    if (!arriving.hides) return release()
    arriving.undos.push(hide(element), refuseInput(element, element))
    watch!.awaitAnswer()
  }

  function begin(call: Call): Turn {
    const { hides, duration } = call
    let settle!: Turn['settle']
    const done = new Promise<boolean>((resolve) => (settle = resolve))
    const wasHidden = !!turn?.hides
    turn?.settle(false)
    leaveTurn()
    const next: Turn = {
      hides,
      done,
      settle,
      hasArrived: false,
      wasHidden,
      parent: own.parentNode,
      undos: [],
    }
    turn = next
    // The dust of an earlier look has nothing more to do with the element.
    if (cloud !== cloudInAir(element)) cloud?.letGo()
    unseenBy.delete(element)
    if (hides) {
      unseenBy.set(element, performance.now() + duration * 1000)
      watch = watchUse(
        element,
        onUse,
        () => cloud?.freeze(),
        (node) => unseenBy.has(node),
      )
    }
    const openGate = hides ? refuseInput(element, outermostGateOf(element)) : undefined
    if (openGate) next.undos.push(openGate)
    const onArrival = (): void => (openGate?.(), arrive(next))
    cloud = fly(element, call, { gathers: !hides, duration, onArrival })
    if (!cloud) onArrival()
    return next
  }

  /** A signal undoes its turn while that is under way, even after a removal, and for as long as it keeps the element hidden. */
  function obey(signal: AbortSignal, call: Call, undone: Turn): void {
    const unlisten = addListener(signal, 'abort', () => {
      undone.settle(false)
      if (turn !== undone || (claims.get(element) ?? presence) !== presence) return
      undo()
      if (undone.wasHidden)
        void changePresence(element, { ...call, hides: true, duration: 0, signal: undefined })
    })
    void undone.done.then(() => (undone.undos.length ? undone.undos.push(unlisten) : unlisten()))
  }

  const presence: Required<Claim> = {
    get hides() {
      return !!turn?.hides
    },
    undo,
    take(call) {
      if (turn?.hides) watch!.catchUp()
      if (claims.get(element) !== presence) return changePresence(element, call)
      const joined = turn?.hides === call.hides ? turn : begin(call)
      if (!call.duration) cloud?.finish()
      if (call.signal) obey(call.signal, call, joined)
      return joined.done
    },
  }
  return presence
}

/** Dissolves or assembles an element. The promise tells whether that was done, or undone. */
export function changePresence(element: Element, call: Call): Promise<boolean> {
  const own = native(element)
  const { claims } = shared()
  if (call.signal?.aborted) return Promise.resolve(false)
  // In a test runner's DOM there is nothing to hide.
  if (!canShow(viewOf(element)) || !own.isConnected) return Promise.resolve(true)
  if (!claims.get(element)?.take) {
    claims.get(element)?.undo()
    claims.set(element, createPresence(element))
  }
  return claims.get(element)!.take!(call)
}
