import { expect, it } from 'vitest'
import { openWith, overlays, step, untilPainted } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const DUST = "export * from './src/dust/index'; export { setEnabled } from './src/page/watch/visitor'"
const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
]
const place = 'position:absolute;left:200px;top:300px;width:300px;height:100px'
/** Red on the left, blue on the right. */
const FLAG = `<div id="t" style="${place};background:linear-gradient(90deg,red 50%,blue 50%)"></div>`
const FLAG_AREA = 150 * 100

/** Calls one of the two on `#t`. The page's `done` tells whether the promise has resolved. */
async function start(tab, name = 'dissolve', options = {}) {
  await tab.run(
    (name, options) => {
      const call = (window.call = {})
      window.controller = new AbortController()
      window.lib[name](window.t, { ...options, signal: window.controller.signal }).then(
        () => (call.done = true),
      )
    },
    name,
    options,
  )
  await untilPainted(tab)
}
const isDone = (tab) => tab.run(() => !!window.call.done)
const isVisible = (tab) => tab.run(() => getComputedStyle(window.t).visibility === 'visible')
const inked = async (tab) => (await tab.picture()).find((...rgb) => Math.min(...rgb.slice(0, 3)) < 225)

inBrowsers((tab) => {
  it('crumbles behind the front in its own colours, and leaves nothing', async () => {
    await openWith(tab, DUST, FLAG)
    const markup = await tab.run(() => document.body.innerHTML)
    await start(tab)
    await step(tab, 11)
    const half = await tab.picture()
    expect(half.ink(RED).count).toBeGreaterThan(FLAG_AREA / 3)
    expect(half.ink(RED).top).toBeLessThan(297)
    expect(half.ink(BLUE).count).toBeGreaterThan(FLAG_AREA * 0.97)
    expect(await isDone(tab)).toBe(false)
    await step(tab, 12)
    expect([await isDone(tab), await isVisible(tab)]).toEqual([true, false])
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(FLAG_AREA / 3)
    await step(tab, 46)
    expect((await inked(tab)).count).toBe(0)
    expect(await tab.run(() => [document.body.innerHTML, window.t.offsetHeight])).toEqual([markup, 100])
    expect(await tab.logs()).toEqual([])
  })

  it.each([5, 30])('shows an element again that is removed after %i frames, and put back', async (frames) => {
    await openWith(tab, DUST, FLAG)
    await start(tab)
    await step(tab, frames)
    await tab.run(() => (window.removed = window.t).remove())
    await step(tab, 70)
    await tab.run(() => document.body.append(window.removed))
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(FLAG_AREA * 0.97)
  })

  it.each([
    ['children with transitions', '#t *{transition:all 9s}', true],
    ['a fade-in of its own', '@keyframes f{from{opacity:0}}#t{animation:f 99s 99s backwards}', false],
  ])('assembles an element with %s in its colours', async (_, css, wasDissolved) => {
    const inner = '<div><p style="margin:0;height:100px;background:blue"></p></div>'
    await openWith(tab, DUST, `<style>${css}</style><div id="t" style="${place}">${inner}</div>`)
    if (wasDissolved) {
      await start(tab, 'dissolve', { duration: 0 })
      await tab.run(() => {
        const transitions = () => document.getAnimations().filter((each) => each.transitionProperty)
        while (transitions().length) transitions()[0].finish()
      })
    }
    await start(tab, 'assemble')
    await step(tab, 11)
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(1000)
  })

  it('keeps both lines of a wrapped link until the front comes', async () => {
    const link = '<a id="t" style="background:blue;color:blue">mmm mmmmmmmmmm</a>'
    await openWith(tab, DUST, `<p style="width:300px;font:40px monospace">nnnnnnn ${link}</p>`)
    const before = (await tab.ink(BLUE)).count
    await start(tab)
    await step(tab, 2)
    expect((await tab.ink(BLUE)).count / before).toBeCloseTo(1, 1)
  })

  it('keeps the hue of a pale surface in its dust', async () => {
    await openWith(tab, DUST, `<div id="t" style="${place};background:#fff3cd"></div>`)
    await start(tab)
    await step(tab, 22)
    const picture = await tab.picture()
    expect(picture.find((red, _, blue) => red - blue > 60).count).toBeGreaterThan(500)
  })

  it('hides descendants that set their own visibility from focus, until it is assembled', async () => {
    await openWith(
      tab,
      DUST,
      `<div id="t"><button>a</button><button style="visibility:visible">b</button>
      <p><template shadowrootmode="open"><button style="visibility:visible">c</button></template></div>`,
    )
    const focusable = () =>
      tab.run(() =>
        [...document.querySelectorAll('button'), document.querySelector('p').shadowRoot.firstChild].map(
          (button) => (button.focus(), button.getRootNode().activeElement === button),
        ),
      )
    await start(tab, 'dissolve', { duration: 0 })
    expect(await focusable()).toEqual([false, false, false])
    await start(tab, 'assemble')
    expect((await inked(tab)).count).toBe(0)
    await step(tab, 35)
    expect(await focusable()).toEqual([true, true, true])
    expect(await tab.run(() => document.getAnimations().length)).toBe(0)
    expect([await isDone(tab), await overlays(tab)]).toEqual([true, 0])
  })
})

