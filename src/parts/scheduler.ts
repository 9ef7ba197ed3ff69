import { Scheduler } from '../actions/scheduler'
import type { Part } from '../basics/part'
import type { ContextParts } from '../simulation/behavior-run'

/** The `scheduler` of a behaviour's context. */
export const scheduler = { scheduler: (wake) => new Scheduler(wake) } satisfies ContextParts as Part
