// Records the pictures of the README and the docs from the built script, in Chromium.
import { mkdirSync, writeFileSync } from 'node:fs'
import gifenc from 'gifenc'
import { PNG } from 'pngjs'
import { launchChromium } from '../test/browser/drivers/puppeteer.js'
import { projectRoot, serve } from './static-server.mjs'

const folder = `${projectRoot}/docs/pictures`
const THEMES = { light: 'background:#fff;color:#16203a', dark: 'background:#101726;color:#e9eefb' }
const panel = (theme) => `<div style="flex:1;${THEMES[theme]}"></div>`
const body = `<!doctype html><body style="display:flex;margin:0;height:100vh">${panel('light')}${panel('dark')}<script src="/dist/bubble-effect.full.min.js"></script>`

const server = await serve({ routes: new Map([['/stage', { body }]]) })
const browser = await launchChromium()
const page = await browser.newPage()

/** Opens the stage on a clock that only `window.step` turns, so that every recording is the same. */
async function open(width, height, deviceScaleFactor) {
  await page.setViewport({ width, height, deviceScaleFactor })
  await page.goto(`${server.origin}/stage`)
  await page.evaluate(() => {
    let pending
    let now = 0
    window.requestAnimationFrame = (callback) => ((pending = callback), 1)
    window.step = (seconds) => pending?.((now += seconds * 1000), (pending = undefined))
  })
}

async function recordPreset(preset) {
  await open(480, 190, 1.5)
  await page.evaluate((preset) => {
    const effects = [...document.querySelectorAll('div')].map(
      (element) => new BubbleEffect({ element, preset, seed: 4 }),
    )
    const onClick = ['confetti', 'fireworks'].includes(preset)
    const [startY, rest] = {
      clock: [95, 80],
      flag: [95, 30],
      soap: [150, 25],
      springy: [40, 12],
      snow: [50, 0],
      ants: [95, 25],
      hearts: [130, 0],
      bubbles: [130, 0],
    }[preset] ?? [85, 0]
    for (let frame = 0; frame < (onClick ? 24 : 60 + rest); frame++) {
      const time = Math.min(frame, 60) / 60
      for (const effect of effects) {
        if (!onClick)
          Object.assign(effect.emitter, {
            x: 20 + time * (preset === 'clock' ? 100 : 180),
            y: startY + 30 * Math.sin(time * 2 * Math.PI),
          })
        else if (!frame) effect.emit(120, preset === 'confetti' ? 180 : 90, 70)
      }
      window.step(1 / 60)
    }
  }, preset)
  await page.screenshot({ path: `${folder}/${preset}.png` })
}

async function recordAnimation() {
  const [width, height, fps, loopFrames] = [560, 180, 25, 75]
  await open(width, height, 1)
  await page.evaluate(
    () => new BubbleEffect({ preset: 'soap', size: [14, 44], spacing: 36, lifespan: [1.6, 2.6], seed: 2 }),
  )
  const gif = gifenc.GIFEncoder()
  let palette
  // The first lap fills the stage, and is not kept.
  for (let frame = -loopFrames; frame < loopFrames; frame++) {
    const angle = (frame / loopFrames) * 2 * Math.PI
    await page.evaluate(
      (x, y, seconds) => window.step(seconds, Object.assign(BubbleEffect.instances[0].emitter, { x, y })),
      width / 2 + 230 * Math.sin(angle),
      140 + 22 * Math.sin(2 * angle),
      1 / fps,
    )
    if (frame < 0) continue
    const { data } = PNG.sync.read(Buffer.from(await page.screenshot()))
    palette ??= gifenc.quantize(data, 128)
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, {
      palette: frame ? undefined : palette,
      delay: 1000 / fps,
    })
  }
  gif.finish()
  writeFileSync(`${folder}/soap.gif`, gif.bytes())
}

mkdirSync(folder, { recursive: true })
await recordAnimation()
for (const preset of await page.evaluate(() => Object.keys(BubbleEffect.presets))) await recordPreset(preset)
await browser.close()
server.close()
