import type { Box } from '../basics/box'
import type { Scope } from '../basics/scope'
import type { Space } from '../basics/space'

/** An element in view, by its border box in the wrapper's pixels. */
export interface PageBox extends Box {
  /** The same for as long as it is the same element. */
  id: number
  /** That of its upper corners, in pixels. */
  radius: number
  /** @internal */
  element: Element
  /** @internal The dialog or popover that holds it. */
  topLayer?: Element
}

/** @internal What a behaviour does on the page itself, each thing in its pass of the frame. */
export interface PageWork {
  /** Before the step. It changes nothing on the page. `sharpness` is the share of the full resolution that the machine has time for. */
  read?(scope: Scope, space: Space, sharpness: number): void
  /** After the step. It reads nothing from the page. */
  write?(): void
  /**
   * `stopped`: the particles are running out, and steps go on. `paused`: time stands still, but the picture stays.
   * `concealed`: there are no frames, and nothing may show. After any of those it may go on; after `ended`, never.
   */
  rest?(cause: 'stopped' | 'paused' | 'concealed' | 'ended'): void
}
