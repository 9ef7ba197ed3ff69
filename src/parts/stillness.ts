import type { Part } from '../basics/part'
import { createWatcher } from '../page/watch/watcher'
import type { PageParts } from '../wiring/page-parts'

/** Follows the page for particles that stand still, and so have no frames. */
export const stillness = { watcher: createWatcher } satisfies PageParts as Part
