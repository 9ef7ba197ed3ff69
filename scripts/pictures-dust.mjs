// Records the pictures of dust and sand from the built script, in Chromium.
import { writeFileSync } from 'node:fs'
import { takeClock } from '../test/browser/clock.js'
import { launchChromium } from '../test/browser/drivers/puppeteer.js'
import { encodeGif, shrinkPng } from './pictures-encode.mjs'
import { projectRoot, serve } from './static-server.mjs'

/** Of the clock that `step` turns. */
const FPS = 30

const STYLE = `<style>
  body { display: flex; margin: 0; height: 100vh; overflow: hidden; font: 15px/1.45 sans-serif }
  section { flex: 1; display: grid; place-items: center }
  .light { background: #fff; color: #16203a; --card: #eef1f8 }
  .dark { background: #101726; color: #e9eefb; --card: #222c47 }
  article { display: flex; gap: 16px; width: 280px; margin: 70px 30px 0 0; padding: 16px; border-radius: 14px; background: var(--card) }
  svg { flex: none; border-radius: 10px; background: linear-gradient(#ff4d8d, #ffb01f 70%) }
  button { margin-top: 10px; padding: 7px 16px; border: 0; border-radius: 8px; background: #7c4dff; color: #fff; font: inherit }
  h1 { margin: 0; font-size: 72px }
  em { color: #ff3d96; font-style: normal }
</style>`
const LANDSCAPE =
  '<circle cx="58" cy="46" r="17" fill="#fff3c4"/><path d="M0 88l28-34 26 30 14-12 24 22v16H0z" fill="#0d9b8a"/>'
const CARD = `<article>
  <svg width="92" height="110">${LANDSCAPE}</svg>
  <div><b>Mountain hut</b><br>Two nights above the clouds, with breakfast.<br><button>Remove</button></div>
</article>`
// Dust compresses badly, so the animation has less of it.
const SMALL_CARD = `<article style="width:190px">
  <svg width="62" height="64" viewBox="0 15 92 95">${LANDSCAPE}</svg><div><b>Mountain hut</b><br><button>Remove</button></div>
</article>`
const HEADLINE = '<h1>Made of <em>sand</em></h1>'

const server = await serve()
const browser = await launchChromium()
const page = await browser.newPage()

async function open(content, themes, width, height, deviceScaleFactor) {
  const panels = themes.map((theme) => `<section class="${theme}">${content}</section>`).join('')
  server.routes.set('/stage', {
    body: `<!doctype html>${STYLE}${panels}<script src="/dist/bubble-effect.full.min.js"></script>`,
  })
  await page.setViewport({ width: width * themes.length, height, deviceScaleFactor })
  await page.goto(`${server.origin}/stage`)
  await page.evaluate(takeClock)
}

const step = (frames) => page.evaluate((frames) => window.step(frames), frames)
const play = (name, duration) =>
  page.evaluate(
    (name, duration) =>
      document.querySelectorAll('article').forEach((card) => BubbleEffect[name](card, { duration })),
    name,
    duration,
  )
const save = (name, bytes) => writeFileSync(`${projectRoot}/docs/pictures/${name}`, bytes)

async function recordDissolve() {
  await open(CARD, ['light', 'dark'], 440, 270, 1.5)
  await play('dissolve', 1.5)
  await step(33)
  save('dissolve.png', shrinkPng(await page.screenshot()))
}

async function recordAnimation() {
  await open(SMALL_CARD, ['dark'], 420, 230, 1)
  const shots = []
  const record = async (frames) => {
    while (frames--) shots.push((await step(1), await page.screenshot()))
  }
  await record(8)
  await play('dissolve', 0.9)
  await record(56)
  await play('assemble', 0.4)
  await record(28)
  save('dissolve.gif', encodeGif(shots, FPS))
}

async function recordSand() {
  const [width, height] = [520, 220]
  await open(HEADLINE, ['light', 'dark'], width, height, 1.5)
  await page.evaluate(
    (width, height) => {
      const preset = BubbleEffect.presets.sand({ selector: 'h1' })
      const effects = [...document.querySelectorAll('section')].map(
        (element) => new BubbleEffect({ element, preset, seed: 4 }),
      )
      for (let along = 0; along < 1; along += 1 / 36) {
        const point = { x: width * (0.78 * along), y: height / 2 + 16 * Math.sin(along * 9) }
        for (const { emitter } of effects) Object.assign(emitter, point)
        window.step(1)
      }
    },
    width,
    height,
  )
  save('sand.png', shrinkPng(await page.screenshot()))
}

try {
  await recordDissolve()
  await recordAnimation()
  await recordSand()
} finally {
  await browser.close()
  server.close()
}
