// Whatever the app does with a dissolved element, it is never left stuck.
import { expect, it } from 'vitest'
import { DUST, openWith, overlays, step, untilPainted } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const BLUE = [0, 0, 255]
const ROW = 'height:60px;width:300px;background:blue'
const isShown = (tab) =>
  tab.run(() => {
    const { opacity, visibility, clipPath } = getComputedStyle(window.t)
    return (
      opacity === '1' &&
      visibility === 'visible' &&
      clipPath === 'none' &&
      window.t.getClientRects().length > 0
    )
  })

/** Dissolves `#t`, runs `answer` when the promise resolves, and `later` once the dust has gone. */
async function dissolveThen(tab, answer = () => {}, later = () => {}) {
  await tab.run((answer) => {
    window.lib
      .dissolve(window.t, { duration: 0.2 })
      .then((value) => ((window.value = value), (0, eval)(answer)()))
  }, `(${answer})`)
  await untilPainted(tab)
  for (const frames of [7, 1, 1, 60]) await step(tab, frames)
  await tab.run(() => new Promise((resolve) => setTimeout(resolve, 80)))
  await tab.run(later)
  await tab.frames()
}

/** Each is a page, the app's answer to the promise, and what it does later. */
const USES = {
  'a dialog is closed and opened': [
    '<dialog id="t">Sure?</dialog><script>t.showModal()</script>',
    () => window.t.close(),
    () => window.t.showModal(),
  ],
  'a dialog round it is closed and opened in one go': [
    '<dialog id="d"><p id="t">Sure?</p></dialog><script>d.showModal()</script>',
    undefined,
    () => (window.d.close(), window.d.showModal()),
  ],
  'a popover is hidden and shown': [
    '<div id="t" popover>Tip</div><script>t.showPopover()</script>',
    () => window.t.hidePopover(),
    () => window.t.showPopover(),
  ],
  'it is hidden by a style, as v-show does': [
    '<p id="t">Tip</p>',
    () => (window.t.style.display = 'none'),
    () => void (window.t.style.display = ''),
  ],
  'it is hidden by its attribute': [
    '<p id="t">Tip</p>',
    undefined,
    () => void ((window.t.hidden = true), (window.t.hidden = false)),
  ],
  'it is hidden by a rule for its parent': [
    '<style>.shut p{display:none}</style><p id="t">Tip</p>',
    () => (document.body.className = 'shut'),
    () => void (document.body.className = ''),
  ],
  'it is faded by a class': [
    '<style>.off{opacity:0}</style><p id="t">Tip</p>',
    () => (window.t.className = 'off'),
    () => void (window.t.className = ''),
  ],
  'it is moved to another list': [
    '<ul><li id="t">Milk</ul><ul id="done"></ul>',
    () => window.done.append(window.t),
  ],
  'a toast gets the next message at once': [
    '<p id="t">Item 1 deleted</p>',
    () => (window.t.firstChild.data = 'Item 2 deleted'),
  ],
  'a toast gets the next message later': [
    '<p id="t">Saved the draft</p>',
    undefined,
    () => void (window.t.textContent = 'Sent the letter'),
  ],
  'it gets another picture': [
    '<img id="t" src="/a.png" width="50" height="50">',
    undefined,
    () => void (window.t.src = '/b.png'),
  ],
  'a list with index keys moves the next row in, after a wait for the server': [
    '<ul><li id="t">Invoice 1001<li id="last">Invoice 1002</ul>',
    undefined,
    () => ((window.t.firstChild.data = 'Invoice 1002'), window.last.remove()),
  ],
  'a list with index keys drops its last row, and all rows read alike': [
    '<ul><li id="t">Untitled<li id="last">Untitled</ul>',
    () => window.last.remove(),
  ],
}
const NON_USES = {
  'a clock ticks in it': [
    '<p id="t">Tea <time id="c">12:00:59</time></p>',
    () => (window.c.textContent = '12:01:00'),
    () => void (window.c.textContent = '13:27:41'),
  ],
  'a tab panel round it is hidden and shown': [
    '<div id="panel"><p id="t">Tip</p></div>',
    () => (window.panel.hidden = true),
    () => void (window.panel.hidden = false),
  ],
  'it is sorted within its list': [
    '<ul><li id="t">A<li>B</ul>',
    undefined,
    () => window.t.parentNode.append(window.t),
  ],
  'it gets a class': ['<p id="t">Tip</p>', () => (window.t.className = 'deleted')],
}

