import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bundle } from './bundle.js'
import { takeClock } from './clock.js'
import { exampleUnder } from './examples.js'
import { CORE, FULL, inBrowsers, inChromium } from './harness.js'
import { MAGENTA } from './picture.js'

const box = (left, top, css = '', inner = '') =>
  `<div class="card" style="position:absolute;left:${left}px;top:${top}px;width:200px;height:80px;${css}">${inner}</div>`
const library = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8')
const BOOTSTRAP = `<style>${library('bootstrap/dist/css/bootstrap.min.css')}</style><script>${library('bootstrap/dist/js/bootstrap.bundle.min.js')}</script>`
const TALL = '<body style="margin:0;height:3000px">'
const example = (heading) => exampleUnder('docs/presets.md', heading).replace('/js/', '/dist/')

function helpersOf(tab) {
  const step = (frames) => tab.run((frames) => window.step(frames), frames)
  /** Lets the browser tell which elements are in view, and then turns the clock. */
  async function run(frames) {
    await step(3)
    await tab.frames(4)
    await step(frames)
  }
  /** The rectangles of the caps, from left to right. */
  const caps = () =>
    tab.run(() =>
      [...document.querySelectorAll('bubble-effect-overlay')]
        .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('path:nth-child(3)')])
        .map((path) => path.getBoundingClientRect().toJSON())
        .filter(({ width }) => width)
        .sort((first, second) => first.left - second.left),
    )
  async function snowOn(markup, frames = 60, options = {}) {
    await tab.open(TALL + markup, { script: FULL })
    await tab.run(takeClock)
    await tab.run((options) => {
      const preset = BubbleEffect.presets.snowdrift({ selector: '.card', density: 1200 })
      window.effect = new BubbleEffect({ preset, seed: 1, ...options })
    }, options)
    await run(frames)
  }
  /** Whether anything but the `ground` shows along the height of a cap on the edge at `top`. */
  async function snowAt(x, top, ground = [255, 255, 255]) {
    const picture = await tab.picture()
    return Array.from({ length: 12 }, (_, row) => `${picture.at(x, top - 13 + row)}`).some(
      (color) => color !== `${ground}`,
    )
  }
  return { step, run, caps, snowAt, snowOn }
}

