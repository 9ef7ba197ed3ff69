import { native } from '../basics/native'
import type { View } from '../basics/scope'
import { shared, type Claim } from './claims'
import { createCloud } from './flight/cloud'
import { createFlow, type Flow, type Pilot } from './flight/flow'
import { fade, veil } from './hiding/veil'
import { takeLook, type Look } from './look/look'

/** Milliseconds that the old look waits for a picture of the new one to load. */
const LONGEST_WAIT = 1000

/** The flow that is heading for each element. */
const flows = new WeakMap<Element, Flow>()

export function flowInto(element: Element): Flow | undefined {
  return flows.get(element)
}

export interface MorphPlan {
  view: View
  /** The old look, or the motes that an earlier morph has in the air. */
  source: Look | Flow
  /** Pixels of the pictures to each CSS pixel. */
  ratio: number
  /** Seconds. */
  duration: number
  /** Finds the element that has the new look. */
  find(): Element | null | undefined
  /** Whether the app's change has been made. */
  isReady(): boolean
}

export interface Morphing {
  done: Promise<boolean>
  /** Hides the element that `find` gives now. */
  follow(): void
  /** Leaves the real element in view, and gives `false`. */
  undo(): void
}

function isLoading(element: Element): boolean {
  const images = [element, ...native(element).querySelectorAll('img')] as HTMLImageElement[]
  return images.some((image) => image.localName === 'img' && !image.complete && image.loading !== 'lazy')
}

/** Hides an element while motes flow into its look, which is read in the first frame in which that is ready. */
export function startMorphing({ view, source, ratio, duration, find, isReady }: MorphPlan): Morphing {
  const { claims } = shared()
  const began = performance.now()
  let settle!: (didItsWork: boolean) => void
  const done = new Promise<boolean>((resolve) => (settle = resolve))
  let element: Element | undefined
  /** Where the element was when the motes set out for it. */
  let parent: Node | null | undefined
  let lift: (() => void) | undefined
  let isOver = false

  function letGo(): void {
    lift?.()
    if (element && claims.get(element) === claim) claims.delete(element)
    if (element && flows.get(element) === flow) flows.delete(element)
    element = undefined
  }

  function end(didItsWork: boolean): void {
    isOver = true
    settle(didItsWork)
    letGo()
  }

  function follow(): void {
    const found = find() ?? undefined
    if (isOver || found === element) return
    letGo()
    if (!found) return
    claims.get(found)?.undo()
    element = found
    lift = veil(found)
    claims.set(found, claim)
    flows.set(found, flow)
  }

  function setOut(): void {
    const look = element && takeLook(element, { ratio, isArriving: true })
    parent = element && native(element).parentNode
    if (look) return flow.sendTo(look, duration)
    // With nothing to flow into, the old look blows away.
    const old = flow.unmoved
    if (old) {
      flow.pilot = { ...pilot, onEnd: letGo }
      createCloud(view, old, [1, 0], { gathers: false, duration: 0.7 * duration, onArrival: () => end(true) })
    }
    flow.finish()
  }

  const pilot: Pilot = {
    read() {
      if (parent === undefined) {
        follow()
        if (isReady() && (!element || !isLoading(element) || performance.now() - began > LONGEST_WAIT))
          setOut()
      } else if (element && native(element).parentNode !== parent && native(element).isConnected) claim.undo()
      else if (element && !native(element).getClientRects().length) flow.finish()
      return element
    },
    reveal(opacity) {
      if (!opacity || !element) return
      lift?.()
      lift = fade(element, opacity)
    },
    onEnd: () => end(true),
    onReplaced: () => end(false),
  }

  const claim: Claim = {
    hides: false,
    undo() {
      const isPilot = flow.pilot === pilot
      end(false)
      if (isPilot) flow.finish()
    },
  }

  const flow = 'pilot' in source ? source : createFlow(view, source, pilot)
  if (flow === source) {
    const earlier = flow.pilot
    flow.pilot = pilot
    flow.wait()
    earlier.onReplaced()
  }
  follow()
  return { done, follow, undo: claim.undo }
}
