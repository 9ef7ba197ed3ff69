// canvas-confetti's API, under its own names, units and defaults.
import { create } from './create'
import { shapeFromPath, shapeFromText } from './shapes'
import type {
  BitmapShape,
  CreateTypes,
  GlobalOptions,
  Options,
  Origin,
  PathShape,
  Reset,
  Shape,
} from './types'

const overPage = create()
const reset: Reset = overPage.reset

/** Throws confetti over the page. The promise resolves when all of it is gone. */
function confetti(options?: Options): Promise<undefined> | null {
  return overPage(options) as Promise<never>
}
Object.assign(confetti, { create, reset, shapeFromPath, shapeFromText })

// Programs name types as `confetti.Options`, which takes a namespace.
// eslint-disable-next-line @typescript-eslint/no-namespace
declare namespace confetti {
  /** Accepted, and does nothing: the promises are the browser's own. */
  export let Promise: unknown
  export { create, reset, shapeFromPath, shapeFromText }
  export type { BitmapShape, CreateTypes, GlobalOptions, Options, Origin, PathShape, Reset, Shape }
}

export default confetti
export { create, reset, shapeFromPath, shapeFromText }
export type * from './types'
