import { PNG } from 'pngjs'
import { expect, it } from 'vitest'
import { serve } from '../../scripts/static-server.mjs'
import { difference, openWith, overlays, step } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'
import { library } from './libraries.js'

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
const start = (tab, name = 'dissolve', options = {}) =>
  tab.run(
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
const isDone = (tab) => tab.run(() => !!window.call.done)
const isVisible = (tab) => tab.run(() => getComputedStyle(window.t).visibility === 'visible')
const inked = async (tab) => (await tab.picture()).find((...rgb) => Math.min(...rgb.slice(0, 3)) < 225)

function photograph() {
  const png = new PNG({ width: 2, height: 1 })
  png.data.set([...RED, 255, ...BLUE, 255])
  return { body: PNG.sync.write(png) }
}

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

  it('wipes away an element of which it can sketch nothing, in its time', async () => {
    await openWith(
      tab,
      DUST,
      `<style>#t::after{content:"";display:block;height:100px;background:blue}</style><div id="t" style="${place}"></div>`,
    )
    await start(tab)
    await step(tab, 11)
    expect((await tab.ink(BLUE)).count / (2 * FLAG_AREA)).toBeCloseTo(0.5, 0.5)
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

  const THINGS = {
    'a Bootstrap card, alert, row and form': () =>
      `${library(tab, 'bootstrap')}<div class="card m-3"><img src="/photo.png" height="40"><div class="card-body">
      <h2>Title <span class="badge text-bg-danger">New</span></h2><a class="btn btn-primary">Go</a></div></div>
      <div class="alert alert-warning">Check in</div><table class="table table-dark table-striped"><tr><td>Mark</table>
      <form><input name="children" class="form-control" value="me"><input type="password" class="form-control" value="WWWWWWWW"></form>`,
    'gradient text, emoji, Arabic and Chinese': () =>
      `<h1 style="background:linear-gradient(to right,red,blue);background-clip:text;color:transparent">Gradient text</h1>
      <h1 style="width:200px">🎉 مرحبا 你好世界这是一个很长的句子</h1>`,
    'outlined text and a closed details': () =>
      `<h1 style="color:transparent;-webkit-text-stroke:2px red">Outline</h1><details><summary>Why</summary>A long answer that is folded away</details>`,
    'an SVG logo': () =>
      `<svg viewBox="0 0 90 40" width="360"><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
      <circle cx="18" cy="20" r="16" fill="url(#g)"/><path d="M40 5h20v30z" fill="none" stroke="teal" stroke-width="4"/><rect x="68" y="9" width="18" height="18" transform="rotate(9)"/></svg>
      <svg width="80" height="80" fill="green"><symbol id="s" viewBox="0 0 2 2"><path d="M0 0L2 1L0 2z"/></symbol><use href="#s"/></svg>`,
    'a scaled shadow root in a scroller, half out of view': () =>
      `<div style="margin-left:-90px;height:90px;overflow:hidden"><div style="scale:.7"><template shadowrootmode="open">
      <h1 style="background:navy;color:gold;height:300px;margin:0">Shadow <slot></slot></h1></template>slotted</div></div>`,
  }
  it.each(Object.keys(THINGS))('stands in for %s that is removed at once', async (name) => {
    tab.routes.set('/photo.png', photograph())
    await openWith(tab, DUST, `<div id="t" style="width:420px;display:flow-root">${THINGS[name]()}</div>`)
    const real = await tab.picture()
    await start(tab)
    await tab.run(() => (window.t.remove(), window.step(1)))
    // Firefox sets the glyphs of a fallback font a pixel higher on a canvas.
    expect(difference(real, await tab.picture())).toBeLessThan(tab.name === 'firefox' ? 0.25 : 0.12)
    await step(tab, 22)
    expect([await isDone(tab), await tab.logs()]).toEqual([true, []])
  })

  it('colours the dust of a photograph from another origin, above a modal dialog', async () => {
    const other = await serve({ routes: new Map([['/photo.png', photograph()]]) })
    await openWith(
      tab,
      DUST,
      `<dialog style="width:500px;height:300px"><img id="t" src="${other.origin}/photo.png" width="300" height="100"></dialog>`,
    ).finally(other.close)
    await tab.run(() => document.querySelector('dialog').showModal())
    await start(tab)
    await step(tab, 23)
    expect(await isVisible(tab)).toBe(false)
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(1000)
    expect(await tab.logs()).toEqual([])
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
    ['left', 'left', 200],
    ['right', 'right', 500],
    ['up', 'top', 300],
    ['down', 'bottom', 400],
  ])('goes %s, so that the %s edge is the last to go and to come', async (direction, edge, at) => {
    await openWith(tab, DUST, FLAG)
    const isEdgeThere = () =>
      tab.run(
        (x, y) => document.elementFromPoint(x, y) === window.t,
        ...(edge === 'left' || edge === 'right'
          ? [at + Math.sign(350 - at), 350]
          : [350, at + Math.sign(350 - at)]),
      )
    await start(tab, 'dissolve', { direction })
    await step(tab, 12)
    expect(await isEdgeThere()).toBe(true)
    await start(tab, 'assemble', { direction })
    await step(tab, 23)
    expect(await isEdgeThere()).toBe(false)
    await step(tab, 12)
    expect(await isEdgeThere()).toBe(true)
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
    await step(tab, 20)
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
    await step(tab, 1)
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
    const motes = await tab.run(() => {
      document.querySelectorAll('p').forEach((row) => window.lib.dissolve(row))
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
  ])('looks at few of 50,000 nodes %s, and still gives dust', async (_, css, top) => {
    await openWith(
      tab,
      DUST,
      `<style>i{${css};background:red}</style><div id="t" style="display:flow-root"></div>`,
    )
    const looks = await tab.run((top) => {
      window.t.innerHTML = '<i></i>'.repeat(50000)
      scrollTo(0, top)
      const { getBoundingClientRect } = Element.prototype
      let calls = 0
      Element.prototype.getBoundingClientRect = function () {
        return (calls++, getBoundingClientRect.call(this))
      }
      window.lib.dissolve(window.t)

      return calls
    }, top)
    expect(looks).toBeLessThan(1000)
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
      window.written = []
      CanvasRenderingContext2D.prototype.fillText = (text) => text && window.written.push(text)
    })
    await start(tab)
    await step(tab, 23)
    expect(await tab.run(() => window.written)).toEqual(['open', '••••••', '••••••'])
    expect([await isDone(tab), await tab.logs()]).toEqual([true, []])
  })

  it('plays under a strict CSP with Trusted Types', async () => {
    const policy = "default-src 'none'; script-src 'self'; img-src 'self'; require-trusted-types-for 'script'"
    await openWith(tab, DUST, '<h1 id="t">Dust</h1>', { headers: { 'content-security-policy': policy } })
    await start(tab)
    await step(tab, 23)
    expect((await inked(tab)).count).toBeGreaterThan(100)
    expect([await isVisible(tab), await tab.logs()]).toEqual([false, []])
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