inBrowsers((tab) => {
  const { step, caps, snowAt, snowOn } = helpersOf(tab)

  it('a cap lies on its edge and round its corners, is seen on white, and is scrolled by the browser', async () => {
    await snowOn(
      box(100, 200) + box(400, 200, 'border-radius:40px') + box(620, 400, 'position:fixed;width:99px'),
    )
    const [square, round] = await caps()
    expect([square.left, square.right]).toEqual([expect.closeTo(100, -0.5), expect.closeTo(300, -0.5)])
    expect([square.top > 187, square.top < 196, square.bottom < 205]).toEqual([true, true, true])
    expect(round.bottom).toBeGreaterThan(215)

    await tab.run(() => window.effect.update({ size: 0 }))
    const { data } = await tab.picture()
    const isBlue = (x, y) => data[4 * (800 * y + x) + 2] - data[4 * (800 * y + x)] > 30
    const rows = Array.from({ length: 20 }, (_, row) => 186 + row)
    for (let x = 110; x < 290; x += 10) expect(rows.some((y) => isBlue(x, y))).toBe(true)

    // No frame of the effect runs in between.
    const before = await caps()
    await tab.run(() => scrollTo(0, 120))
    expect((await caps()).map(({ top }, index) => Math.round(before[index].top - top))).toEqual([120, 120, 0])
    await step(2)
    expect((await caps())[0].top).toBeCloseTo(before[0].top - 120, -0.5)
    expect(await tab.logs()).toEqual([])
  })

  it('a cap lies under a menu that opens over it, and is whole when that closes', async () => {
    const menu = `<div class="dropdown" style="position:absolute;left:100px;top:130px"><button data-bs-toggle="dropdown">Menu</button>
      <div class="dropdown-menu" style="background:#f0f;min-width:120px;height:120px"></div></div>`
    // In one stacking context with the card, the menu's own z-index does not reach the cap.
    await snowOn(`${BOOTSTRAP}<main class="position-relative z-1">${menu}${box(100, 200)}</main>`, 40, {
      size: 0,
    })
    await tab.click(120, 140)
    await expect.poll(async () => (await step(10), await snowAt(160, 200, MAGENTA))).toBe(false)
    expect(await snowAt(260, 200)).toBe(true)
    await tab.click(120, 140)
    await step(2)
    expect([await snowAt(160, 200), await tab.logs()]).toEqual([true, []])
  })

  it('a card keeps its cap in arcade mode, under the close button, and after it', async () => {
    await snowOn(box(100, 200, 'height:136px;background:#fff;border-radius:4px') + box(400, 20), 40, {
      size: 0,
    })
    await tab.run(() => {
      window.restore = BubbleEffect.arcade('.card')
      // The zoom goes by the real clock.
      return new Promise((resolve) => setTimeout(resolve, 500))
    })
    await step(20)
    const NIGHT = [5, 7, 13]
    const brightest = async (x) => {
      const picture = await tab.picture()
      return Math.max(...[20, 21, 22, 23, 24, 25, 26].map((y) => picture.at(x, y)[2] - NIGHT[2]))
    }
    // The card's edge is now 28 px down, and passes behind the button.
    await expect.poll(async () => (await step(10), await brightest(766))).toBeLessThan(60)
    for (const x of [100, 500]) expect(await brightest(x)).toBeGreaterThan(200)
    await tab.run(() => window.restore())
    await step(20)
    expect([await snowAt(200, 200), await tab.logs()]).toEqual([true, []])
  })

  it('a cap finds its card on a zoomed page that is scrolled', async () => {
    await snowOn(`<style>body{zoom:.8}</style>${box(100, 1000)}<script>scrollTo(0, 500)</script>`, 30)
    const [{ left, right, bottom }] = await caps()
    expect([left, right, bottom]).toEqual([80, 240, 301].map((side) => expect.closeTo(side, -0.8)))
  })
})

