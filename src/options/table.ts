// Every option, as plain data: its kind, limits and default. What reads, checks or parses a kind is elsewhere,
// so that an entry ships only the steps that it takes.
import type { ChoiceRule, Limits, NumberRule } from '../basics/checks'
import type { BurstSettings, EffectSettings, LayerSettings, PageSettings } from './types'

export type LayerKind = 'colors' | 'outline' | 'shapes' | 'life' | 'behaviors' | 'parts'
export type PageKind = 'element' | 'selector' | 'media' | 'dates' | 'signal'

export type Rule = (
  NumberRule | ({ kind: 'range' } & Limits) | ChoiceRule | { kind: LayerKind | PageKind }
) & {
  /** The default, in long form. */
  fallback?: unknown
  /** An action may stand in for the value. */
  orAction?: boolean
  /** For presets and the light entry. It is no attribute or prop. */
  internal?: boolean
}

type Rules<Settings> = Record<keyof Settings, Rule>

const ON: Rule = { kind: 'choice', choices: [true, false], fallback: true }
const OFF: Rule = { kind: 'choice', choices: [false, true], fallback: false }

/** The options that each layer has for itself. */
export const layerRules: Rules<LayerSettings> = {
  colors: { kind: 'colors', fallback: ['#e6f1f7'] },
  colorMode: { kind: 'choice', choices: ['random', 'cycle', 'life', 'drift'], fallback: 'random' },
  strokeColor: { kind: 'outline', fallback: '#3a92c5' },
  opacity: { kind: 'number', min: 0, max: 1, fallback: 1 },
  lifespan: { kind: 'range', min: 0.01, max: 30, unit: 'seconds', fallback: [1, 2] },
  size: { kind: 'range', min: 0, max: 512, unit: 'px', fallback: [8, 8] },
  shape: { kind: 'shapes', fallback: ['circle'] },
  speed: { kind: 'range', min: 0, max: 1e4, unit: 'px/s', fallback: [24, 84] },
  angle: { kind: 'range', min: -720, max: 720, unit: 'degrees', fallback: [-5, 5] },
  gravity: { kind: 'number', min: -1e4, max: 1e4, unit: 'px/s2', fallback: -3 },
  drag: { kind: 'number', min: 0, max: 100, fallback: 0 },
  wobble: { kind: 'number', min: 0, max: 100, fallback: 1 },
  spin: { kind: 'range', min: -1e4, max: 1e4, unit: 'deg/s', fallback: [0, 0] },
  flip: { kind: 'range', min: -30, max: 30, unit: 'turns/s', fallback: [0, 0] },
  stretch: { kind: 'number', min: 0, max: 2, unit: 'seconds', fallback: 0 },
  orient: OFF,
  glow: { kind: 'number', min: 0, max: 1, fallback: 0 },
  inherit: { kind: 'number', min: -2, max: 2, fallback: 0 },
  scatter: { kind: 'number', min: 0, max: 1e4, unit: 'px', fallback: 0 },
  life: { kind: 'life' },
  spacing: { kind: 'number', min: 0.1, max: 1e4, unit: 'px', fallback: 12 },
  trail: ON,
  burst: { kind: 'number', min: 0, max: 1e5, whole: true, fallback: 6 },
  maxParticles: { kind: 'number', min: 1, max: 1e5, whole: true, fallback: 2000 },
  // Ten minutes, so that 3000, meant in milliseconds, is refused.
  duration: { kind: 'number', min: 0.01, max: 600, unit: 'seconds' },
  behavior: { kind: 'behaviors' },
  burstDuration: { kind: 'number', min: 0.01, max: 600, internal: true },
  parts: { kind: 'parts', internal: true },
}

/** The options of a whole effect that every entry takes. */
export const pageRules: Rules<PageSettings> = {
  touch: ON,
  ignore: {
    kind: 'selector',
    fallback: 'pre, code, input, textarea, select, [contenteditable], [data-no-bubbles]',
  },
  reducedMotion: { kind: 'choice', choices: ['respect', 'ignore'], fallback: 'respect' },
  zIndex: { kind: 'number', min: -2147483648, max: 2147483647, whole: true },
  seed: { kind: 'number', min: -9007199254740992, max: 9007199254740992 },
  quality: { kind: 'choice', choices: ['auto', 'full'], fallback: 'auto' },
}

/** Those that need the controller. */
export const controllerRules: Rules<Omit<EffectSettings, keyof PageSettings>> = {
  element: { kind: 'element' },
  autoplay: { kind: 'choice', choices: [false, true, 'idle'], fallback: false, orAction: true },
  intro: { kind: 'choice', choices: [false, true], fallback: false, orAction: true },
  timeScale: { kind: 'number', min: 0, max: 100, unit: 'x', fallback: 1 },
  unfocused: { kind: 'choice', choices: ['drain', 'pause', 'run'], fallback: 'drain' },
  autoStart: ON,
  media: { kind: 'media' },
  dates: { kind: 'dates' },
  disabled: OFF,
  maxFps: { kind: 'number', min: 1, max: 1000, unit: 'fps' },
  behind: OFF,
  blendMode: {
    kind: 'choice',
    // prettier-ignore
    choices: [
      'normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'color-dodge', 'color-burn', 'hard-light',
      'soft-light', 'difference', 'exclusion', 'hue', 'saturation', 'color', 'luminosity', 'plus-lighter',
    ],
    fallback: 'normal',
  },
  hideCursor: OFF,
}

/** Those that only a burst takes. */
export const burstRules: Rules<BurstSettings> = {
  signal: { kind: 'signal' },
  within: { kind: 'element' },
  origin: { kind: 'choice', choices: ['center', 'edge', 'area'], fallback: 'center' },
  to: { kind: 'element' },
}

/** Every option but `preset`, which is made of the others. */
export const optionTable: Record<string, Rule> = /* @__PURE__ */ Object.assign(
  {},
  layerRules,
  pageRules,
  controllerRules,
  burstRules,
)

/** The name of every option of an effect that users write. */
export function optionNames(): string[] {
  const names = Object.keys(optionTable).filter(
    (name) => !optionTable[name].internal && !(name in burstRules),
  )
  return [...names, 'preset']
}
