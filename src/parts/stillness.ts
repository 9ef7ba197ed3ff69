import { createWatcher } from '../page/watch/watcher'
import type { Part } from './part'

/** Follows the page for particles that stand still, and so have no frames. */
export const stillness: Part = { watcher: createWatcher }
