import type { Scheduler } from '../actions/scheduler'
import type { hoveredBox } from '../page/input/hover'
import type { backdropOf } from '../page/theme/theme'
import type { createWatcher } from '../page/watch/watcher'
import type { splitShape } from '../particles/split-shape'
import type { paintEdges } from '../render/paint-edges'
import type { measureLines, paintLines } from '../render/paint-lines'
import type { PixelPainter } from '../render/pixels/pixel-painter'
import type { paintStreak } from '../render/paint-streak'
import type { Sprites } from '../render/sprites/sprites'
import type { BehaviorContext } from '../simulation/behavior'
import type { BehaviorOwner } from '../simulation/behavior-run'
import type { Behaviors } from '../simulation/behaviors'

/** Code that only some looks need. A layer uses what it is handed, and does without the rest. Parts add up by spreading. */
export interface Part {
  /** @internal */
  behaviors?(layer: BehaviorOwner, wake: () => void): Behaviors
  /** @internal */
  scheduler?(wake: () => void): Scheduler
  /** @internal */
  boxes?(join: BehaviorContext['join'], wake: () => void): BehaviorContext['boxes']
  /** @internal */
  hover?: typeof hoveredBox
  /** @internal */
  sprites?(canvas: HTMLCanvasElement, onStale: () => void): Sprites
  /** @internal */
  backdrop?: typeof backdropOf
  /** @internal */
  split?: typeof splitShape
  /** @internal */
  watcher?: typeof createWatcher
  /** @internal */
  pixels?(context: CanvasRenderingContext2D): PixelPainter
  /** @internal */
  lines?: { measure: typeof measureLines; paint: typeof paintLines }
  /** @internal */
  streaks?: typeof paintStreak
  /** @internal */
  edges?: typeof paintEdges
  /** It has nothing for users to read. */
  readonly opaque?: never
}
