import { expect, it } from 'vitest'
import { CORE, inTurns } from './harness.js'
import { library } from './libraries.js'

const PICTURE = `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='200' height='100'/%3E`
const items = (tag, className = '') =>
  [1, 2, 3].map((n) => `<${tag} class="${className}">Item ${n}</${tag}>`).join('')
const styled = (css, inside = items('p')) => `<style>${css}</style><div id="w">${inside}</div><p>After</p>`

/** For each component: its markup, whether the overlay may go inside `#w`, and its framework. */
const COMPONENTS = {
  'a plain box': [styled(''), 'inside'],
  'a link': ['<a id="w" href="/x" style="display:block;padding:30px">A link</a>', 'inside'],
  'a form with telling names': [
    `<form id="w" name="host">${['matches', 'parentElement', 'shadowRoot', 'appendChild', 'clientWidth', 'localName', 'getBoundingClientRect', 'ownerDocument', 'isConnected', 'addEventListener', 'querySelectorAll'].map((name) => `<input type="hidden" name="${name}">`).join('')}<p style="padding:30px">Form</p></form><form name="hidden"></form><img name="documentElement"><form name="createElement"></form>`,
    'inside',
  ],
  "Bootstrap's card": [
    '<div id="w" class="card"><div class="card-body">Card</div></div>',
    'inside',
    'bootstrap',
  ],
  "Bootstrap's list group": [
    `<ul id="w" class="list-group">${items('li', 'list-group-item')}</ul>`,
    'outside',
    'bootstrap',
  ],
  "Bootstrap's button group": [
    `<div id="w" class="btn-group">${items('button', 'btn btn-primary')}</div>`,
    'outside',
    'bootstrap',
  ],
  "Bulma's content": [`<div id="w" class="content">${items('p')}</div>`, 'outside', 'bulma'],
  "Pico's group": [`<div id="w" role="group">${items('button')}</div>`, 'outside', 'pico'],
  'utility spacing': [styled('#w>:not(:last-child){margin-bottom:32px}'), 'outside'],
  'an empty state': [styled('#w{height:80px}#w:empty::before{content:"Nothing yet"}', ''), 'outside'],
  'a rule that only paints': [styled('#w>:nth-last-child(2){text-decoration:underline}'), 'outside'],
  'a rule with a prefixed property': [styled('#w>:last-child{-webkit-text-fill-color:red}'), 'outside'],
  'a rule with a text stroke': [styled('#w>:last-child{-webkit-text-stroke:1px red}'), 'outside'],
  'a rule with a line clamp': [styled('#w>:last-child{-webkit-line-clamp:1}'), 'outside'],
  'a rule with a box orientation': [styled('#w>:last-child{-webkit-box-orient:vertical}'), 'outside'],
  'a rule with a transition': [styled('p{transition:color 9s}#w>:last-child{color:red}'), 'outside'],
  'a rule for a neighbour': [styled('#w:has(>:nth-child(4))+p{letter-spacing:3px}'), 'outside'],
  'an animated last child': [
    styled('@keyframes a{to{color:#000}}#w>:last-child{animation:a 1ms}'),
    'outside',
  ],
  'an image': [`<img id="w" src="${PICTURE}" style="border:5px solid;padding:9px">`, 'outside'],
  'a canvas': ['<canvas id="w"></canvas>', 'outside'],
  'an SVG element': ['<svg id="w" width="200" height="100"></svg>', 'outside'],
  'a table row': [`<table cellpadding="20"><tr id="w">${items('td')}</tr></table>`, 'outside'],
  'editable content': [`<div id="w" contenteditable>${items('p')}</div>`, 'outside'],
  'a closed shadow host': [
    '<div id="w"><template shadowrootmode="closed"><p style="padding:30px">Hi</template></div>',
    'outside',
  ],
}

/** All that the page's own elements look like. */
function look() {
  const describe = (style) => [...style].map((name) => style.getPropertyValue(name)).join()
  return [...Document.prototype.querySelectorAll.call(document, 'body, body *:not(bubble-effect-overlay)')]
    .flatMap((element) =>
      [null, '::before', '::after'].map((pseudo) => describe(getComputedStyle(element, pseudo))),
    )
    .join()
}
const markup = () => new XMLSerializer().serializeToString(document)
const mountedWhere = () => (document.querySelector('#w bubble-effect-overlay') ? 'inside' : 'outside')
function centre() {
  const { x, y, width, height } = Element.prototype.getBoundingClientRect.call(window.w)
  return [Math.round(x + width / 2), Math.round(y + height / 2)]
}
const start = () => void window.still({ element: window.w, size: 12 })
const flood = () => window.still({ element: window.w, size: 512 }).emit(200, 100)

