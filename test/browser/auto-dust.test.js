import { expect, it } from 'vitest'
import { DUST, difference, openWith, overlays, step, untilPainted } from './dust-page.js'
import { inBrowsers, inChromium } from './harness.js'

const BLUE = [0, 0, 255]
const STYLE = `<style>body{margin:0;font:20px sans-serif}ul{margin:0;padding:0;list-style:none;width:300px}
  li,td{height:40px;padding:0;background:#ddd}#b,#b td{background:blue}table{border-spacing:0;width:300px}</style>`
const items = (ids = 'abcd', tag = 'li') =>
  [...ids].map((id) => `<${tag} id="${id}">${tag === 'tr' ? '<td>' : ''}${id}`).join('')
const AFTER = '<p id="after" style="margin:0;height:20px">After</p>'

const MANY = '<li>more'.repeat(100)

const LAYOUTS = {
  'a block': `<ul id="list">${items()}</ul>${AFTER}`,
  'rows with margins': `<style>li{margin-bottom:12px}</style><ul id="list">${items()}</ul>${AFTER}`,
  'a flex column': `<ul id="list" style="display:flex;flex-direction:column;gap:8px">${items()}</ul>${AFTER}`,
  'a grid': `<ul id="list" style="display:grid;grid-template-columns:1fr 1fr 1fr;gap:8px">${items()}</ul>${AFTER}`,
  "a table's body": `<table><tbody id="list">${items('abcd', 'tr')}</table>${AFTER}`,
  'a scroller at its end': `<ul id="list" style="height:150px;overflow:auto">${items('xyzabcd')}</ul>${AFTER}<script>list.scrollTop=999</script>`,
  'a stack on its bottom edge': `<ul id="list" style="position:fixed;bottom:10px">${items()}</ul>${AFTER}`,
  'a box that packs to its end': `<ul id="list" style="height:300px;display:flex;flex-direction:column;justify-content:end">${items()}</ul>${AFTER}`,
  'a page at its end': `<div style="height:2000px"></div><ul id="list">${items()}</ul>${AFTER}<script>scrollTo(0,9999)</script>`,
  'a page whose view begins with it': `<div style="height:2000px"></div><ul id="list">${items()}</ul>${AFTER}<div style="height:2000px"></div><script>scrollTo(0,2040)</script>`,
  'a long list in a box that scrolls from its bottom': `<div id="box" style="height:300px;overflow:auto;display:flex;flex-direction:column-reverse"><ul id="list"><li>first<li>second${items()}${MANY}</ul></div>${AFTER}<script>box.scrollTop=-3950</script>`,
  'rows with transforms of their own': `<style>li{transform:scale(.9);translate:9px 3px;transition:all 5s}</style><ul id="list">${items()}</ul>${AFTER}`,
}

/** Runs in the page. Slides keep the browser's time, so `slideTo` holds them at a share of their way. */
function prepare() {
  window.places = () =>
    ['a', 'c', 'd', 'after'].flatMap((id) => {
      const { x, y } = document.getElementById(id).getBoundingClientRect()
      return [x, y]
    })
  window.slides = () =>
    document.getAnimations().filter((each) => each.effect.getTiming().fill === 'backwards')
  window.slideTo = (share) => {
    for (const slide of window.slides()) {
      const { delay, duration } = slide.effect.getTiming()
      slide.pause()
      slide.currentTime = share && delay + share * duration
    }
    return window.places()
  }
  /** Makes a change, and gives the places before it, at the start of its slides, halfway and at their end. */
  window.trace = async (change) => {
    const before = window.places()
    change()
    await null
    return [before, window.slideTo(0), window.slideTo(0.5), window.slideTo(0.9999)]
  }
}

async function open(tab, page) {
  await openWith(tab, DUST, STYLE + page)
  await tab.run(prepare)
  await tab.run(() => void (window.stop = window.lib.autoDust(window.list)))
  await tab.frames()
}

const gap = (first, second) => Math.max(...first.map((value, index) => Math.abs(value - second[index])))

