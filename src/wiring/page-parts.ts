import type { Part } from '../basics/part'
import type { hoveredBox } from '../page/input/hover'
import type { backdropOf } from '../page/theme/theme'
import type { createWatcher } from '../page/watch/watcher'
import type { createBlendRescue } from './blend-rescue'

/** The optional parts that read the page, or add to it. */
export interface PageParts extends Part {
  hover?: typeof hoveredBox
  backdrop?: typeof backdropOf
  watcher?: typeof createWatcher
  blendRescue?: typeof createBlendRescue
}
