import type { Part } from '../basics/part'
import type { LookSettings } from '../particles/look'
import type { Behavior } from './behavior'

export interface LayerSettings extends LookSettings {
  opacity: number
  spacing: number
  trail: boolean
  burst: number
  maxParticles: number
  /** Seconds after which it stops by itself. */
  duration?: number
  behavior?: readonly Behavior[]
  parts?: readonly Part[]
}