function expectSlide([before, start, partway, end]) {
  expect(gap(before, start)).toBeLessThan(1.1)
  expect(gap(before, end)).toBeGreaterThan(30)
  // All that moves has come the same share of its way.
  const shares = partway.flatMap((value, at) =>
    Math.abs(end[at] - before[at]) > 9 ? (value - before[at]) / (end[at] - before[at]) : [],
  )
  expect([Math.min(...shares) > 0.3, Math.max(...shares) < 0.7]).toEqual([true, true])
}

inBrowsers((tab) => {
  it.each(Object.keys(LAYOUTS))('dissolves a child of %s where it was, and slides the rest', async (name) => {
    await open(tab, LAYOUTS[name])
    const seen = await tab.ink(BLUE)
    const expected = await tab.run(() => window.list.outerHTML.replace(window.b.outerHTML, ''))
    const before = await tab.run(() => window.places())
    await tab.run(async () => (window.b.remove(), await null, void window.slideTo(0)))
    await untilPainted(tab)
    const ghost = await tab.ink(BLUE)
    expectSlide([before, ...(await tab.run(() => [0, 0.5, 0.9999].map(window.slideTo)))])
    expect(Math.hypot(ghost.x - seen.x, ghost.y - seen.y)).toBeLessThan(2)
    expect(await tab.run(() => window.list.outerHTML)).toBe(expected)
    expect([await step(tab, 70), await overlays(tab), await tab.logs()]).toEqual([0, 0, []])
  })

  it.each(['a block', "a table's body", 'a stack on its bottom edge', 'a page at its end'])(
    'opens room in %s for a child that is shown again, which assembles',
    async (name) => {
      await open(tab, LAYOUTS[name].replace('id="b"', 'id="b" hidden'))
      expectSlide(await tab.run(() => window.trace(() => (window.b.hidden = false))))
      expect((await tab.ink(BLUE)).count).toBe(0)
      await untilPainted(tab)
      await step(tab, 12)
      expect([
        (await tab.ink(BLUE)).count > 1000,
        await tab.run(() => getComputedStyle(window.b).opacity),
      ]).toEqual([true, '0'])
      expect([await step(tab, 9), await tab.run(() => getComputedStyle(window.b).opacity)]).toEqual([0, '1'])
    },
  )

  it('slides a new order with no dust, and starts a change in mid-flight from where things are seen', async () => {
    await open(tab, LAYOUTS['a block'])
    expectSlide(await tab.run(() => window.trace(() => window.list.append(window.a))))
    expect(await overlays(tab)).toBe(0)
    const [before, start] = await tab.run(() => (window.slideTo(0.5), window.trace(() => window.b.remove())))
    expect(gap(before, start)).toBeLessThan(1.1)
  })

  it('slides the rows of a long list without laying it out in every frame', async () => {
    await open(tab, `${AFTER}<ul id="list">${items()}${MANY}</ul>`)
    expectSlide(await tab.run(() => window.trace(() => window.b.remove())))
    expect(await tab.run(() => window.list.getAnimations().length)).toBe(0)
  })

  it('morphs a child that is replaced', async () => {
    await open(tab, '<h1 id="list" style="font-size:60px"><span style="color:blue">faster</span></h1>')
    const { count } = await tab.ink(BLUE)
    await tab.run(() =>
      window.list.replaceChildren(Object.assign(document.createElement('span'), { textContent: 'lighter' })),
    )
    await untilPainted(tab)
    expect((await tab.ink(BLUE)).count / count).toBeCloseTo(1, 0.7)
    await step(tab, 12)
    expect(
      (await tab.picture()).find((red, _, blue) => red < 60 && blue > 60 && blue < 190).count,
    ).toBeGreaterThan(300)
    expect([await step(tab, 13), await overlays(tab)]).toEqual([0, 0])
  })

  const SECRET_ROW = `<ul id="list"><li id="b"><div id="part" style="width:99px;height:40px;background:#f0f"></div></ul>`
  const hidePart = () => void (window.hiding = window.part.animate({ opacity: 0 }, { fill: 'forwards' }))
  const press = () => void document.body.click()
  const watchAnew = () => void (window.stop(), window.lib.autoDust(window.list))
  const removeRow = () => window.b.remove()
  it.each([
    ['an animation from before the watch', hidePart, watchAnew, removeRow],
    ['an animation from before a click', hidePart, press, removeRow],
    [
      'an animation that the app then cancels',
      hidePart,
      press,
      () => (window.hiding.cancel(), window.b.remove()),
    ],
    [
      'an animation that is paused halfway',
      () => {
        const animation = window.part.animate({ opacity: [1, 0, 0, 1] }, 1000)
        animation.pause()
        animation.currentTime = 500
      },
      press,
      removeRow,
    ],
    [
      'a scroll from before the watch',
      () => {
        window.stop()
        window.b.style.overflow = 'hidden'
        window.part.style.marginBottom = '50px'
        window.b.scrollTop = 45
      },
      watchAnew,
      removeRow,
    ],
  ])('shows nothing of a removed child that was hidden by %s', async (_, hide, next, remove) => {
    await open(tab, SECRET_ROW)
    expect((await tab.ink()).count).toBeGreaterThan(3000)
    for (const act of [hide, next]) {
      await tab.run(act)
      await tab.run(() => window.wait(4))
    }
    await tab.run(remove)
    await untilPainted(tab)
    expect([(await tab.ink()).count, (await tab.ink(BLUE)).count > 10_000]).toEqual([0, true])
  })

  const GREEN = [0, 255, 0]
  /** Scrolls a magenta word away, so that a green one shows. The watch begins while `id` has the style `unrendered`. */
  async function removeScrolledRow(id, unrendered, rowStyle) {
    const word = (color) => `<div style="font:bold 36px/40px sans-serif;color:${color}">WMWM</div>`
    await openWith(
      tab,
      DUST,
      `${STYLE}<style>#b{${rowStyle}}</style><ul id="list"><li id="b"><div id="fold">
      <div id="box" style="height:40px;overflow:hidden">${word('#f0f')}${word('lime')}`,
    )
    const thenWait = async (...call) => (await tab.run(...call), await tab.run(() => window.wait(4)))
    const restyle = (id, style) => void (document.getElementById(id).style.cssText += style)
    await tab.run(() => window.wait(4))
    expect((await tab.ink()).count).toBeGreaterThan(1000)
    await thenWait(() => void (window.box.scrollTop = 40))
    await thenWait(restyle, id, unrendered)
    await thenWait(() => void window.lib.autoDust(window.list))
    await thenWait(restyle, id, unrendered.replace(/:.*/, ':revert'))
    // A child that was hidden is now assembling.
    await thenWait(() => window.lib.BubbleEffect.stopAll())
    await tab.run(removeRow)
    expect(await untilPainted(tab)).toBe(true)
  }

  it.each([
    ['a hidden list', 'list', 'display:none', ''],
    ['a hidden child', 'b', 'display:none', ''],
    ['a hidden part of a child', 'box', 'display:none', 'height:auto'],
    ['a skipped part of a child', 'fold', 'content-visibility:hidden', 'height:auto'],
    ['a child too far away to be rendered', 'list', 'margin-top:9000px', 'content-visibility:auto'],
  ])('keeps a scroll from before the watch in %s', async (_, ...unrendered) => {
    await removeScrolledRow(...unrendered)
    expect([(await tab.ink()).count, (await tab.ink(GREEN)).count > 1000]).toEqual([0, true])
  })

  it('shows nothing that was scrolled away in a part whose return changed no size', async () => {
    await removeScrolledRow('box', 'display:none', '')
    expect([(await tab.ink()).count, (await tab.ink(BLUE)).count > 6000]).toEqual([0, true])
  })

  it.each(['#b', '#b p'])(
    'gives its true look to a child with content-visibility on %s',
    async (selector) => {
      await open(
        tab,
        `<style>#b{height:auto}${selector}{content-visibility:auto;contain-intrinsic-size:auto 9px}</style>
      <ul id="list"><li id="b"><p style="margin:0;font:bold 36px sans-serif;color:#f0f">WMWM</p></ul>`,
      )
      const real = await tab.picture()
      await tab.run(() => window.b.remove())
      await untilPainted(tab)
      expect(difference(real, await tab.picture())).toBeLessThan(0.08)
    },
  )

  it('asks no far child that content-visibility skips for what would lay it out', async () => {
    await openWith(tab, DUST, `${STYLE}<style>li{content-visibility:auto}</style><ul id="list">${MANY}</ul>`)
    const asked = await tab.run(() => {
      const asked = []
      for (const end of ['first', 'last'])
        for (const name of ['offsetTop', 'scrollTop'])
          Object.defineProperty(window.list[`${end}Child`], name, { get: () => (asked.push(end), 0) })
      window.lib.autoDust(window.list)
      return [...new Set(asked)]
    })
    expect(asked).toEqual(['first'])
  })

  it('gives dust for a child whose entrance by script was cancelled at its end', async () => {
    await open(tab, SECRET_ROW)
    await tab.run(() => {
      const entrance = window.b.animate({ opacity: [0, 1] }, { duration: 1000, fill: 'both' })
      document.body.click()
      entrance.cancel()
      window.b.remove()
    })
    await untilPainted(tab)
    expect((await tab.ink()).count).toBeGreaterThan(3000)
  })
})

