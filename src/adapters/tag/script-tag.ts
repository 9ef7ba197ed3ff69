import type { BubbleEffect } from '../../bubble-effect'
import { burst } from '../../burst'
import { reportMarkup } from '../report'
import { runningTags } from './running-tags'
import { readTag } from './tag-effects'
import { createTagRunner, type TagRunner } from './tag-runner'

/** On the global class, because each run of the script has variables of its own. */
const RUNNER = Symbol.for('bubble-effect.tag-runner')

type Global = typeof BubbleEffect & { burst: typeof burst<string>; [RUNNER]?: TagRunner }

/** Defines the global, unless an earlier copy has: a page has one class, one frame loop and one switch. */
export function defineGlobal(own: typeof BubbleEffect): Global {
  const page = window as { BubbleEffect?: Global }
  // An element or a frame with that name is a global too.
  const earlier = typeof page.BubbleEffect === 'function' && page.BubbleEffect.instances && page.BubbleEffect
  return earlier || (page.BubbleEffect = Object.assign(own, { burst: burst<string> }))
}

/** Starts the effect that the running script's tag describes, if it describes one. */
export function startFromTag(Effect: Global): void {
  for (const script of runningTags()) {
    Effect[RUNNER] ??= createTagRunner((tag) => readTag(Effect, tag, reportMarkup))
    Effect[RUNNER](script)
  }
}
