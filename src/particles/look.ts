import type { Action, Pose } from '../actions/action'
import { lifeCurveOf } from './life-curve'
import type { Shape } from './shape'
import type { LifeCurve, Palette, Traits } from './traits'

export type Span = readonly [min: number, max: number]

/** The options that decide how a particle starts out, and how it flies and looks. */
export interface LookSettings extends Omit<Traits, 'life' | 'palette' | 'fullSize'> {
  colors: readonly string[]
  colorMode: 'random' | 'cycle' | 'life' | 'drift'
  strokeColor: string
  glow: number
  shape: readonly Shape[]
  size: Span
  lifespan: Span
  speed: Span
  angle: Span
  spin: Span
  flip: Span
  inherit: number
  scatter: number
  life?: Action<Pose>
}

/** One set of options, made ready for launching. */
export interface Look {
  settings: Readonly<LookSettings>
  traits: Traits & { life: LifeCurve; palette: Palette }
  /** The shapes that take turns. The spaces of a text matter to a follower that spells it out, but make no particle. */
  shapes: readonly Shape[]
}

export function createLook(settings: Readonly<LookSettings>): Look {
  const { gravity, drag, wobble, orient, stretch, glow, colors, colorMode, strokeColor } = settings
  const blend = colorMode === 'life' || colorMode === 'drift' ? colorMode : 'none'
  const palette: Palette = { colors, strokeColor, blend, glow }
  const life = lifeCurveOf(settings.life)
  return {
    settings,
    traits: { gravity, drag, wobble, orient, stretch, fullSize: settings.size[1], life, palette },
    shapes: settings.shape.filter((shape) => (shape as { text?: string }).text?.trim() !== ''),
  }
}
