import type { Heading } from './flight/front'

/** A checked call of `dissolve` or `assemble`. */
export interface Call {
  hides: boolean
  /** Seconds. */
  duration: number
  heading: Heading
  signal?: AbortSignal
}

/** What is being done to an element. There is one claim at a time, whichever copy of the library made it. */
export interface Claim {
  /** Whether it is dissolved, or on its way there. */
  readonly hides: boolean
  /** Takes a further `dissolve` or `assemble`. A morph has none, and gives way instead. */
  take?(call: Call): Promise<boolean>
  /** Gives the element back as it is, and `false` to those who wait. */
  undo(): void
}

/** Every copy of the library on a page shares this, so later releases must keep its shape, and those above. */
interface SharedClaims {
  claims: WeakMap<Node, Claim>
  /** For an element that `dissolve` has taken, the `performance.now()` by which it is unseen. It outlasts a removal. */
  unseenBy: WeakMap<Node, number>
}

export function shared(): SharedClaims {
  const page = globalThis as Record<symbol, SharedClaims | undefined>
  return (page[Symbol.for('bubble-effect.dust')] ??= { claims: new WeakMap(), unseenBy: new WeakMap() })
}
