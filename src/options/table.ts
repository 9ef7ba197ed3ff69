// Every option, as plain data: its kind and limits, and its default from defaults.ts. What checks or parses a kind
// is elsewhere, so that an entry ships only the steps that it takes.
import type { ChoiceRule, Limits, NumberRule } from '../basics/checks'
import { controllerDefaults, layerDefaults, pageDefaults } from './defaults'
import type { BurstSettings, EffectSettings, FilledLayerOptions, PageSettings } from './types'

export type LayerKind = 'colors' | 'outline' | 'shapes' | 'life' | 'behaviors' | 'parts'
export type PageKind = 'element' | 'selector' | 'media' | 'dates' | 'signal' | 'function'

export type Rule = (
  NumberRule | ({ kind: 'range' } & Limits) | ChoiceRule | { kind: LayerKind | PageKind }
) & {
  /** The default, in long form. Only `optionTable` has it. */
  fallback?: unknown
  /** An action may stand in for the value. */
  orAction?: boolean
  /** For presets, tags and the light entry. It is no attribute or prop. */
  internal?: boolean
}

type Rules<Settings> = Record<keyof Settings, Rule>

const SWITCH: Rule = { kind: 'choice', choices: [true, false] }

/** The options that each layer has for itself. */
export const layerRules: Rules<FilledLayerOptions> = {
  colors: { kind: 'colors' },
  colorMode: { kind: 'choice', choices: ['random', 'cycle', 'life', 'drift'] },
  strokeColor: { kind: 'outline' },
  opacity: { kind: 'number', min: 0, max: 1 },
  lifespan: { kind: 'range', min: 0.01, max: 30, unit: 'seconds' },
  size: { kind: 'range', min: 0, max: 512, unit: 'px' },
  shape: { kind: 'shapes' },
  speed: { kind: 'range', min: 0, max: 1e4, unit: 'px/s' },
  angle: { kind: 'range', min: -720, max: 720, unit: 'degrees' },
  gravity: { kind: 'number', min: -1e4, max: 1e4, unit: 'px/s2' },
  drag: { kind: 'number', min: 0, max: 100 },
  wobble: { kind: 'number', min: 0, max: 100 },
  spin: { kind: 'range', min: -1e4, max: 1e4, unit: 'deg/s' },
  flip: { kind: 'range', min: -30, max: 30, unit: 'turns/s' },
  stretch: { kind: 'number', min: 0, max: 2, unit: 'seconds' },
  orient: SWITCH,
  glow: { kind: 'number', min: 0, max: 1 },
  inherit: { kind: 'number', min: -2, max: 2 },
  scatter: { kind: 'number', min: 0, max: 1e4, unit: 'px' },
  life: { kind: 'life' },
  spacing: { kind: 'number', min: 0.1, max: 1e4, unit: 'px' },
  trail: SWITCH,
  burst: { kind: 'number', min: 0, max: 1e5, whole: true },
  maxParticles: { kind: 'number', min: 1, max: 1e5, whole: true },
  // Ten minutes, so that 3000, meant in milliseconds, is refused.
  duration: { kind: 'number', min: 0.01, max: 600, unit: 'seconds' },
  behavior: { kind: 'behaviors' },
  burstDuration: { kind: 'number', min: 0.01, max: 600, internal: true },
  parts: { kind: 'parts', internal: true },
}

/** The options of a whole effect that every entry takes. */
export const pageRules: Rules<PageSettings> = {
  touch: SWITCH,
  ignore: {
    kind: 'selector',
  },
  reducedMotion: { kind: 'choice', choices: ['respect', 'ignore'] },
  zIndex: { kind: 'number', min: -2147483648, max: 2147483647, whole: true },
  seed: { kind: 'number', min: -9007199254740992, max: 9007199254740992 },
  quality: { kind: 'choice', choices: ['auto', 'full'] },
}

/** Those that need the controller. */
export const controllerRules: Rules<Omit<EffectSettings, keyof PageSettings>> = {
  element: { kind: 'element' },
  autoplay: { kind: 'choice', choices: [false, true, 'idle'], orAction: true },
  intro: { kind: 'choice', choices: [false, true], orAction: true },
  timeScale: { kind: 'number', min: 0, max: 100, unit: 'x' },
  unfocused: { kind: 'choice', choices: ['drain', 'pause', 'run'] },
  autoStart: SWITCH,
  media: { kind: 'media' },
  dates: { kind: 'dates' },
  disabled: SWITCH,
  maxFps: { kind: 'number', min: 1, max: 1000, unit: 'fps' },
  behind: SWITCH,
  blendMode: {
    kind: 'choice',
    // prettier-ignore
    choices: [
      'normal', 'multiply', 'screen', 'overlay', 'darken', 'lighten', 'color-dodge', 'color-burn', 'hard-light',
      'soft-light', 'difference', 'exclusion', 'hue', 'saturation', 'color', 'luminosity', 'plus-lighter',
    ],
  },
  hideCursor: SWITCH,
  takesTap: { kind: 'function', internal: true },
}

/** Those that only a burst takes. */
export const burstRules: Rules<BurstSettings> = {
  signal: { kind: 'signal' },
  within: { kind: 'element' },
  origin: { kind: 'choice', choices: ['center', 'edge', 'area'] },
  to: { kind: 'element' },
}

function joinTable(): Record<string, Rule> {
  const defaults: Record<string, unknown> = { ...layerDefaults, ...pageDefaults, ...controllerDefaults }
  const rules = Object.entries<Rule>({ ...layerRules, ...pageRules, ...controllerRules, ...burstRules })
  return Object.fromEntries(rules.map(([name, rule]) => [name, { ...rule, fallback: defaults[name] }]))
}

/** Every option but `preset`, which is made of the others. */
export const optionTable = /* @__PURE__ */ joinTable()

/** The name of every option of an effect that users write. */
export function optionNames(): string[] {
  const names = Object.keys(optionTable).filter(
    (name) => !optionTable[name].internal && !(name in burstRules),
  )
  return [...names, 'preset']
}