inChromium((tab) => {
  it.each([
    ['left', [205, 350], [495, 350]],
    ['right', [495, 350], [205, 350]],
    ['up', [350, 303], [350, 397]],
    ['down', [350, 397], [350, 303]],
  ])('goes %s, so that one edge is the last to go and to come', async (direction, last, first) => {
    await openWith(tab, DUST, `<div id="t" style="${place};background:blue"></div>`)
    const areWhole = async () => {
      const picture = await tab.picture()
      const isWhole = ([x, y]) =>
        [-2, -1, 0, 1, 2].every((by) => `${picture.at(x + by, y + by)}` === `${BLUE}`)
      return [isWhole(first), isWhole(last)]
    }
    await start(tab, 'dissolve', { direction })
    await step(tab, 14)
    expect(await areWhole()).toEqual([false, true])
    await step(tab, 60)
    await start(tab, 'assemble', { direction })
    await step(tab, 17)
    expect(await areWhole()).toEqual([true, false])
  })

  it('makes dust that is seen from a white card on a white page', async () => {
    await openWith(tab, DUST, `<div id="t" style="${place};background:#fff"></div>`)
    await start(tab)
    await step(tab, 18)
    expect((await inked(tab)).count).toBeGreaterThan(2000)
  })

  it('gives the element back as it was on a signal, during and after', async () => {
    await openWith(tab, DUST, FLAG)
    const abort = () => tab.run(() => window.controller.abort())
    for (const frames of [8, 80]) {
      await start(tab)
      await step(tab, frames)
      await abort()
      expect([await isDone(tab), await overlays(tab), (await inked(tab)).count]).toEqual([
        true,
        0,
        2 * FLAG_AREA,
      ])
    }
    await start(tab, 'dissolve', { duration: 0 })
    await start(tab, 'assemble')
    await step(tab, 10)
    await abort()
    expect([await isDone(tab), await isVisible(tab), await overlays(tab)]).toEqual([true, false, 0])
  })

  it.each([
    ['the switch', () => window.lib.setEnabled(false)],
    ['a print', () => dispatchEvent(new Event('beforeprint'))],
    ['a hidden tab', () => document.dispatchEvent(new Event('visibilitychange'))],
  ])('finishes with no further frame on %s', async (_, interrupt) => {
    await openWith(tab, DUST, FLAG)
    await start(tab)
    await step(tab, 5)
    await tab.run(interrupt)
    expect([await isDone(tab), await isVisible(tab), await overlays(tab)]).toEqual([true, false, 0])
  })

  it('shows nothing of an element that it is to assemble, even before its first frame', async () => {
    await openWith(tab, DUST, FLAG)
    await start(tab, 'assemble')
    expect((await inked(tab)).count).toBe(0)
  })

  it('reads no pixels back in the call, and resolves if they cannot be read', async () => {
    await openWith(tab, DUST, FLAG)
    await tab.run(() => {
      CanvasRenderingContext2D.prototype.getImageData = () => {
        throw new Error('Unreadable')
      }
    })
    await start(tab)
    expect([await isDone(tab), await isVisible(tab), await overlays(tab)]).toEqual([true, false, 0])
    expect(await tab.logs()).toEqual(['Error: Unreadable'])
  })

  it('keeps its dust off a fullscreen video', async () => {
    await openWith(tab, DUST, `${FLAG}<video onclick="this.requestFullscreen()"></video>`)
    await tab.click(50, 50)
    await expect.poll(() => tab.run(() => !!document.fullscreenElement)).toBe(true)
    await start(tab)
    expect([await isDone(tab), await isVisible(tab)]).toEqual([true, false])
    await tab.run(() => document.exitFullscreen())
  })

  it('tells each of two dissolved elements of its own removal', async () => {
    await openWith(tab, DUST, '<p>One</p><p>Two</p>')
    const states = await tab.run(async () => {
      const rows = [...document.querySelectorAll('p')]
      const states = []
      for (const row of rows) await window.lib.dissolve(row, { duration: 0 })
      for (const row of rows) {
        await row.remove()
        document.body.append(row)
        states.push(rows.map((each) => getComputedStyle(each).visibility))
      }
      return states
    })
    expect(states).toEqual([
      ['visible', 'hidden'],
      ['visible', 'visible'],
    ])
  })

  it('scrolls its dust with the page, also once the element has gone', async () => {
    await openWith(tab, DUST, `${FLAG}<div style="height:3000px"></div>`)
    await start(tab, 'dissolve', { duration: 10 })
    await tab.run(
      () => (scrollTo(0, 100), window.step(1), window.t.remove(), scrollTo(0, 250), window.step(1)),
    )
    expect((await tab.ink(BLUE)).y).toBeCloseTo(100, 0)
  })

  it('shares one canvas and one budget among twenty rows', async () => {
    await openWith(tab, DUST, '<p style="margin:0;height:28px;background:red">Row</p>'.repeat(20))
    await tab.run(() => document.querySelectorAll('p').forEach((row) => window.lib.dissolve(row)))
    await untilPainted(tab)
    await tab.frames(20)
    const motes = await tab.run(() => {
      window.step(22)
      // Each mote that is drawn is rounded into place twice.
      const { round } = Math
      let calls = 0
      Math.round = (value) => (calls++, round(value))
      window.step(1)
      return calls / 2
    })
    expect(await overlays(tab)).toBe(1)
    expect(motes).toBeGreaterThan(10000)
    expect(motes).toBeLessThan(60000)
  })

  it.each([
    ['in view', 'float:left;width:2px;height:2px', 0],
    ['far down a list', 'display:block;height:20px', 600000],
  ])('reads the styles of few of 50,000 nodes %s, and still gives dust', async (_, css, top) => {
    await openWith(
      tab,
      DUST,
      `<style>i{${css};background:red}</style><div id="t" style="display:flow-root"></div>`,
    )
    const looks = await tab.run((top) => {
      window.t.innerHTML = '<i></i>'.repeat(50000)
      scrollTo(0, top)
      const original = getComputedStyle
      let calls = 0
      window.getComputedStyle = (...given) => (calls++, original(...given))
      window.lib.dissolve(window.t)
      return calls
    }, top)
    expect(looks).toBeLessThan(5000)
    await untilPainted(tab)
    const dust = await tab.run(() => {
      window.step(15)
      const canvas = window.overlayCanvas()
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
      return new Int32Array(data.buffer).filter(Boolean).length
    })
    expect(dust).toBeGreaterThan(10000)
  })

  it('takes empty and broken things, and never writes a secret out', async () => {
    await openWith(
      tab,
      DUST,
      `<div id="t"><form style="height:9px"></form><canvas height="0" style="height:9px"></canvas><img src="/none.png" alt="a">
      <video></video><svg><use href="#none"/><rect width="9" height="9" fill="url(#none)"/></svg><select></select>
      <input value="open"><input type="password" value="secret"><input style="-webkit-text-security:disc" value="secret"></div>`,
    )
    await tab.run(() => {
      const { serializeToString } = XMLSerializer.prototype
      XMLSerializer.prototype.serializeToString = function (node) {
        return (window.written = serializeToString.call(this, node))
      }
    })
    await start(tab)
    await step(tab, 23)
    expect(await tab.run(() => window.written.match(/"(open|secret|•+)"/g))).toEqual([
      '"open"',
      '"••••••"',
      '"••••••"',
    ])
    expect([await isDone(tab), await tab.logs()]).toEqual([true, []])
  })

  it('does its work at once under reduced motion', async () => {
    await openWith(tab, DUST, FLAG)
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    for (const name of ['dissolve', 'assemble']) {
      await start(tab, name)
      expect([await isDone(tab), await isVisible(tab)]).toEqual([true, name === 'assemble'])
    }
    await tab.page.emulateMediaFeatures([])
  })
})