inBrowsers((tab) => {
  it.each([...Object.keys(USES), ...Object.keys(NON_USES)])(
    'shows again only if it is used again: %s',
    async (name) => {
      const [page, answer, later] = USES[name] ?? NON_USES[name]
      await openWith(tab, DUST, page)
      await dissolveThen(tab, answer, later)
      expect([await isShown(tab), await tab.run(() => window.value), await tab.logs()]).toEqual([
        name in USES,
        true,
        [],
      ])
    },
  )

  it('takes no second click or key while it goes, and takes both while it comes', async () => {
    await openWith(
      tab,
      DUST,
      `<body style="margin:0"><div id="t"><button id="b" style="${ROW}">Delete</button></div>`,
    )
    await tab.run(() => {
      window.clicks = 0
      window.b.onclick = () => (window.clicks++, window.lib.dissolve(window.t))
      window.b.focus()
    })
    const press = async () => (
      await tab.press('Enter'),
      await tab.click(290, 30),
      tab.run(() => window.clicks)
    )
    expect(await press()).toBe(1)
    await untilPainted(tab)
    await step(tab, 80)
    await tab.run(() => {
      window.lib.assemble(window.t)
      window.b.onclick = () => window.clicks++
      window.b.focus()
    })
    expect(await press()).toBe(3)
  })

  it('turns its motes round with no blink, gives false, and is whole after the duration', async () => {
    await openWith(tab, DUST, `<div id="t" style="${ROW};margin:200px"></div>`)
    await tab.run(() => void window.lib.dissolve(window.t).then((value) => (window.first = value)))
    await untilPainted(tab)
    await step(tab, 14)
    const before = await tab.picture()
    await tab.run(
      () => void window.lib.assemble(window.t, { duration: 0.5 }).then((value) => (window.second = value)),
    )
    expect((await tab.picture()).ink(BLUE).count / before.ink(BLUE).count).toBeCloseTo(1, 1)
    await step(tab, 14)
    expect(await tab.run(() => [window.first, window.second ?? 'pending'])).toEqual([false, 'pending'])
    await step(tab, 2)
    expect([await tab.run(() => window.second), await isShown(tab), await overlays(tab)]).toEqual([
      true,
      true,
      0,
    ])
  })

  it("keeps an avatar's own clip, and takes a row's collapsed borders along", async () => {
    await openWith(
      tab,
      DUST,
      `<div id="t" style="${ROW};clip-path:inset(0 0 30px)"></div>
      <table style="border-collapse:collapse"><tr id="row"><td style="border:4px solid red">Cell</table>`,
    )
    const before = (await tab.ink(BLUE)).count
    await tab.run(
      () => void (window.lib.dissolve(window.t), window.lib.dissolve(window.row, { duration: 0 })),
    )
    await untilPainted(tab)
    expect([(await tab.ink(BLUE)).count, (await tab.ink([255, 0, 0])).count]).toEqual([before, 0])
  })

  it('stays where the row was seen when the page gets shorter', async () => {
    await openWith(
      tab,
      DUST,
      `<div style="height:2000px"></div><div id="t" style="${ROW}"></div><div style="height:60px"></div>`,
    )
    await tab.run(() => scrollTo(0, 9999))
    const { y } = await tab.ink(BLUE)
    await tab.run(() => (window.lib.dissolve(window.t, { duration: 10 }), window.t.remove()))
    await untilPainted(tab)
    await step(tab, 2)
    expect((await tab.ink(BLUE)).y).toBeCloseTo(y, 0)
  })

  it.each([
    [
      'its scroller',
      '<div id="s" style="margin-top:100px;height:200px;overflow:auto">',
      () => (window.s.scrollTop = 50),
    ],
    [
      'a fixed header',
      '<header style="position:fixed;inset:0 0 auto;height:100px;background:#eee"></header><div style="margin-top:100px">',
      () => scrollTo(0, 50),
    ],
  ])('is cut off by %s after a later scroll', async (_, opening, scroll) => {
    await openWith(
      tab,
      DUST,
      `<body style="margin:0">${opening}<div style="height:20px"></div><div id="t" style="${ROW}"></div><div style="height:2000px"></div></div>`,
    )
    await tab.run(() => (window.lib.dissolve(window.t, { duration: 10 }), window.t.remove()))
    await untilPainted(tab)
    await tab.run(scroll)
    await step(tab, 2)
    const { top, bottom } = await tab.ink(BLUE)
    expect([Math.floor(top), Math.ceil(bottom)]).toEqual([100, 130])
  })

  it('resolves inside a view transition, where there are no frames', async ({ skip }) => {
    await openWith(tab, DUST, '<p id="t">Row</p>')
    skip(!(await tab.run(() => !!document.startViewTransition)))
    const outcome = await tab.run(async () => {
      let value
      await document.startViewTransition(async () => (value = await window.lib.dissolve(window.t))).ready
      return value
    })
    expect(outcome).toBe(true)
  })
})

