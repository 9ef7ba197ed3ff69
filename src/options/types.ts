import type { Action, Pose } from '../actions/action'
import type { DateSpan } from '../basics/date-span'
import type { Part } from '../basics/part'
import type { Point } from '../basics/point'
import type { Shape } from '../particles/shape'
import type { Behavior } from '../simulation/behavior'

/** A number or range as text, with its unit if you like: `'12px'`, `'1-2s'`. */
type NumberText = `${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | '-' | '+' | '.' | '['}${string}`
export type Amount = number | NumberText
type Switch = boolean | 'true' | 'false' | 'yes' | 'no' | 'on' | 'off' | '1' | '0'

/** One number, or `[min, max]` from which each particle draws its own. */
export type Range = number | readonly [min: number, max: number]
type Amounts = Range | NumberText

/** A ready-made effect: a function from its own settings, if it has any, to options. It may be called without them. */
export type Preset<Settings = never> = [Settings] extends [never]
  ? () => BubbleOptions
  : (settings?: Settings) => BubbleOptions

/** One layer or several: options, a preset, or a list of these. `Layers<string>` has names too, for where those work. */
export type Layers<Name extends string = never> =
  BubbleOptions<Name> | Name | (() => Layers<Name>) | readonly Layers<Name>[]

/** A CSS `mix-blend-mode`. */
export type BlendMode =
  | ('normal' | 'multiply' | 'screen' | 'overlay' | 'darken' | 'lighten' | 'color-dodge' | 'color-burn')
  | ('hard-light' | 'soft-light' | 'difference' | 'exclusion' | 'hue' | 'saturation' | 'color' | 'luminosity')
  | 'plus-lighter'

/** What each layer has for itself. */
export interface LayerOptions {
  /** Any CSS colours. `var()` and `currentColor` follow the theme. Default `'#e6f1f7'`. */
  colors?: string | readonly string[]
  /** A colour at random, in turn, blended through the list as a particle ages, or drifting through it with time. Default `'random'`. */
  colorMode?: 'random' | 'cycle' | 'life' | 'drift'
  /** A colour, `'auto'` (a darker shade of each fill) or `'none'`. Default `'#3a92c5'`; with own `colors`, `'auto'`. */
  strokeColor?: string
  /** From 0 to 1, for every shape. Default 1. */
  opacity?: Amount
  /** Seconds, at most 30. Default `[1, 2]`. */
  lifespan?: Amounts
  /** Diameter at scale 1, at most 512. Default 8. */
  size?: Amounts
  /** One shape, or several that take turns. Default `'circle'`. */
  shape?: Shape | readonly Shape[]
  /** Launch speed in pixels a second. Default `[24, 84]`. */
  speed?: Amounts
  /** Launch direction. Default `[-5, 5]`. */
  angle?: Amounts
  /** Pixels per second², downwards. Default -3. */
  gravity?: Amount
  /** Decay rate of velocity per second. Default 0. */
  drag?: Amount
  /** Strength of the sideways random walk. Default 1. */
  wobble?: Amount
  /** Degrees a second. Default 0. */
  spin?: Amounts
  /** Turns a second of a tumble in depth, as paper falls. Default 0. */
  flip?: Amounts
  /** Seconds: a particle is drawn as a streak as long as its travel in that time. Default 0. */
  stretch?: Amount
  /** Turn the top of a particle to its direction of travel. Default false. */
  orient?: Switch
  /** 0 to 1: a soft halo. On a dark page, the light of particles that overlap adds up. Default 0. */
  glow?: Amount
  /** The share of the pointer's velocity that a new particle takes. Default 0. */
  inherit?: Amount
  /** Pixels from the pointer's path that a particle may start. Default 0. */
  scatter?: Amount
  /** A finite action, stretched over each particle's lifespan. Default: scale from 0.2 to 1.2. */
  life?: Action<Pose>
  /** Pixels of pointer travel between trail particles. Default 12. */
  spacing?: Amount
  /** Emit as the pointer moves. Default true. */
  trail?: Switch
  /** Particles per click or tap. Default 6. */
  burst?: Amount
  /** For each layer, at most 100,000. When full, the oldest make room. Default 2000. */
  maxParticles?: Amount
  /** Code that makes or moves particles itself, as followers and weather do: one, or a list. It joins a preset's own; `[]` removes those. */
  behavior?: Behavior | readonly Behavior[]
  /** Seconds, at most 600, after which an effect stops, or over which a burst is spread. In a preset it ends only that layer. Default: none. */
  duration?: Amount
  /** @internal The `duration` of an endless preset when it is played as a burst. */
  burstDuration?: number
  /** @internal The optional parts that a preset needs. Only the light entry lacks them. */
  parts?: readonly Part[]
}

/** Whether a click or tap is for an effect, by the element under it and that one's ancestors. */
export type TapTest = (path: readonly EventTarget[]) => boolean