inChromium((tab) => {
  const traces = () =>
    tab.run(() => [document.querySelectorAll('bubble-effect-overlay').length, window.slides().length])

  it.each(['React', 'Vue', 'idiomorph', 'a swap of all its markup'])('serves a list of %s', async (name) => {
    await openWith(
      tab,
      "export * from './test/browser/dust-apps.js'",
      `${STYLE}<div id="root"></div>${AFTER}`,
    )
    await tab.run(prepare)
    await tab.run((name) => window.lib.APPS[name](window.root, [...'abcd']), name)
    await tab.frames(5)
    expect(await traces()).toEqual([0, 0])
    const seen = await tab.ink(BLUE)
    const [before, start] = await tab.run(async () => {
      const before = window.places()
      window.setRows([...'acd'])
      do await window.wait(1)
      while (window.b)
      return [before, window.slideTo(0)]
    })
    expect(gap(before, start)).toBeLessThan(1.1)
    expect((await tab.ink(BLUE)).y).toBeCloseTo(seen.y, 0)
    expect(
      await tab.run(() => [window.root.textContent, window.logs.filter((line) => /bubble|Error/.test(line))]),
    ).toEqual(['acd', []])
  })

  it.each([
    ['a child out of view', () => window.list.lastChild.remove()],
    ['the list itself', () => (window.a.remove(), window.list.remove())],
    ['a list whose dust has been ended', () => (window.stop(), window.a.remove())],
    ["the visitor's switch", () => ((window.lib.BubbleEffect.enabled = false), window.a.remove())],
    ['a drag', () => (window.a.dispatchEvent(new Event('dragstart', { bubbles: true })), window.a.remove())],
    [
      'a virtual list that scrolls',
      async () => {
        scrollTo(0, 1500)
        await new Promise((resolve) => addEventListener('scroll', resolve))
        window.a.remove()
        window.list.children[40].before(document.createElement('li'))
      },
    ],
  ])('plays nothing for %s', async (_, change) => {
    await open(tab, `<ul id="list">${items()}${'<li>Row'.repeat(60)}</ul>`)
    await tab.run(change)
    await step(tab, 1)
    expect([await traces(), await tab.logs()]).toEqual([[0, 0], []])
  })

  it('only slides for more than 20 changes in view', async () => {
    await open(
      tab,
      `<style>li{height:9px}</style><ul id="list">${'<li class="out">'.repeat(21)}${items()}</ul>${AFTER}`,
    )
    expectSlide(
      await tab.run(() =>
        window.trace(() => document.querySelectorAll('.out').forEach((row) => row.remove())),
      ),
    )
    expect(await overlays(tab)).toBe(0)
  })

  it('gives a child that dissolve has taken no second dust', async () => {
    await open(tab, LAYOUTS['a block'])
    await tab.run(async () => (await window.lib.dissolve(window.b, { duration: 0 })) && window.b.remove())
    expect(await traces()).toEqual([0, 3])
  })

  it("dissolves a child that a style hides, in the colours of the page's rules for it, and keeps its blur", async () => {
    await open(
      tab,
      `<style>li:nth-child(2){color:#f0f}li:nth-child(2) b{filter:blur(9px)}</style><ul id="list">${items('ab')} <b>4821 7730</b></ul>`,
    )
    const before = await tab.picture()
    await tab.run(() => void (window.b.style.display = 'none'))
    await untilPainted(tab)
    const after = await tab.picture()
    expect(
      [after.ink(BLUE).count / before.ink(BLUE).count, after.ink().count / before.ink().count].map(
        Math.round,
      ),
    ).toEqual([1, 1])
  })

  it.each([
    ['an entrance that shows it', '#b{opacity:0;animation:in .01s forwards}@keyframes in{to{opacity:1}}'],
    ['an animation that hides a part', '#part{animation:out .01s forwards}@keyframes out{to{opacity:0}}'],
    ['an endless animation', '#part{animation:out 9s infinite}@keyframes out{from,to{opacity:0}}'],
    ['a scrolled box', '#b{overflow:hidden}#part{margin-bottom:50px}', () => void (window.b.scrollTop = 45)],
    ['a dissolved part', '', () => window.lib.dissolve(window.part, { duration: 0 })],
  ])('gives a removed child the look that it had from %s', async (_, css, prepare = () => {}) => {
    const part = '<div id="part" style="width:99px;height:40px;background:#f0f"></div>'
    await open(tab, `<style>${css}</style><ul id="list"><li id="b">${part}</ul>`)
    await tab.run(prepare)
    await tab.run(() => window.wait(4))
    const before = await tab.picture()
    await tab.run(() => window.b.remove())
    await untilPainted(tab)
    expect(difference(before, await tab.picture())).toBeLessThan(0.02)
  })

  it('washes a removed web component in its own colours, and constructs none', async () => {
    const row = `class extends HTMLElement { constructor() { super(); window.made++
      this.attachShadow({ mode: 'open' }).innerHTML = '<style>:host{display:flex;height:40px;background:blue}</style><slot></slot>' } }`
    await open(
      tab,
      `<script>made = 0; customElements.define('x-row', ${row})</script><div id="list"><x-row>Milk</x-row></div>`,
    )
    const seen = await tab.ink(BLUE)
    await tab.run(() => window.list.firstChild.remove())
    await untilPainted(tab)
    expect([(await tab.ink(BLUE)).count / seen.count, await tab.run(() => window.made)]).toEqual([
      expect.closeTo(1, 1),
      1,
    ])
  })

  it('keeps the number of a removed item in its look', async () => {
    await open(
      tab,
      '<style>::marker{color:blue}</style><ol id="list" start="88" style="margin:40px"><li>Milk</ol>',
    )
    const seen = await tab.ink(BLUE)
    await tab.run(() => window.list.firstChild.remove())
    await untilPainted(tab)
    expect((await tab.ink(BLUE)).left).toBeCloseTo(seen.left, -0.5)
  })

  it('leaves a chat at its end when the app scrolls to a new row', async () => {
    await open(
      tab,
      `<div id="chat" style="height:150px;overflow:auto;padding-bottom:30px"><ul id="list">${items('xyzabcd')}</ul></div>${AFTER}`,
    )
    await tab.run(() => void (window.chat.scrollTop = 999))
    await tab.frames(12)
    const trace = await tab.run(() =>
      window.trace(() => {
        window.list.append(document.createElement('li'))
        window.chat.scrollTop = 999
      }),
    )
    expectSlide(trace)
    expect(
      await tab.run(() => window.chat.scrollHeight - window.chat.clientHeight - window.chat.scrollTop),
    ).toBeLessThan(1)
  })

  it('lets a chat that is its own scroller tell that it is at its end, while rows slide', async () => {
    await open(tab, LAYOUTS['a scroller at its end'])
    const gaps = await tab.run(async () => {
      const { list } = window
      const gaps = []
      for (let turn = 0; turn < 3; turn++) {
        list.append(document.createElement('li'))
        list.scrollTop = 9999
        await window.wait(2)
        gaps.push(Math.round(list.scrollHeight - list.clientHeight - list.scrollTop))
      }
      return gaps
    })
    expect(gaps).toEqual([0, 0, 0])
  })

  it('knows the places after a scroll and a move of an ancestor, and costs no frame or timer at rest', async () => {
    await open(
      tab,
      `<div id="box" style="margin-top:300px">${LAYOUTS['a block']}</div><div style="height:2000px"></div>`,
    )
    await tab.run(() => void ((window.box.style.translate = '80px 20px'), scrollTo(0, 200)))
    await tab.expectRest()
    expectSlide(await tab.run(() => window.trace(() => window.b.remove())))
  })

  it('keeps no removed child alive', async () => {
    await open(tab, LAYOUTS['a block'])
    await tab.run(() => void ((window.row = new WeakRef(window.b)), window.b.remove()))
    await untilPainted(tab)
    await step(tab, 70)
    await tab.run(() => window.slides().forEach((slide) => slide.finish()))
    const session = await tab.page.createCDPSession()
    await expect
      .poll(
        async () => (await session.send('HeapProfiler.collectGarbage'), tab.run(() => !window.row.deref())),
      )
      .toBe(true)
  })

  it('keeps no list alive that the app drops while it is watched', async () => {
    await open(tab, LAYOUTS['a block'])
    await tab.run(() => {
      const list = document.createElement('ul')
      document.body.append(list)
      list.append(document.createElement('li'))
      window.lib.autoDust(list)
      window.dropped = new WeakRef(list)
    })
    await tab.frames()
    await tab.run(() => window.dropped.deref().remove())
    const session = await tab.page.createCDPSession()
    await expect
      .poll(async () => {
        await tab.frames()
        await session.send('HeapProfiler.collectGarbage')
        return tab.run(() => !window.dropped.deref())
      })
      .toBe(true)
  })

  it.each([1, 2, 3])(
    'leaves the list as the app made it, all visible, after random changes (seed %i)',
    async (seed) => {
      await open(tab, LAYOUTS['a block'])
      const { made, expected } = await tab.run(async (seed) => {
        const random = (below) => (seed = (seed * 48271 + 11) % 2147483647) % below
        const model = [...'abcd']
        const { list } = window
        const create = (text) => Object.assign(document.createElement('li'), { textContent: text })
        const acts = [
          (at, text) => (list.insertBefore(create(text), list.children[at]), model.splice(at, 0, text)),
          (at) => model.length > 2 && (list.children[at].remove(), model.splice(at, 1)),
          (at) => (list.append(list.children[at]), model.push(...model.splice(at, 1))),
          (at, text) => (list.children[at].replaceWith(create(text)), (model[at] = text)),
          (at, text) =>
            window.lib.morph(list.children[at], () => (list.children[at].textContent = model[at] = text)),
          (at) => (window.lib.dissolve(list.children[at]), window.lib.assemble(list.children[at])),
        ]
        for (let turn = 0; turn < 40; turn++) {
          acts[random(acts.length)](random(model.length), `row${turn}`)
          if (random(3)) await window.wait(random(2))
          window.step(random(6))
        }
        for (let tries = 0; tries < 200 && window.step(10); tries++) await window.wait(1)
        await Promise.all(window.slides().map((slide) => slide.finished))
        return {
          made: [...list.childNodes].map(
            (row) => `${row.textContent}${row.getAttributeNames().filter((name) => name !== 'id')}`,
          ),
          expected: model,
        }
      }, seed)
      expect(made).toEqual(expected)
      expect([
        await tab.run(() => document.getAnimations().length),
        await step(tab, 0),
        await overlays(tab),
        await tab.logs(),
      ]).toEqual([0, 0, 0, []])
    },
  )
})
