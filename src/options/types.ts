import type { Action, Point, Pose } from '../actions/action'
import type { Scheduler } from '../actions/scheduler'
import type { Particle } from '../particles/particle'
import type { ParticlePool } from '../particles/particle-pool'
import type { Shape } from '../particles/shape'

/** One number, or `[min, max]` from which each particle draws its own. */
export type Range = number | readonly [min: number, max: number]

/** A ready-made effect: a function from its own settings to options. */
export type Preset = () => BubbleOptions

/** Time is in seconds, distance in CSS pixels of the wrapper, angles in degrees clockwise from straight up. */
export interface BubbleOptions {
  /** The wrapper, or its selector. `body` and `html` mean the page. Default: the page. */
  element?: Element | string | null
  /** Options that the others override: `flag` or `flag({ text: 'Hi' })`. In the full script, also a name. */
  preset?: Preset | BubbleOptions | string
  /** Any CSS colours. `var()` and `currentColor` follow the theme. Default `'#e6f1f7'`. */
  colors?: string | readonly string[]
  /** A colour at random, in turn, or blended through the list as a particle ages. Default `'random'`. */
  colorMode?: 'random' | 'cycle' | 'life'
  /** A colour, `'auto'` (a darker shade of each fill) or `'none'`. Default `'#3a92c5'`; with own `colors`, `'auto'`. */
  strokeColor?: string
  /** Seconds, at most 30. Default `[1, 2]`. */
  lifespan?: Range
  /** Diameter at scale 1, at most 512. Default 8. */
  size?: Range
  /** One shape, or several that take turns. Default `'circle'`. */
  shape?: Shape | readonly Shape[]
  /** Launch speed in pixels a second. Default `[24, 84]`. */
  speed?: Range
  /** Launch direction. Default `[-5, 5]`. */
  angle?: Range
  /** Pixels per second², downwards. Default -3. */
  gravity?: number
  /** Decay rate of velocity per second. Default 0. */
  drag?: number
  /** Strength of the sideways random walk. Default 1. */
  wobble?: number
  /** Degrees a second. Default 0. */
  spin?: Range
  /** A finite action, stretched over each particle's lifespan. Default: scale from 0.2 to 1.2. */
  life?: Action<Pose>
  /** Pixels of pointer travel between trail particles. Default 12. */
  spacing?: number
  /** Emit as the pointer moves. Default true. */
  trail?: boolean
  /** Particles per click or tap. Default 6. */
  burst?: number
  /** React to touch. Default true. */
  touch?: boolean
  /** Selector of quiet zones, over which nothing is emitted; `''` for none. Default: code, form fields and `[data-no-bubbles]`. */
  ignore?: string
  /** Let the emitter wander: always, only while the pointer is away or at rest, or by your action. Default false. */
  autoplay?: boolean | 'idle' | Action<Point>
  /** A sweep along the bottom edge, or your action for the emitter, on the first start. Default false. */
  intro?: boolean | Action<Point>
  /** Slow motion below 1. Default 1. */
  timeScale?: number
  /** At most 100,000. When full, the oldest make room. Default 2000. */
  maxParticles?: number
  /** When the window blurs: let autoplay rest, freeze, or carry on. Default `'drain'`. */
  unfocused?: 'drain' | 'pause' | 'run'
  /** Whether to show nothing to visitors who ask for reduced motion. Default `'respect'`. */
  reducedMotion?: 'respect' | 'ignore'
  /** A place among the page's layers. Default: above everything in the page or wrapper. */
  zIndex?: number
  /** Start at once. Default true. */
  autoStart?: boolean
  /** Makes a run repeatable. Default: random. */
  seed?: number
  /** Code that keeps particles alive and moves them itself, as followers do. */
  behavior?: Behavior
}

/**
 * Starts when a pointer first arrives. The function that it returns is called each frame with the
 * seconds passed, and answers whether anything still moves; false lets the frame loop sleep until
 * the pointer moves again.
 */
export interface Behavior {
  (context: BehaviorContext): (dt: number) => boolean
  /** Behaviours with equal recipes count as the same, so that `update` does not restart them. */
  recipe?: readonly unknown[]
}

/** What a behaviour works with. Each object stays the same and is kept up to date, so destructure freely. */
export interface BehaviorContext {
  pool: ParticlePool
  /** The behaviour's own: it ticks just before each step, and ends with the behaviour. */
  scheduler: Scheduler
  /** The mouse, the first finger or the moving emitter. `active` is false while there is none. */
  pointer: Readonly<Point & { active: boolean }>
  /** The part of the wrapper that is in view. */
  area: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>
  /** The effect's look, in long form. */
  options: Readonly<Pick<Settings, 'colors' | 'shape' | 'size'>>
  /** The effect's seeded random numbers, from 0 up to 1. */
  random(): number
  /** Adds a particle in the effect's look that stays until its `lifespan` is set to 0 or the behaviour ends. */
  keep(x: number, y: number): Particle
}

type Ranged = 'lifespan' | 'size' | 'speed' | 'angle' | 'spin'
type Unset = 'life' | 'zIndex' | 'seed' | 'behavior'

/** Checked options, each in one form, with the defaults filled in. */
export interface Settings
  extends
    Required<Omit<BubbleOptions, Ranged | Unset | 'element' | 'preset' | 'colors' | 'shape'>>,
    Pick<BubbleOptions, Unset>,
    Record<Ranged, readonly [min: number, max: number]> {
  /** The root element stands for the page. */
  element?: HTMLElement
  preset?: Partial<Settings>
  colors: readonly string[]
  shape: readonly Shape[]
}
