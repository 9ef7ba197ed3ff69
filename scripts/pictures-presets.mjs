// A still picture of each preset, on a light page and a dark one.
import { shrinkPng } from './pictures-encode.mjs'

/** CSS pixels of one theme's panel, and the device pixels to each. */
const [WIDTH, HEIGHT, RATIO] = [240, 190, 1.5]

const CARD = `<p data-bubbles-settle style="margin:70px 36px 0;padding:26px 0;border-radius:16px;background:#7c8fc433;font:600 16px system-ui;text-align:center">Winter boots</p>`
const LINK = `<a data-bubbles-label="View" style="display:block;margin:24px;padding:110px 14px 14px;border-radius:12px;background:#7c8fc433;font:600 15px system-ui">Our work</a>`

/**
 * How a preset is shown, where it differs from a sweep of one second across the middle. `zoom` is how many
 * times larger the stage is. `from`, `to`, `y` and `clicks` are in shares of a panel; a click has its time first.
 * Weather is denser than by default, or so small a panel would hold only a few particles. A name with
 * a dash is a second picture of the preset before the dash. `hovers` rests a mouse on each panel's link.
 */
const SCENES = {
  ants: { rest: 0.4 },
  bubbles: { y: 0.68 },
  clock: { to: 0.5, rest: 1.3 },
  cannons: { zoom: 2.4, seconds: 0, rest: 1.1 },
  coins: { zoom: 1.3, seconds: 0, rest: 0.4, clicks: [[0, 0.5, 0.9]] },
  comet: { seconds: 0.6 },
  confetti: { zoom: 2, seconds: 0, rest: 0.8, clicks: [[0, 0.5, 0.98]] },
  confettiRain: { density: 700, zoom: 1.8, seconds: 0, rest: 1.2 },
  constellation: { density: 160, zoom: 1.6 },
  fireflies: { density: 300, seconds: 0, rest: 2 },
  fireworks: {
    zoom: 2.2,
    seconds: 0,
    rest: 0.85,
    clicks: [
      [0, 0.36, 0.42],
      [0.5, 0.68, 0.5],
    ],
  },
  fizz: { density: 350, seconds: 0, rest: 2 },
  flag: { to: 0.4, rest: 0.5 },
  hearts: { y: 0.68 },
  petals: { density: 400, seconds: 0, rest: 2 },
  ring: { to: 0.55, rest: 0.05 },
  'ring-label': { seconds: 0, rest: 1, hovers: true, markup: LINK },
  ripple: { zoom: 1.6, from: 0.2 },
  snow: { y: 0.26 },
  snowdrift: { density: 900, seconds: 0, rest: 12, markup: CARD },
  snowfall: { density: 900, seconds: 0, rest: 2 },
  soap: { y: 0.78, rest: 0.4 },
  sparks: { zoom: 1.3, y: 0.35, to: 0.7 },
  springy: { y: 0.2, rest: 0.2 },
  stardust: { zoom: 1.7, from: 0.18, seconds: 1.6, rest: 0.3 },
  words: {
    seconds: 0,
    rest: 0.9,
    clicks: [
      [0, 0.25, 0.6],
      [0.25, 0.72, 0.7],
      [0.5, 0.42, 0.95],
    ],
  },
}

/** Runs in the page. */
async function playScene(
  preset,
  { from = 0.08, to = 0.84, y = 0.47, seconds = 1, rest = 0, clicks = [], density, hovers },
) {
  const [width, height] = [innerWidth / 2, innerHeight]
  const options = BubbleEffect.presets[preset](density && { density })
  const effects = [...document.querySelectorAll('section')].map(
    (element) => new BubbleEffect({ element, preset: options, seed: 4, quality: 'full' }),
  )
  for (const link of hovers ? document.querySelectorAll('a') : []) {
    const { left, top, width } = link.getBoundingClientRect()
    const point = { clientX: left + 0.58 * width, clientY: top + 58 }
    link.dispatchEvent(new PointerEvent('pointermove', { ...point, pointerType: 'mouse', bubbles: true }))
    // Or it would see the mouse leave for the other panel.
    for (let frame = 0; frame < 60; frame++) window.step(1, 1000 / 60)
    effects.shift().pause()
  }
  for (let frame = 0; frame <= (seconds + rest) * 60; frame++) {
    const along = Math.min(frame / 60 / seconds, 1)
    const point = {
      x: width * (from + (to - from) * along),
      y: height * (y + 0.16 * Math.sin(along * 2 * Math.PI)),
    }
    for (const effect of effects) {
      if (seconds) Object.assign(effect.emitter, point)
      for (const [time, across, down] of clicks) {
        if (frame === time * 60) effect.emit(across * width, down * height, options.burst)
      }
    }
    window.step(1, 1000 / 60)
    // The browser needs a frame of its own to tell which elements are in view.
    if (frame === 2) await new Promise((resolve) => setTimeout(resolve, 300))
  }
}

async function recordPreset(stage, name) {
  const [preset] = name.split('-')
  const { zoom = 1, markup, ...scene } = SCENES[name] ?? {}
  await stage.open(['light', 'dark'], WIDTH * zoom, HEIGHT * zoom, { ratio: RATIO / zoom, markup })
  await stage.run(playScene, preset, scene)
  return shrinkPng(await stage.shoot())
}

/** The recorder of each of these presets' pictures, by its file's name. */
export function presetPictures(presets) {
  const names = new Set([...presets, ...Object.keys(SCENES)])
  return Object.fromEntries([...names].map((name) => [`${name}.png`, (stage) => recordPreset(stage, name)]))
}
