// The page on which pictures are recorded. Only `step` turns its clock, so a slow machine drops no frame.
import { takeClock } from '../test/browser/clock.js'
import { launchChromium } from '../test/browser/drivers/puppeteer.js'
import { serve } from './static-server.mjs'

/** Of an animation. A GIF counts in hundredths of a second, so this divides 100. */
export const FPS = 25

const STYLE = `<style>
  body { display: flex; margin: 0; height: 100vh; overflow: hidden; font: 15px/1.45 sans-serif }
  section { flex: 1 }
  .light { background: #fff; color: #16203a; --card: #eef1f8 }
  .dark { background: #101726; color: #e9eefb; --card: #222c47 }
  .middle { display: grid; place-content: center; place-items: center; height: 100% }
  button { padding: 7px 16px; border: 0; border-radius: 8px; background: #7c4dff; color: #fff; font: inherit }
  #arrow { position: fixed; top: -2px; left: -2px; z-index: 9; translate: -50px }
</style>`
/** A screenshot has no pointer. */
const ARROW = `<svg id="arrow" width="20" height="26">
  <path d="M2 2v18l4.6-4.2 3.2 7.2 3-1.3-3.1-7H16z" fill="#fff" stroke="#101726" stroke-width="1.4" stroke-linejoin="round"/>
</svg>`

export async function createStage() {
  const server = await serve()
  const browser = await launchChromium()
  const page = await browser.newPage()
  const run = (...task) => page.evaluate(...task)
  const shoot = () => page.screenshot({ optimizeForSpeed: true })
  const step = (frames) => run((...given) => window.step(...given), frames, 1000 / FPS)
  return {
    run,
    shoot,
    step,
    /** Opens a page with a `section` for each theme. The size is that of one, in CSS pixels. */
    async open(themes, width, height, { ratio = 1, markup = '' } = {}) {
      const panels = themes.map((theme) => `<section class="${theme}">${markup}</section>`).join('')
      server.routes.set('/stage', {
        body: `<!doctype html><meta charset="utf-8">${STYLE}${panels}${ARROW}<script src="/dist/bubble-effect.full.min.js"></script>`,
      })
      await page.setViewport({
        width: Math.round(width) * themes.length,
        height: Math.round(height),
        deviceScaleFactor: ratio,
      })
      await page.goto(`${server.origin}/stage`)
      await run(takeClock)
    },
    /** A screenshot of each frame of these seconds. `direct(frame)` is awaited before each. */
    async film(seconds, direct) {
      const shots = []
      for (let frame = 0; frame < Math.round(seconds * FPS); frame++) {
        await direct?.(frame)
        await step(1)
        shots.push(await shoot())
      }
      return shots
    },
    async close() {
      await browser.close()
      server.close()
    },
  }
}
