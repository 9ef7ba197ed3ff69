import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { stopDate } from './clock.js'
import { exampleUnder } from './examples.js'
import { inChromium, inTurns } from './harness.js'

const read = (file) =>
  readFileSync(new URL(`../../node_modules/cursor-effects/${file}`, import.meta.url), 'utf8')
const OURS = '<script src="/dist/cursor-effects.min.js"></script>'
const IMAGE = `<svg xmlns="http://www.w3.org/2000/svg" width="31" height="18"><path d="M0 0H31V18H0Z" fill="#f0f"/></svg>`
const WRAPPERS = '<div id="ghost" style="height:580px"><div id="character" style="height:580px"></div></div>'
const inked = (picture) => picture.find((red, green, blue) => red + green + blue < 720)

/** The calls in the README of cursor-effects, with its two pictures swapped for one that is served here. */
const README_CALLS = [
  ...read('readme.md').matchAll(/new (?:cursoreffects\.)?(\w+)\((|\s*\{.*?\}\s*)\);$(?!\n {2})/gms),
].map(([, name, options]) => [name, options.replace(/"(https|data):.*?"/, '"/image.svg"')])

it('finds every call in that README', () => {
  expect(README_CALLS).toHaveLength(read('readme.md').match(/\bnew [\w.]+\(/g).length)
})

inTurns((tab) => {
  async function open(body, script = OURS) {
    tab.routes.set('/image.svg', { body: IMAGE })
    await tab.open(body, { script })
  }

  async function expectInkAfterMoves(color) {
    let step = 0
    const inkAfterMoves = async () => {
      for (let left = 4; left > 0; left--) await tab.move(200 + (step++ % 20) * 15, 250)
      const picture = await tab.picture()
      return (color ? picture.ink(color) : inked(picture)).count
    }
    await expect.poll(inkAfterMoves).toBeGreaterThan(10)
  }

  it.each([...README_CALLS, ['snowflakeCursor', ''], ['clockCursor', ''], ['antsCursor', '']])(
    'call %#, of %s, draws, and leaves nothing',
    async (name, options) => {
      await open(`${WRAPPERS}<script>console.log = () => {}; const targetElement = ghost
        window.cursor = new cursoreffects.${name}(${options})</script>`)
      await expectInkAfterMoves()
      await tab.run(() => [1, 2].forEach(() => window.cursor.destroy()))
      expect(inked(await tab.picture()).count).toBe(0)
      await tab.expectRest()
      expect([await tab.run(() => !!window.overlayCanvas()), await tab.logs()]).toEqual([false, []])
    },
  )

  it("runs the manual's example", async () => {
    await open(exampleUnder('docs/migrating.md', 'From cursor-effects').replace('/js/', '/dist/'), '')
    await expectInkAfterMoves()
    expect(await tab.logs()).toEqual([])
  })

  it('draws an image at its own size, with its corner at the pointer', async () => {
    await open('<script>cursoreffects.trailingCursor({ baseImageSrc: "/image.svg" })</script>')
    await tab.move(299, 220)
    await tab.move(300, 220)
    await expect.poll(() => tab.ink()).toMatchObject({ count: 31 * 18, left: 300.5, top: 220.5 })
  })

  it('takes its place among the layers by zIndex, however large', async () => {
    await open(`<div style="position:fixed;inset:0;background:#fff;z-index:5"></div><script>
      cursoreffects.rainbowCursor({ colors: ['#f0f'], size: 12, zIndex: '9999999999' })
      cursoreffects.rainbowCursor({ colors: ['#00f'], size: 40, zIndex: 4 })</script>`)
    await expectInkAfterMoves([255, 0, 255])
    expect((await tab.ink([0, 0, 255])).count).toBe(0)
    await tab.run(() => void (document.querySelector('div').style.zIndex = 3))
    await expectInkAfterMoves([0, 0, 255])
  })

  it('shows a ribbon at rest, in a colour given as channels', async () => {
    await open('<script>cursoreffects.rainbowCursor({ colors: [[255, 0, 255]], size: 12 })</script>')
    await tab.move(299, 220)
    await tab.move(300, 220)
    await tab.expectRest()
    await tab.expectInkAt(300, 220)
  })
})

/** Turns the frames by hand, at 60 Hz, and seeds the random numbers. */
function takeOverTime() {
  const due = new Map()
  let [now, lastId, seed] = [1000, 0, 1]
  window.requestAnimationFrame = (callback) => due.set(++lastId, callback) && lastId
  window.cancelAnimationFrame = (id) => due.delete(id)
  performance.now = () => now
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  window.tick = () => {
    now += 1000 / 60
    for (const [id, callback] of [...due]) if (due.delete(id)) callback(now)
  }
}

/** Draws a wave with the pointer, and then rests for some frames. */
async function wave(name, options, rest) {
  new window.cursoreffects[name](options)
  // Both libraries have pictures to decode.
  await window.wait(10)
  for (let step = 0; step < 50; step++) {
    const at = { clientX: 200 + step * 5, clientY: Math.round(250 + 50 * Math.sin(step / 7)), bubbles: true }
    for (const event of [
      new PointerEvent('pointermove', { ...at, pointerType: 'mouse' }),
      new MouseEvent('mousemove', at),
    ])
      document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: performance.now() }))
    window.tick()
  }
  while (rest--) window.tick()
}

