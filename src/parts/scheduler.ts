import { Scheduler } from '../actions/scheduler'
import type { Part } from './part'

/** The `scheduler` of a behaviour's context. */
export const scheduler: Part = { scheduler: (wake) => new Scheduler(wake) }