inTurns((tab) => {
  it.each(Object.keys(COMPONENTS))('%s looks the same as a wrapper, and is left as it was', async (name) => {
    const [html, expected, framework] = COMPONENTS[name]
    await tab.open(
      `${framework ? library(tab, framework) : ''}<style>*{transition-duration:0s}</style><body style="padding:60px">${html}`,
    )
    const point = await tab.run(centre)
    await tab.move(point[0] - 1, point[1])
    await tab.run(async () => {
      await window.wait(2)
      for (const animation of document.getAnimations()) animation.finish()
      addEventListener('animationstart', () => window.logs.push('an animation has started again'))
    })
    const [lookBefore, markupBefore] = [await tab.run(look), await tab.run(markup)]
    await tab.run(start)
    await tab.move(...point)
    await tab.expectInkAt(...point)
    expect([await tab.run(mountedWhere), (await tab.run(look)) === lookBefore]).toEqual([expected, true])
    await tab.run(() => window.effect.clear())
    await tab.frames()
    expect([await tab.run(markup), await tab.logs()]).toEqual([markupBefore, []])
  })

  it('leaves a wrapper whose next child would meet it', async () => {
    await tab.open(styled('#w{height:200px}#w>*+*{margin-top:40px}', 'Text'))
    await tab.run(() => window.still({ element: window.w }).emit(100, 100))
    await tab.frames()
    expect(await tab.run(mountedWhere)).toBe('inside')
    await tab.run(() => void window.w.append(document.createElement('div')))
    await tab.expectInkAt(108, 108)
    expect(await tab.run(() => getComputedStyle(window.w.querySelector('div')).marginTop)).toBe('0px')
  })

  it('from outside, is clipped and covered as its wrapper is, and scrolls with it', async () => {
    await tab.open(
      `<body style="margin:0"><div id="s" style="margin:100px;width:300px;height:200px;overflow:hidden"><canvas id="w" width="400" height="400" style="display:block"></canvas></div><div style="position:fixed;z-index:1;inset:0 auto 0 0;width:150px;background:#fff"></div>`,
    )
    await tab.run(flood)
    expect(await tab.ink()).toMatchObject({ left: 150.5, top: 100.5, right: 399.5, bottom: 299.5 })
    await tab.run(() => window.effect.destroy())
    await tab.run(() => window.still({ element: window.w }).pause(window.effect.emit(150, 150)))
    await tab.expectInkAt(250, 250)
    await tab.run(() => window.s.scrollTo(0, 100))
    await tab.expectInkAt(250, 150)
  })

  it('from outside, shows over the modal dialog that holds its wrapper', async () => {
    await tab.open(
      '<dialog style="transform:scale(1.5)"><canvas id="w"></canvas></dialog><script>w.parentNode.showModal()</script>',
    )
    await tab.run(start)
    await tab.point(420, 310)
    await tab.expectInkAt(420, 310)
  })

  it.each(['div', 'canvas'])('is in place in a zoomed %s on a scrolled page', async (tag) => {
    const spacer = '<div style="height:3000px"></div>'
    const css = 'display:block;zoom:.5;width:900px;height:600px'
    await tab.open(`<body style="margin:0">${spacer}<${tag} id="w" style="${css}"></${tag}>${spacer}`)
    await tab.run(() => scrollTo(0, 2900))
    await tab.run(start)
    await tab.point(300, 220)
    await tab.expectInkAt(300, 220)
  })

  it('fades with a wrapper that it lies outside, though nothing tells of the change', async () => {
    await tab.open('<style>#w{}</style><canvas id="w"></canvas>')
    await tab.run(() => window.still({ element: window.w, size: 60 }).emit(92, 92))
    await tab.frames(20)
    await tab.run(() => void (document.styleSheets[0].cssRules[0].style.opacity = 0.5))
    // Not by a screenshot, which itself counts as a change of the page.
    await expect.poll(() => tab.run(() => window.overlayCanvas().parentNode.style.opacity)).toBe('0.5')
  })

  it("stays out of an editor's saved text", async () => {
    await tab.open(`${library(tab, 'quill')}<div id="editor"><p>Dear reader</p></div>`)
    const saved = () => [window.quill.root.innerHTML, window.quill.getSemanticHTML()]
    await tab.run(() => void (window.w = (window.quill = new window.Quill('#editor')).root))
    const before = await tab.run(saved)
    await tab.run(flood)
    expect((await tab.ink()).count).toBeGreaterThan(1000)
    expect(await tab.run(saved)).toEqual(before)
  })

  it('is inert in a copy of the page', async () => {
    await tab.open(styled('#w{display:flex;justify-content:space-between}#w>*{display:block}'))
    await tab.run(flood)
    await tab.frames()
    const [copies, moved] = await tab.run(() => {
      const original = window.w
      const { x } = original.children[2].getBoundingClientRect()
      const copy = original.cloneNode(true)
      original.replaceWith(copy)
      return [copy.children.length, copy.children[2].getBoundingClientRect().x - x]
    })
    expect([copies, moved]).toEqual([4, 0])
  })

  it("is not in Turbo's cache", async () => {
    const script = library(tab, 'turbo') + CORE
    tab.routes.set('/next', {
      body: `<!doctype html><meta charset="utf-8"><script src="/instrument.js"></script>${script}<h1>Next</h1>`,
    })
    await tab.open(styled(''), { script })
    await tab.run(flood)
    await tab.frames()
    expect(await tab.run(mountedWhere)).toBe('inside')
    await tab.run(() => window.Turbo.visit('/next'))
    await expect.poll(() => tab.run(() => !!document.querySelector('h1'))).toBe(true)
    await tab.run(() => history.back())
    await expect.poll(() => tab.run(() => document.getElementById('w')?.children.length)).toBe(3)
  })

  it('lets html2canvas copy its wrapper', async () => {
    await tab.open(library(tab, 'html2canvas') + styled('#w{background:#00f}'))
    await tab.run(flood)
    await tab.frames()
    const pixel = await tab.run(async () => {
      const copy = await window.html2canvas(window.w, { logging: false })
      return [...copy.getContext('2d').getImageData(300, 5, 1, 1).data]
    })
    expect([await tab.run(mountedWhere), pixel]).toEqual(['inside', [0, 0, 255, 255]])
  })

  it.each(['the scroller', 'a box in it', 'a canvas in it'])(
    'follows smooth-scrollbar on %s',
    async (wrapper) => {
      await tab.open(
        `${library(tab, 'scrollbar')}<body style="margin:0"><main style="height:500px"><div style="height:900px"></div><canvas height="900" width="600" style="display:block"></canvas></main>`,
      )
      await tab.run((wrapper) => {
        const element = document.querySelector(
          { t: 'main', b: 'main div', c: 'canvas' }[wrapper.replace('a ', '')[0]],
        )
        window.still({ element }).emit(5, 5)
      }, wrapper)
      await tab.frames()
      const top = wrapper === 'a canvas in it' ? 800 : 100
      await tab.run(
        (top) => (window.bar = window.Scrollbar.init(document.querySelector('main'))).setPosition(0, top),
        top,
      )
      await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
      await tab.point(300, 300)
      await tab.expectInkAt(300, 300)
      await tab.run(() => window.effect.pause())
      // The library runs frames of its own, so our rest cannot be seen; it comes within a few.
      await tab.frames(10)
      await tab.run((top) => window.bar.setPosition(0, top + 100), top)
      await tab.expectInkAt(300, wrapper === 'the scroller' ? 300 : 200)
    },
  )

  it('makes nothing of a drag on a scrollbar', async () => {
    await tab.open(
      '<style>::-webkit-scrollbar{width:16px}::-webkit-scrollbar-thumb{background:#888}</style><body style="margin:0"><div id="w" style="width:300px;height:400px;overflow-y:scroll"><div style="height:1200px"></div></div>',
    )
    await tab.move(280, 50)
    await tab.move(296, 50)
    await tab.frames(20)
    await tab.run(() => void window.still({ spacing: 10, burst: 6 }))
    await tab.down()
    for (const y of [90, 130, 170]) {
      await tab.move(296, y)
      await tab.frames()
    }
    await tab.move(200, 200)
    await tab.up()
    await tab.move(199, 200)
    expect(await tab.run(() => window.w.scrollTop)).toBeGreaterThan(100)
    expect(await tab.count()).toBeLessThanOrEqual(2)
  })

  it('keeps a path shape through a spell of being hidden', async () => {
    await tab.open(styled('#w{height:300px}', ''))
    await tab.run(async () => {
      window.still({ element: window.w, size: 60, shape: { path: 'M0 0h30v10h-30z' } }).emit(100, 100)
      window.w.hidden = true
      await window.wait(5)
      window.w.hidden = false
    })
    await tab.expectInkAt(108, 108)
    const { top, bottom } = await tab.ink()
    expect([bottom - top < 25, await tab.logs()]).toEqual([true, []])
  })

  it('gives up a z-index that is unset', async () => {
    await tab.open(styled('', '<div style="position:relative;z-index:3;height:200px;background:#fff"></div>'))
    await tab.run(() => window.still({ element: window.w, zIndex: 1 }).emit(100, 100))
    expect((await tab.ink()).count).toBe(0)
    await tab.run(() => window.effect.update({ zIndex: undefined }))
    await tab.expectInkAt(108, 108)
  })

  it("moves with its wrapper to another document, and runs on that window's frames", async () => {
    await tab.open(
      `<div id="w" style="height:200px"></div><iframe style="position:fixed;left:0;top:300px;border:0;width:500px;height:250px" srcdoc="<body style='margin:0'>"></iframe>`,
    )
    await tab.run(flood)
    await tab.frames()
    await tab.run(() => {
      window.effect.update({ size: 20 })
      const { requestAnimationFrame, document } = frames[0]
      window.framesThere = 0
      frames[0].requestAnimationFrame = (callback) => (
        window.framesThere++,
        requestAnimationFrame.call(frames[0], callback)
      )
      document.body.append(window.w)
    })
    await tab.move(200, 390)
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
    await tab.point(200, 400)
    await tab.expectInkAt(200, 400)
    await tab.expectRest()
    expect([(await tab.run(() => window.framesThere)) > 5, await tab.logs()]).toEqual([true, []])
  })
}, /zoom/i)
