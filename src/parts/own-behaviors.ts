import type { Part } from '../basics/part'
import { behaviors } from './behaviors'
import { boxes } from './boxes'
import { hover } from './hover'
import { lines } from './lines'
import { scheduler } from './scheduler'
import { stillness } from './stillness'
import { streaks } from './streaks'

/** All that a behaviour of one's own may use. Those of the library bring what they need. */
export const ownBehaviors: Part = {
  ...behaviors,
  ...scheduler,
  ...boxes,
  ...hover,
  ...lines,
  ...streaks,
  ...stillness,
}
