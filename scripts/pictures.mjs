// Records the pictures of the README and the docs from the built script, in Chromium.
// With names, such as `npm run pictures -- comet gif`, it records only those.
import { mkdirSync, writeFileSync } from 'node:fs'
import { launchChromium } from '../test/browser/drivers/puppeteer.js'
import { encodeGif, shrinkPng } from './pictures-encode.mjs'
import { projectRoot, serve } from './static-server.mjs'

const folder = `${projectRoot}/docs/pictures`
const THEMES = { light: 'background:#fff;color:#16203a', dark: 'background:#101726;color:#e9eefb' }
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

const server = await serve()
const browser = await launchChromium()
const page = await browser.newPage()

/** Opens a stage with a panel for each theme, on a clock that only `window.step` turns, so that every recording is the same. */
async function open(themes, width, height, deviceScaleFactor, markup = '') {
  const panels = themes.map((theme) => `<div style="flex:1;${THEMES[theme]}">${markup}</div>`).join('')
  server.routes.set('/stage', {
    body: `<!doctype html><body style="display:flex;margin:0;height:100vh">${panels}<script src="/dist/bubble-effect.full.min.js"></script>`,
  })
  await page.setViewport({
    width: Math.round(width) * themes.length,
    height: Math.round(height),
    deviceScaleFactor,
  })
  await page.goto(`${server.origin}/stage`)
  await page.evaluate(() => {
    let pending
    let now = 0
    window.requestAnimationFrame = (callback) => ((pending = callback), 1)
    window.step = (seconds) => pending?.((now += seconds * 1000), (pending = undefined))
  })
}

/** Runs in the page. */
async function playScene(
  preset,
  { from = 0.08, to = 0.84, y = 0.47, seconds = 1, rest = 0, clicks = [], density, hovers },
) {
  const [width, height] = [innerWidth / 2, innerHeight]
  const options = BubbleEffect.presets[preset](density && { density })
  const effects = [...document.querySelectorAll('div')].map(
    (element) => new BubbleEffect({ element, preset: options, seed: 4, quality: 'full' }),
  )
  for (const link of hovers ? document.querySelectorAll('a') : []) {
    const { left, top, width } = link.getBoundingClientRect()
    const point = { clientX: left + 0.58 * width, clientY: top + 58 }
    link.dispatchEvent(new PointerEvent('pointermove', { ...point, pointerType: 'mouse', bubbles: true }))
    // Or it would see the mouse leave for the other panel.
    for (let frame = 0; frame < 60; frame++) window.step(1 / 60)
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
    window.step(1 / 60)
    // The browser needs a frame of its own to tell which elements are in view.
    if (frame === 2) await new Promise((resolve) => setTimeout(resolve, 300))
  }
}

async function recordPreset(name) {
  const [preset] = name.split('-')
  const { zoom = 1, markup, ...scene } = SCENES[name] ?? {}
  await open(['light', 'dark'], WIDTH * zoom, HEIGHT * zoom, RATIO / zoom, markup)
  await page.evaluate(playScene, preset, scene)
  writeFileSync(`${folder}/${name}.png`, shrinkPng(await page.screenshot()))
}

/** Runs in the page. Each lap is drawn by a new effect with the same seed, so the last frame leads into the first. */
function flyOn(frame, framesInLap, fps) {
  const angle = (frame / framesInLap) * 2 * Math.PI
  const point = {
    x: innerWidth * (0.5 - 0.39 * Math.cos(angle)),
    y: innerHeight * (0.5 + 0.2 * Math.sin(2 * angle)),
  }
  const { trail } = BubbleEffect.presets
  window.arrow ??= new BubbleEffect({ preset: trail({ length: 1, lag: 0 }), colors: '#fff', quality: 'full' })
  if (window.dust) Object.assign(window.dust.emitter, point)
  Object.assign(window.arrow.emitter, point)
  window.step(1 / fps)
  if (frame % framesInLap) return
  window.dust?.stop()
  window.dust = new BubbleEffect({ element: 'div', preset: 'stardust', seed: 4, quality: 'full' })
  Object.assign(window.dust.emitter, point)
}

async function recordAnimation() {
  // A lap takes as long as the hue takes to come round.
  const [fps, framesInLap] = [25, 100]
  await open(['dark'], 720, 260, 1)
  const shots = []
  // The first lap fills the stage, and is not kept.
  for (let frame = 0; frame < 2.5 * framesInLap; frame++) {
    await page.evaluate(flyOn, frame, framesInLap, fps)
    if (frame >= 1.5 * framesInLap) shots.push(await page.screenshot())
  }
  writeFileSync(`${folder}/stardust.gif`, encodeGif(shots, fps))
}

/** No still picture shows wind. */
async function recordWind() {
  const fps = 25
  await open(['light', 'dark'], WIDTH, HEIGHT, 1)
  await page.evaluate(() => {
    const preset = BubbleEffect.presets.snowfall({ density: 900, wind: 150 })
    for (const element of document.querySelectorAll('div'))
      new BubbleEffect({ element, preset, seed: 4, quality: 'full' })
  })
  const shots = []
  for (let frame = 0; frame < 3 * fps; frame++) {
    await page.evaluate((seconds) => window.step(seconds), 1 / fps)
    if (frame >= fps) shots.push(await page.screenshot())
  }
  writeFileSync(`${folder}/wind.gif`, encodeGif(shots, fps))
}

const ANIMATIONS = { gif: recordAnimation, wind: recordWind }

try {
  mkdirSync(folder, { recursive: true })
  await open(['dark'], WIDTH, HEIGHT, 1)
  const presets = await page.evaluate(() => Object.keys(BubbleEffect.presets))
  // That of sand is recorded with those of dust.
  const all = [...new Set([...Object.keys(ANIMATIONS), ...presets, ...Object.keys(SCENES)])].filter(
    (name) => name !== 'sand',
  )
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
    if (!all.includes(name)) throw new Error(`No picture is called ${name}; known are ${all.join(', ')}`)
    await (ANIMATIONS[name] ?? recordPreset)(name)
  }
} finally {
  await browser.close()
  server.close()
}
