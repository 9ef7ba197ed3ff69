import type { Scope } from '../../basics/scope'
import { watchPageChanges } from './page-changes'

/** Particles that stand still have no frames, but must follow the page all the same. */
export interface Watcher {
  /** Whether it is watching, and has seen no change lately. */
  isCalm(): boolean
  /** Says that the page was found changed in this frame. */
  noteChange(): void
  /** Ends a frame, and says whether to watch until the next. */
  watch(isNeeded: boolean): void
}

/** Frames that follow a change of the page, since that may be the start of a transition. */
const SETTLING_FRAMES = 3

export function createWatcher(scope: Scope, wake: () => void): Watcher {
  let stop: (() => void) | undefined
  let settling = 0

  function onChange(): void {
    settling = SETTLING_FRAMES
    wake()
  }

  return {
    isCalm: () => !!stop && !settling,
    noteChange: () => void (settling &&= SETTLING_FRAMES),
    watch(isNeeded) {
      if (!isNeeded) stop?.()
      stop = isNeeded ? (stop ?? watchPageChanges(scope, onChange)) : undefined
      if (stop && settling && --settling) wake()
    },
  }
}