inChromium((tab) => {
  const { step, run, caps, snowAt, snowOn } = helpersOf(tab)

  it('the tag of the manual shows caps within three seconds', async () => {
    await tab.open(`${TALL}${box(100, 200)}<script>(${takeClock})()</script>${example('snowdrift')}`, {
      script: '',
    })
    await run(90)
    expect(await caps()).toMatchObject([{ width: expect.closeTo(200, -1.5) }])
  })

  it('only an open edge gathers snow, and no text is covered', async () => {
    const text =
      '<p style="position:absolute;left:340px;top:182px;margin:0;font:16px/18px monospace">Right above</p>'
    await snowOn(
      box(20, 200, '', box(10, 30, 'width:99px;height:30px')) + box(20, 283) + text + box(340, 200),
    )
    const textEnd = await tab.run(() => document.querySelector('p').getBoundingClientRect().right)
    const found = await caps()
    expect(found.map(({ bottom }) => bottom < 206)).toEqual([true, true])
    expect(found[1].left).toBeGreaterThan(textEnd - 1)
  })

  it('each card of a column gets a cap, as deep as the gap above it allows', async () => {
    await snowOn([100, 212, 324, 412].map((top) => box(100, top)).join(''))
    const found = await caps()
    expect(found.map(({ top }) => top).sort((a, b) => a - b)).toEqual(
      [91, 203, 315, 406].map((top) => expect.closeTo(top, -0.8)),
    )
  })

  it('a card in a modal dialog gets a cap', async () => {
    const dialog = `<dialog style="inset:0;margin:0;width:400px;height:400px;padding:0;border:0">${box(100, 200)}</dialog>`
    await snowOn(
      `${box(100, 150)}${dialog}<script>document.querySelector('dialog').showModal()</script>`,
      60,
      { size: 0 },
    )
    expect([await snowAt(200, 200), await snowAt(200, 150)]).toEqual([true, false])
  })

  it('a cap stays under a header, keeps to a stuck one, and hides with an edge that a scroller cuts off', async () => {
    const header = `<header style="position:sticky;top:0;height:150px;z-index:5;background:#f0f">${box(500, 60)}</header>`
    const scroller = `<main style="position:absolute;left:250px;top:400px;width:230px;height:200px;overflow:auto">${box(0, 50, 'height:500px')}</main>`
    await snowOn(header + box(20, 300) + scroller, 40, { size: 0 })
    expect(await caps()).toHaveLength(3)
    await tab.run(() => (document.querySelector('main').scrollTo(0, 70), scrollTo(0, 200)))
    await step(2)
    const found = await caps()
    expect(found.map(({ left, bottom }) => [left, bottom].map((side) => Math.round(side / 20) * 20))).toEqual(
      [
        [20, 100],
        [500, 60],
      ],
    )
    const { data } = await tab.picture()
    expect([...data.slice(4 * (800 * 99 + 120)).slice(0, 3)]).toEqual([255, 0, 255])
  })

  it('the pointer brushes a cap off, and one falls when its element goes', async () => {
    await snowOn(box(100, 200) + box(400, 200))
    const flakes = await tab.count()
    await tab.move(90, 198)
    await step(1)
    await tab.move(310, 198)
    await step(1)
    expect((await caps()).filter(({ height }) => height > 6)).toMatchObject([
      { left: expect.closeTo(400, -1) },
    ])
    expect(await tab.count()).toBeGreaterThan(flakes + 50)
    await tab.move(700, 500)
    await step(50)
    await tab.run(() => document.querySelectorAll('.card')[1].remove())
    await step(10)
    const falling = await tab.run(() =>
      [...window.effect.particles].filter(({ vy }) => vy > 150).map(({ x }) => x),
    )
    expect(falling.length).toBeGreaterThan(50)
    expect([Math.min(...falling) > 370, Math.max(...falling) < 630]).toEqual([true, true])
    expect(await caps()).toHaveLength(1)
  })

  it('caps go with the effect, and with the visitor’s switch', async () => {
    const hosts = () => tab.run(() => document.querySelectorAll('bubble-effect-overlay').length)
    await snowOn(box(100, 200), 20)
    await tab.run(() => void (BubbleEffect.enabled = false))
    expect(await hosts()).toBe(0)
    await tab.run(() => void (BubbleEffect.enabled = true))
    await run(20)
    expect(await caps()).toHaveLength(1)
    await tab.run(() => window.effect.destroy())
    expect(await hosts()).toBe(0)
  })

  it('of 500 matches, only those near the view are measured', async () => {
    await snowOn(Array.from({ length: 500 }, (_, index) => box(100, 100 + 200 * index)).join(''), 5)
    const measured = await tab.run(() => {
      const seen = new Set()
      const { getBoundingClientRect } = Element.prototype
      Element.prototype.getBoundingClientRect = function () {
        if (this.className === 'card') seen.add(this)
        return getBoundingClientRect.call(this)
      }
      window.step(60)
      return seen.size
    })
    expect([measured >= 3, measured < 6, (await caps()).length]).toEqual([true, true, 3])
  })

  it('settled petals lie still, keep to their card in a scroll, and fall when brushed or when it goes', async () => {
    await tab.open(TALL + box(0, 300, 'width:780px'), { script: FULL })
    await tab.run(takeClock)
    await tab.run(
      (source) => {
        new Function('settle', 'petals', source.replace(/^import.*/gm, ''))(
          BubbleEffect.behaviors.settle,
          BubbleEffect.presets.petals,
        )
        ;[window.effect] = BubbleEffect.instances
        window.effect.update({ lifespan: 30, seed: 1 })
        window.effect.clear()
      },
      exampleUnder('docs/behaviors.md', 'settle', 'ts'),
    )
    const lying = () =>
      tab.run(() => [...window.effect.particles].filter(({ vy }) => !vy).map(({ x, y }) => [x, y]))
    await run(120)
    const first = await lying()
    expect(first.length).toBeGreaterThan(12)
    expect(first.filter(([, y]) => y < 290 || y > 300)).toEqual([])
    expect(await tab.count()).toBeGreaterThan(40 + first.length)

    for (const top of [100, 1500, 100]) {
      await tab.run((top) => scrollTo(0, top), top)
      await run(2)
    }
    expect(await lying()).toEqual(expect.arrayContaining(first.map(([x, y]) => [x, expect.closeTo(y - 100)])))
    for (const x of [1, 400]) {
      await tab.move(x, 195)
      await step(1)
    }
    await step(3)
    const brushed = await lying()
    expect([brushed.some(([x]) => x < 400), brushed.some(([x]) => x > 450)]).toEqual([false, true])
    await tab.run(() => void (document.querySelector('.card').hidden = true))
    await step(2)
    expect([await lying(), await tab.logs()]).toEqual([[], []])
  })

  it.each([
    ['#000', (light) => light > 200],
    ['#ffd700', (light) => light < 40],
  ])('the label of a ring of %s is a disc with its words in contrast', async (colors, isWord) => {
    const style = '<style>a{position:fixed;inset:0;color:#0000}</style>'
    const markup = example('The ring').replace('<script', `<script data-colors="${colors}"`)
    await tab.open(`${style}<script>(${takeClock})()</script>${markup}`, { script: '' })
    await tab.move(300, 200)
    expect(await step(40)).toBe(0)
    const { data } = await tab.picture()
    const green = (x, y) => data[4 * (800 * y + x) + 1]
    const words = Array.from({ length: 50 }, (_, x) => green(275 + x, 201)).filter(isWord)
    expect([green(300, 170) < 220, green(300, 155), words.length > 5]).toEqual([true, 255, true])
  })

  it('the examples of coins, cannons and confettiRain play, and end', async () => {
    await tab.open('<button id="collect" style="margin:300px">Collect</button><b id="cart">Cart</b>', {
      script: FULL,
    })
    await tab.run(takeClock)
    const sources = ['Clicks', 'Celebrations'].flatMap((heading) =>
      exampleUnder('docs/presets.md', heading, 'js').trim().split('\n'),
    )
    const seconds = await tab.run(async (sources) => {
      const lengths = []
      for (const source of sources) {
        const ended = new Function(`return ${source.replace('await', '')}`)()
        let frames = 1
        while (window.step(1) && frames < 600) frames++
        await ended
        lengths.push(frames / 30)
      }
      return lengths
    }, sources)
    expect(seconds).toEqual([expect.closeTo(1.5, 0.5), expect.closeTo(6.6, 0), expect.closeTo(7.5, -0.3)])
    expect(await tab.logs()).toEqual([])
  })
})

inChromium((tab) => {
  // The scripts shorten their private names, and the modules do not.
  it("an imported snowdrift builds its caps in the core script's controller", async () => {
    const { run, caps } = helpersOf(tab)
    tab.routes.set('/modules.js', { body: bundle('both-entries.js') })
    await tab.open(TALL + box(100, 200), { script: `${CORE}<script src="/modules.js"></script>` })
    await tab.run(takeClock)
    await tab.run(() => {
      const preset = window.bundled.presets.snowdrift({ selector: '.card', density: 1200 })
      new BubbleEffect({ preset, seed: 1 })
    })
    await run(60)
    expect([(await caps()).length, await tab.logs()]).toEqual([1, []])
  })
})
