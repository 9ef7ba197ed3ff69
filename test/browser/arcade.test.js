import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { FULL, inTurns } from './harness.js'

const BLUE = [0, 0, 255]
const TALL = '<div style="height:1500px"></div>'
const SQUARE = 'width:200px;height:200px;background:#00f'
const library = (path) => readFileSync(`node_modules/${path}`, 'utf8')

/** Runs in the page. */
function helpers() {
  window.state = () =>
    JSON.stringify([
      document.documentElement.outerHTML.replace(/<bubble-effect-overlay.*?overlay>/g, ''),
      scrollY,
      Element.prototype.getBoundingClientRect.call(window.w),
      document.adoptedStyleSheets.length,
    ])
  window.closeButton = () => document.querySelector('[aria-owns]')?.shadowRoot.querySelector('button')
  window.focused = () => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement
    return element.id || element.getAttribute('aria-label')
  }
}

inTurns((tab) => {
  const open = (html, before = '') =>
    tab.open(html, { script: `${before}${FULL}<script>(${helpers})()</script>` })
  const state = () => tab.run(() => window.state())
  const isOpen = () => tab.run(() => !!window.closeButton())
  const settle = () => expect.poll(() => tab.run(() => window.closeButton()?.style.opacity)).toBe('1')
  const enter = async () => {
    await tab.run(() => void (window.restore = BubbleEffect.arcade('#w')))
    await settle()
  }
  const box = () => tab.run(() => Element.prototype.getBoundingClientRect.call(window.w).toJSON())
  const clickClose = () => tab.click(766, 34)
  const expectSquare = () =>
    expect.poll(async () => Math.abs((await tab.ink(BLUE)).count / 600 ** 2 - 1)).toBeLessThan(0.01)

  it('is a labelled dialog that keeps the focus inside, and gives it back', async () => {
    await open(`<button id="a">A</button><div id="w" style="${SQUARE}"><input id="b"></div><input id="c">`)
    await tab.run(() => window.a.focus())
    await enter()
    const visited = []
    for (let press = 0; press < 5; press++) {
      visited.push(await tab.run(() => window.focused()))
      await tab.press('Tab')
    }
    expect(visited).toEqual(['Close', 'w', 'b', 'Close', 'w'])
    if (tab.page) {
      await tab.page.keyboard.down('Shift')
      for (let press = 0; press < 2; press++) await tab.press('Tab')
      await tab.page.keyboard.up('Shift')
    } else await tab.press('Tab')
    expect(await tab.run(() => (window.c.focus(), window.focused()))).toBe('Close')
    if (tab.name === 'chromium') {
      const { children } = await tab.page.accessibility.snapshot()
      expect(children).toMatchObject([{ role: 'dialog', name: 'Enlarged view', modal: true }])
      expect(JSON.stringify(children)).toMatch(/textbox/)
    }
    await tab.press('Enter')
    expect([await isOpen(), await tab.run(() => window.focused())]).toEqual([false, 'a'])
  })

  it("takes the element's name, and a word for Close", async () => {
    await open(`<h2 id="t">Aquarium</h2><div id="w" style="${SQUARE}" aria-labelledby="t"></div>`)
    await tab.run(() => void BubbleEffect.arcade('#w', { closeLabel: 'Schließen' }))
    expect(await tab.run(() => [window.focused(), window.closeButton().lang])).toEqual(['Schließen', ''])
    if (tab.name !== 'chromium') return
    const { children } = await tab.page.accessibility.snapshot()
    expect(children).toMatchObject([{ role: 'dialog', name: 'Aquarium' }])
  })

  it.each(['main', 'body'])(
    'leaves the page as it was when the markup of %s is rewritten',
    async (parent) => {
      await open(
        `<p>Before</p><main><div id="w" style="${SQUARE}" tabindex="3"></div><button>A</button><b inert>B</b></main>`,
      )
      const before = await state()
      await enter()
      await tab.run((parent) => void (document.querySelector(parent).innerHTML += ''), parent)
      await expect.poll(state).toBe(before)
      expect([(await tab.ink(BLUE)).count, await tab.logs()]).toEqual([200 ** 2, []])
    },
  )

  it.runIf(tab.name === 'chromium')('stays open after a double click on what opens it', async () => {
    await open(
      `<button onclick="BubbleEffect.arcade('#w')">Open</button><div id="w" style="margin:99px;${SQUARE}"></div>`,
    )
    await tab.page.mouse.click(20, 18, { count: 2 })
    await settle()
  })

  it.each(['html{scroll-behavior:smooth}', 'html,body{height:100%}body{overflow-x:hidden}'])(
    'holds the page still under %s',
    async (css) => {
      await open(`<style>${css}</style>${TALL}<div id="w" style="${SQUARE}"></div><p id="p">After</p>${TALL}`)
      await tab.run(() => scrollTo({ top: 1300, behavior: 'instant' }))
      const place = () => tab.run(() => window.p.getBoundingClientRect().toJSON())
      const [before, placeBefore] = [await state(), await place()]
      await enter()
      if (tab.page) {
        await tab.move(400, 300)
        await tab.page.mouse.wheel({ deltaY: 400 })
        await tab.press('PageDown')
      }
      await tab.frames(10)
      expect(await place()).toEqual(placeBefore)
      await tab.run(() => scrollTo({ top: 0, behavior: 'instant' }))
      await clickClose()
      expect(await state()).toBe(before)
    },
  )

  it('moves no scroller, at the end of a page or inside the element', async () => {
    await open(
      `${TALL}<div id="w" style="${SQUARE};overflow:auto">${TALL}</div><div id="p" style="height:900px"></div>`,
    )
    const positions = () => tab.run(() => [scrollY, window.w.scrollTop])
    await tab.run(() => [window, window.w].forEach((scroller) => scroller.scrollTo(0, 1200)))
    await enter()
    expect(await positions()).toEqual([1200, 1200])
    await clickClose()
    await tab.run(() => {
      window.p.remove()
      window.w.replaceChildren()
      scrollTo(0, 1e4)
    })
    const atEnd = await positions()
    await enter()
    expect(await positions()).toEqual(atEnd)
  })

  it('follows a change of theme', async () => {
    await open(
      `<style>.dark{background:#00f;color:#f0f}.dark #w{border-color:#0f0}#w{width:180px;height:180px;border:10px solid red}</style><div id="w"><p style="border:5px solid;width:0;margin:85px"></p></div>`,
    )
    await enter()
    expect((await tab.picture()).at(200, 300)).toEqual([255, 255, 255])
    await tab.run(() => void (document.documentElement.className = 'dark'))
    const picture = await tab.picture()
    expect([110, 200, 400].map((x) => picture.at(x, 300))).toEqual([[0, 255, 0], BLUE, [255, 0, 255]])
  })

  it.each([
    [
      'a modal dialog',
      `<dialog id="w" style="border:0;padding:0;${SQUARE}"></dialog>`,
      () => window.w.showModal(),
    ],
    ['an element in a zoomed page', `<style>html{zoom:1.25}</style><div id="w" style="${SQUARE}"></div>`],
    [
      'a slotted element',
      `<div><template shadowrootmode="open"><input><p style="scale:1"><slot name="s"></slot></p></template><div slot="s" id="w" style="${SQUARE}"></div></div>`,
    ],
    ['a plain open dialog', `<dialog open id="w" style="outline:0;border:0;padding:0;${SQUARE}"></dialog>`],
    [
      'an open popover',
      `<div popover id="w" style="border:0;padding:0;${SQUARE}"></div>`,
      () => window.w.showPopover(),
    ],
    [
      'an element behind a modal dialog',
      `<div id="w" style="${SQUARE}"></div><dialog id="d">Hi</dialog>`,
      () => window.d.showModal(),
    ],
    [
      'a form with named controls',
      `<form name="host"><input name="matches"></form><img name="head"><form id="w" style="${SQUARE}">${'id matches after parentNode parentElement offsetWidth setAttribute showPopover getRootNode focus slot children addEventListener shadowRoot'.replace(/\w+ ?/g, (name) => `<input type="hidden" name="${name.trim()}">`)}</form>`,
    ],
    [
      'an element in a clipped box',
      `<div style="transform:scale(1);overflow:hidden;height:50px"><div id="w" style="${SQUARE}"></div></div>`,
    ],
  ])('shows %s, and closes by the button', async (_, html, prepare = () => {}) => {
    await open(html)
    await tab.run(prepare)
    const before = await state()
    await enter()
    await expectSquare()
    await clickClose()
    expect([await state(), await tab.logs()]).toEqual([before, []])
  })

  it("opens from another popover's beforetoggle", async () => {
    await open(
      `<div popover id="p">Menu</div><div style="scale:1;overflow:hidden"><div id="w" style="${SQUARE}"></div></div>`,
    )
    await tab.run(() => {
      window.p.addEventListener('beforetoggle', () => BubbleEffect.arcade('#w'), { once: true })
      window.p.showPopover()
      window.p.hidePopover()
    })
    await expectSquare()
    expect(await tab.logs()).toEqual([])
  })

  it('leaves the first Escape to a dialog that opens above it', async () => {
    await open(`<div id="w" style="${SQUARE}"></div><dialog id="d"><input id="i"></dialog>`)
    await enter()
    await tab.run(() => window.d.showModal())
    expect(await tab.run(() => window.focused())).toBe('i')
    await tab.press('Escape')
    expect([await isOpen(), await tab.run(() => window.d.open)]).toEqual([true, false])
  })

  it("works in Bootstrap's modal, and leaves it open", async () => {
    await open(
      `<div class="modal" id="m" tabindex="-1"><div class="modal-dialog"><div class="modal-content"><div id="w" style="${SQUARE}"></div><input></div></div></div>`,
      `<style>${library('bootstrap/dist/css/bootstrap.min.css')}</style><script>${library('bootstrap/dist/js/bootstrap.bundle.min.js')}</script>`,
    )
    await tab.run(() => new window.bootstrap.Modal(window.m).show())
    const before = await state()
    for (const exit of [() => tab.press('Escape'), () => tab.click(20, 300)]) {
      await enter()
      await expectSquare()
      await exit()
      expect(await state()).toBe(before)
    }
  })

  it('works beside Prototype', async () => {
    await open(
      `<div id="w" style="${SQUARE}"></div><input>`,
      `<script>${library('prototype-js-core/prototype.js')}</script>`,
    )
    await enter()
    await expectSquare()
    await clickClose()
    expect([await isOpen(), await tab.run(() => window.logs.length)]).toEqual([false, 0])
  })

  it('does nothing without popovers', async () => {
    await open(`<div id="w" style="${SQUARE}"></div>`)
    await tab.run(() => {
      for (const name of ['popover', 'showPopover', 'togglePopover']) delete HTMLElement.prototype[name]
      BubbleEffect.arcade('#w')
    })
    expect([await isOpen(), (await tab.ink(BLUE)).count]).toEqual([false, 200 * 200])
  })

  it("fills a frame's window, on that window's frames", async () => {
    await open(
      `<iframe style="position:fixed;inset:0;border:0;width:100%;height:100%" srcdoc='<!doctype html><div id="w" style="${SQUARE}"></div>'></iframe>`,
    )
    await tab.run(() => {
      window.requestAnimationFrame = () => 0
      BubbleEffect.arcade(frames[0].w)
    })
    await expectSquare()
    await tab.press('Escape')
    await expect.poll(async () => (await tab.ink(BLUE)).count).toBe(200 * 200)
  })

  it.runIf(tab.name === 'chromium').each(['w', 'around', 'other'])(
    'shows with #%s in full screen',
    async (id) => {
      await open(`<div id="around"><div id="w" style="${SQUARE}"></div></div><p id="other">Hi</p>`)
      await tab.run((id) => window[id].requestFullscreen(), id)
      await tab.run(() => void (window.restore = BubbleEffect.arcade('#w')))
      await expect.poll(async () => (await tab.ink(BLUE)).count).toBeGreaterThan(590 ** 2)
      if (id !== 'w') await clickClose()
      expect([await isOpen(), await tab.logs()]).toEqual([false, []])
      await tab.run(() => document.exitFullscreen())
    },
  )

  it.each(['Escape', 'its function', 'a click beside it'])(
    'fills the window, keeps bubbles true, and ends by %s',
    async (exit) => {
      await open(
        `<div style="height:900px"></div><div style="overflow:hidden;transform:scale(1);display:flex"><div id="w" style="flex:none;width:50%;max-width:200px;height:100px;margin:40px;background:#00f"></div>After</div><div style="height:900px"></div>`,
      )
      await tab.run(() => scrollTo(0, 700))
      await tab.run(() => window.still({ element: window.w, size: 10 }).emit(0, 0))
      const before = await state()
      await tab.run(() => void (window.restore = BubbleEffect.arcade('#w')))
      await settle()
      expect((await box()).width).toBeCloseTo(800)
      await tab.point(300, 220)
      await tab.expectInkAt(300, 220)
      await tab.expectInkAt(400, 300, BLUE)
      expect(
        await tab.run(
          () => window.overlayCanvas().width / window.overlayCanvas().getBoundingClientRect().width,
        ),
      ).toBeCloseTo(1)

      if (exit === 'Escape') await tab.press('Escape')
      else if (exit === 'its function') await tab.run(() => window.restore())
      else await tab.click(400, 20)
      expect(await state()).toBe(before)
      expect(await tab.logs()).toEqual([])
    },
  )

  it('keeps bubbles true and sharp over an image, which cannot hold them', async () => {
    await open(
      `<p>Before</p><img id="w" width="200" height="100" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>" style="background:#00f">`,
    )
    await tab.run(() => window.still({ element: window.w, size: 10 }).emit(50, 50))
    await enter()
    await tab.expectInkAt(200, 300)
    await tab.point(500, 220)
    await tab.expectInkAt(500, 220)
    // Four times as large, with an edge no softer than a pixel or so.
    const picture = await tab.picture()
    expect(picture.ink().count / (Math.PI * 20 ** 2)).toBeCloseTo(1, 0)
    expect(
      picture.find((red, green, blue) => blue > 250 && green < 5 && red > 30 && red < 225).count,
    ).toBeLessThan(220)
    await clickClose()
    expect([await isOpen(), await tab.logs()]).toEqual([false, []])
  })

  it('takes the background along, spares a dialog around it, and ends when hidden', async () => {
    await tab.open(
      '<dialog style="background:linear-gradient(#00f,#00f)"><div id="w" style="width:100px;height:100px"></div></dialog>',
      { script: FULL },
    )
    const lifted = () => window.w.matches(':popover-open')
    await tab.run(() => void BubbleEffect.arcade(window.w, window.w.parentNode.showModal()))
    await expect.poll(async () => (await tab.ink([0, 0, 255])).count).toBe(600 * 600)
    await tab.press('Escape')
    expect([await tab.run(lifted), await tab.run(() => window.w.parentNode.open)]).toEqual([false, true])
    await tab.run(() => void BubbleEffect.arcade(window.w))
    await tab.run(() => window.w.parentNode.close())
    await expect.poll(() => tab.run(lifted)).toBe(false)
  })

  it.runIf(tab.name !== 'webkit')('refits on resize', async () => {
    await tab.open('<div id="w" style="width:300px;min-height:50vh;background:#00f"></div>', { script: FULL })
    await tab.run(() => void BubbleEffect.arcade(window.w))
    await tab.expectInkAt(400, 300, [0, 0, 255])
    await tab.page.setViewport({ width: 500, height: 1000 })
    await tab.expectInkAt(250, 500, [0, 0, 255])
    await expect.poll(async () => (await tab.ink([0, 0, 255])).count).toBe(500 * 500)
  })

  it.runIf(tab.name !== 'webkit')('fills a phone, upright and on its side', async () => {
    await tab.page.setViewport({ width: 390, height: 800 })
    await open(
      '<style>#w{min-height:200px}p{margin:0;height:150px}@media(min-width:600px){p{height:250px}}</style><div id="w"><p></p></div>',
    )
    await enter()
    for (const [width, height] of [
      [390, 800],
      [800, 390],
      [390, 800],
    ]) {
      await tab.page.setViewport({ width, height })
      await expect
        .poll(box)
        .toMatchObject({ width: expect.closeTo(width, 0), height: expect.closeTo(height, 0) })
      expect(await tab.run(() => window.w.scrollHeight - window.w.clientHeight)).toBe(0)
    }
    await tab.click(356, 34)
    expect(await isOpen()).toBe(false)
  })
})