inChromium((tab) => {
  // The last number is how many pixels the centre and the edges of the ink may be off: more where chance has a part.
  it.each([
    ['bubbleCursor', {}, 0, 25],
    ['fairyDustCursor', {}, 0, 25],
    ['emojiCursor', {}, 0, 25],
    ['snowflakeCursor', {}, 0, 25],
    ['characterCursor', {}, 0, 100],
    ['ghostCursor', {}, 0, 12],
    ['followingDotCursor', {}, 0, 5],
    ['trailingCursor', { rate: 0.7 }, 0, 8],
    ['rainbowCursor', {}, 0, 5],
    ['rainbowCursor', { length: 300 }, 0, 5],
    ['textFlag', {}, 0, 10],
    ['springyEmojiCursor', {}, 200, 60],
    ['clockCursor', {}, 200, 8],
  ])('%s(%j) puts its ink where cursor-effects does', async (name, options, rest, tolerance) => {
    tab.routes.set('/peer.js', { body: read('dist/browser.js') })
    const inks = []
    for (const script of ['<script src="/peer.js"></script>', OURS]) {
      await tab.open('', { script: `<script>(${takeOverTime})()</script>${script}` })
      await tab.run(stopDate)
      await tab.run(wave, name, options, rest)
      inks.push(inked(await tab.picture()))
    }
    const [theirs, ours] = inks
    for (const key of ['x', 'y', 'left', 'top', 'right', 'bottom'])
      expect(Math.abs(ours[key] - theirs[key]), key).toBeLessThan(tolerance)
    expect(Math.abs(Math.log2(ours.count / theirs.count)), 'amount').toBeLessThan(1)
  })
})

inChromium(
  (tab) =>
    it('shows nothing under reduced motion, and can still be destroyed', async () => {
      await tab.open('<script>window.cursor = cursoreffects.clockCursor()</script>', { script: OURS })
      await tab.move(300, 220)
      expect(inked(await tab.picture()).count).toBe(0)
      await tab.run(() => window.cursor.destroy())
      expect(await tab.logs()).toEqual([expect.stringContaining('reduced motion')])
    }),
  { reducedMotion: true },
)

inChromium((tab) => {
  const scripts = ['<script src="/peer.js"></script>', OURS]

  async function start(script, name, options) {
    tab.routes.set('/peer.js', { body: read('dist/browser.js') })
    await tab.open('<body style="height:580px">', { script: `<script>(${takeOverTime})()</script>${script}` })
    await tab.run((name, options) => (new window.cursoreffects[name](options), window.wait(5)), name, options)
  }

  async function inkAfter(frames) {
    await tab.run((frames) => Array.from({ length: frames }, window.tick).length, frames)
    return inked(await tab.picture())
  }

  it.each(['followingDotCursor', 'textFlag', 'trailingCursor', 'rainbowCursor'])(
    '%s goes to a tap and stays, as in cursor-effects',
    async (name) => {
      const inks = []
      for (const script of scripts) {
        await start(script, name)
        await tab.page.touchscreen.tap(200, 150)
        await inkAfter(30)
        await tab.page.touchscreen.tap(500, 400)
        await tab.frames()
        // At rest, the peer's ribbon has no length, and shows nothing.
        inks.push(await inkAfter(name === 'rainbowCursor' && script !== OURS ? 28 : 180))
      }
      const [theirs, ours] = inks
      expect(Math.hypot(ours.x - theirs.x, ours.y - theirs.y)).toBeLessThan(25)
    },
  )

  it("draws characters in the page's font", async () => {
    const inks = []
    for (const font of ['bold 30px monospace', 'bolder 30px monospace']) {
      await start(OURS, 'characterCursor', { font })
      await tab.run(() => {
        const { fillText } = CanvasRenderingContext2D.prototype
        CanvasRenderingContext2D.prototype.fillText = function (...args) {
          window.font = this.font
          fillText.apply(this, args)
        }
      })
      await tab.move(299, 220)
      await tab.move(300, 220)
      await inkAfter(5)
      inks.push(await tab.run(() => window.font))
    }
    expect(inks).toEqual(Array(2).fill(expect.stringMatching(/^bold(er)? [\d.]+px monospace$/)))
  })
})
