import { outsideZone } from '../../basics/zone'

/** Milliseconds for which every frame must be costly. A canvas's first frames are slow anywhere, and other work delays some more. */
const COSTLY_SPELL = 700

/** Gives a function to call as each frame begins. It calls `onCostly` after each spell of frames over `limit` milliseconds. */
export function watchFrameCost(limit: number, onCostly: () => void): () => void {
  let costlySince: number | undefined

  function judge(began: number): void {
    costlySince = performance.now() - began > limit ? (costlySince ?? began) : undefined
    if (began - (costlySince ?? began) < COSTLY_SPELL) return
    costlySince = undefined
    onCostly()
  }

  // A canvas is filled in after the frame's script, so the cost is only known in the next task.
  return () => outsideZone(() => setTimeout(judge, 0, performance.now()))
}