/** What all the layers of an effect share. */
interface EffectOptions {
  /** The wrapper, or its selector. `body` and `html` mean the page. Default: the page. */
  element?: Element | string | null
  /** React to touch. Default true. */
  touch?: Switch
  /** Selector of quiet zones, in place of the default: code, form fields and `[data-no-bubbles]`. `''` for none. */
  ignore?: string
  /** Let the emitter wander: always, only while the pointer is away or at rest, or by your action. Default false. */
  autoplay?: Switch | 'idle' | Action<Point>
  /** A sweep along the bottom edge, or your action for the emitter, on the first start. Default false. */
  intro?: Switch | Action<Point>
  /** Slow motion below 1. Default 1. */
  timeScale?: Amount
  /** When the window blurs: let autoplay rest, freeze, or carry on. Default `'drain'`. */
  unfocused?: 'drain' | 'pause' | 'run'
  /** Whether to show nothing to visitors who ask for reduced motion. Default `'respect'`. */
  reducedMotion?: 'respect' | 'ignore'
  /** A place among the page's layers. Default: above everything in the page or wrapper. */
  zIndex?: Amount
  /** Start at once. Default true. */
  autoStart?: Switch
  /** Makes a run repeatable. Default: random. */
  seed?: Amount
  /** A media query, such as `'(pointer: fine)'`. Nothing shows while it fails. Default: none. */
  media?: string
  /** Days of the visitor's calendar, such as `'1 Dec - 6 Jan'`. Nothing shows on any other. Default: none. */
  dates?: string | readonly string[]
  /** Over the wrapper's own background, and under its content. Default false. */
  behind?: Switch
  /** Whether it may paint more cheaply on a machine where its frames prove costly. Default `'auto'`. */
  quality?: 'auto' | 'full'
  /** Show nothing. Default false. */
  disabled?: Switch
  /** At most this many paints a second; motion keeps its speed. Default: no limit. */
  maxFps?: Amount
  /** How the effect is mixed with the page. Default `'normal'`. */
  blendMode?: BlendMode
  /** Hide the system cursor while a follower shows in its place. Default false. */
  hideCursor?: Switch
  /** @internal For a script tag, which leaves some clicks to its buttons. */
  takesTap?: TapTest
}

/**
 * Time is in seconds, distance in CSS pixels of the wrapper, angles in degrees clockwise from straight up.
 * `BubbleOptions<string>` also takes presets by name, as the full script, the element, React and Vue do.
 */
export interface BubbleOptions<Name extends string = never> extends LayerOptions, EffectOptions {
  /** Options that the others override: `flag`, `flag({ text: 'Hi' })`, or a list of up to 8 layers. Import presets from `bubble-effect/presets`. */
  preset?: Layers<Name>
}

/** The options of `burst`: an effect's, and four of its own. */
export interface BurstOptions<Name extends string = never> extends BubbleOptions<Name> {
  /** Ends this burst, and no other, at once. */
  signal?: AbortSignal
  /** An element, or its selector, that clips the burst. */
  within?: Element | string | null
  /** With an element as the target: from its centre, outwards from its outline, or from all over it. Default `'center'`. */
  origin?: 'center' | 'edge' | 'area'
  /** An element, or its selector, at which the particles arrive, one after another. */
  to?: Element | string | null
}

/** The type that an option has once it is checked. */
type Checked<Value> = [Value] extends [readonly Part[]]
  ? Value
  : [number, number] extends Value
    ? readonly [min: number, max: number]
    : number extends Value
      ? number
      : true extends Value
        ? Exclude<Value, Exclude<Switch, boolean>>
        : Value

/** Checked options, with the defaults filled in for all but the `Unset` ones. */
type Filled<Options, Unset extends keyof Options> = {
  readonly [Name in Exclude<keyof Options, Unset>]-?: Checked<NonNullable<Options[Name]>>
} & { readonly [Name in Unset]?: Checked<NonNullable<Options[Name]>> }

export type FilledLayerOptions = Filled<
  Omit<LayerOptions, 'colors' | 'shape' | 'behavior'>,
  'life' | 'duration' | 'burstDuration' | 'parts'
> & {
  readonly colors: readonly string[]
  readonly shape: readonly Shape[]
  readonly behavior?: readonly Behavior[]
}

export type EffectSettings = Filled<
  Omit<EffectOptions, 'element' | 'dates'>,
  'zIndex' | 'seed' | 'media' | 'maxFps' | 'takesTap'
> & {
  /** The root element stands for the page. */
  readonly element?: HTMLElement
  readonly dates?: readonly DateSpan[]
}

/** Those that every entry takes. */
export type PageSettings = Pick<
  EffectSettings,
  'touch' | 'ignore' | 'reducedMotion' | 'zIndex' | 'seed' | 'quality'
>

export interface BurstSettings extends Pick<BurstOptions, 'signal' | 'origin'> {
  within?: HTMLElement
  to?: HTMLElement
}

/** Options as they were given, in long form. `preset` has become its layers. */
export type GivenOptions = Partial<FilledLayerOptions & EffectSettings & BurstSettings> & {
  preset?: readonly GivenOptions[]
}

/** All that an effect of the light entry is set to do. */
export interface LightSettings extends PageSettings {
  /** One or more, the lowest first. */
  readonly layers: readonly FilledLayerOptions[]
  /** That of the whole, and not a preset's own. */
  readonly duration?: number
}

/** All that an effect is set to do. */
export interface Settings extends LightSettings, EffectSettings {}