inChromium((tab) => {
  it.each([
    ['a signal', () => window.first.abort()],
    ['the signal of a second call', () => window.second.abort()],
    ['assemble', () => void window.lib.assemble(window.t, { duration: 0 })],
    ['a move to another parent', () => window.other.append(window.t)],
    [
      'a signal after its removal',
      () =>
        (window.kept = window.t).remove() ??
        Promise.resolve().then(() => (window.first.abort(), document.body.append(window.kept))),
    ],
  ])('gives false to every caller after %s in mid-flight', async (_, undo) => {
    await openWith(tab, DUST, `<div id="t" style="${ROW}"></div><div id="other"></div>`)
    await tab.run(() => {
      window.values = []
      for (const name of ['first', 'second']) {
        const { signal } = (window[name] = new AbortController())
        window.lib.dissolve(window.t, { signal }).then((value) => window.values.push(value))
      }
    })
    await untilPainted(tab)
    await step(tab, 5)
    await tab.run(undo)
    expect([await tab.run(() => window.values), await isShown(tab)]).toEqual([[false, false], true])
  })

  it('agrees with another copy of the library, whose destroyAll finishes its dust', async () => {
    await openWith(
      tab,
      DUST,
      '<script>window.other = lib</script><script src="/lib.js"></script><p id="t">Row</p>',
    )
    expect(await tab.run(() => window.other !== window.lib)).toBe(true)
    const value = await tab.run(() => {
      const done = window.lib.dissolve(window.t)
      window.other.BubbleEffect.destroyAll()
      return done
    })
    expect([value, await isShown(tab), await overlays(tab)]).toEqual([true, false, 0])
    await tab.run(() => window.other.assemble(window.t, { duration: 0 }))
    expect(await isShown(tab)).toBe(true)
  })

  it('assembles what the app has put into it since, and not the old look', async () => {
    await openWith(tab, DUST, '<h1 id="t" style="color:red">Old</h1>')
    await tab.run(() => {
      window.lib.dissolve(window.t, { duration: 0.1 }).then(() => {
        window.t.style.color = 'blue'
        window.t.textContent = 'New words'
        window.lib.assemble(window.t)
      })
    })
    await untilPainted(tab)
    await step(tab, 4)
    await tab.frames(20)
    await step(tab, 18)
    expect((await tab.ink(BLUE)).count).toBeGreaterThan(200)
  })
})
