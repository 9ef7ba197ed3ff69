// The defaults of the options table, in long form. They stand apart, since the light entry needs no more of it.
import type { EffectSettings, FilledLayerOptions, PageSettings } from './types'

export const layerDefaults: FilledLayerOptions = {
  colors: ['#e6f1f7'],
  colorMode: 'random',
  strokeColor: '#3a92c5',
  opacity: 1,
  lifespan: [1, 2],
  size: [8, 8],
  shape: ['circle'],
  speed: [24, 84],
  angle: [-5, 5],
  gravity: -3,
  drag: 0,
  wobble: 1,
  spin: [0, 0],
  flip: [0, 0],
  stretch: 0,
  orient: false,
  glow: 0,
  inherit: 0,
  scatter: 0,
  spacing: 12,
  trail: true,
  burst: 6,
  maxParticles: 2000,
}

export const pageDefaults: PageSettings = {
  touch: true,
  ignore: 'pre, code, input, textarea, select, [contenteditable], [data-no-bubbles]',
  reducedMotion: 'respect',
  quality: 'auto',
}

export const controllerDefaults: Omit<EffectSettings, keyof PageSettings> = {
  autoplay: false,
  intro: false,
  timeScale: 1,
  unfocused: 'drain',
  autoStart: true,
  disabled: false,
  behind: false,
  blendMode: 'normal',
  hideCursor: false,
}
