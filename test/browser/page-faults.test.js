// What ordinary pages do to an effect.
import { describe, expect, it } from 'vitest'
import { takeClock } from './clock.js'
import { FULL, inBrowsers, inChromium } from './harness.js'
import { STILL_LOOK } from './still-look.js'

const BARE = '<body style="margin:0">'

inBrowsers((tab) => {
  describe('weather starts with no mouse', () => {
    const expectSnow = (isSnowing) => expect.poll(async () => (await tab.count()) > 0).toBe(isSnowing)
    async function openSnow(body) {
      await tab.open(`${BARE}<div style="height:20px"></div>${body}`, { script: FULL })
      await tab.run(() => void (window.effect = new BubbleEffect({ element: '#w', preset: 'snowfall' })))
      await tab.frames(6)
    }

    it.each([
      [
        'under a hero',
        '<div style="height:calc(100vh - 20px)"></div><div id="w" style="height:400px"></div>',
        () => scrollTo(0, 300),
      ],
      [
        'in a wrapper that is filled later',
        '<div id="w"></div>',
        () => void (window.w.innerHTML = '<p style="height:300px">'),
      ],
      [
        'in a wrapper that widens',
        '<div id="w" style="width:0;height:300px"></div>',
        () => void (window.w.style.width = '600px'),
      ],
      [
        'in a details element',
        '<details id="d"><summary>More</summary><div id="w" style="height:300px"></div></details>',
        () => void (window.d.open = true),
      ],
    ])('%s', async (_, body, reveal) => {
      await openSnow(body)
      await tab.expectRest()
      await tab.run(reveal)
      await expectSnow(true)
    })

    it.each(['w', 'panel'])('in an accordion whose #%s is closed and reopened', async (id) => {
      await openSnow('<div id="panel" style="overflow:hidden"><div id="w" style="height:300px"></div></div>')
      await tab.run(() => window.effect.update({ colors: '#f0f', strokeColor: 'none', size: 12 }))
      await expectSnow(true)
      await tab.run((id) => void (window[id].style.maxHeight = 0), id)
      await tab.frames(6)
      await tab.run(() => window.effect.clear())
      await tab.expectRest()
      await tab.run((id) => void (window[id].style.maxHeight = ''), id)
      await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(50)
    })
  })
})

inChromium((tab) => {
  describe.each(['ring', 'dot'])('%s with hideCursor', (preset) => {
    const PAGE = `${BARE}<div id="w" style="height:600px;background:#fff"><nav style="height:200px;background:#000"></nav>
      <dialog id="d" style="width:300px;height:200px"></dialog></div>`

    /** Whether the system's cursor is at a point, and how many pixels there stand out from what is around. */
    async function cursorsAt(x, y) {
      await tab.move(x - 1, y)
      await tab.move(x, y)
      await tab.run(async () => {
        await window.wait(2)
        window.step(30)
      })
      const picture = await tab.picture()
      const [around] = picture.at(x + 40, y)
      let ink = 0
      for (let dx = -25; dx < 25; dx++)
        for (let dy = -25; dy < 25; dy++) ink += Math.abs(picture.at(x + dx, y + dy)[0] - around) > 60
      const isHidden = await tab.run(
        (x, y) => getComputedStyle(document.elementFromPoint(x, y)).cursor === 'none',
        x,
        y,
      )
      return { isHidden, isSeen: !isHidden || ink > 20 }
    }
    async function start(options) {
      await tab.open(PAGE, { script: FULL })
      await tab.run(takeClock)
      await tab.run((options) => void new BubbleEffect({ hideCursor: true, ...options }), {
        preset,
        ...options,
      })
    }

    it('replaces the cursor, and shows on a dark bar and a light page', async () => {
      await start()
      for (const y of [100, 400]) expect(await cursorsAt(100, y)).toEqual({ isHidden: true, isSeen: true })
    })

    it.each([
      { blendMode: 'screen' },
      { blendMode: 'difference' },
      { opacity: 0.05 },
      { behind: true },
      { colors: 'transparent' },
    ])('leaves some cursor with %j', async (options) => {
      await start(options)
      for (const y of [100, 400]) expect(await cursorsAt(100, y)).toMatchObject({ isSeen: true })
    })

    it.each([{}, { element: '#w' }, { zIndex: 9999 }])(
      'leaves some cursor over a dialog with %j',
      async (options) => {
        await start(options)
        expect(await cursorsAt(100, 400)).toEqual({ isHidden: true, isSeen: true })
        await tab.run(() => window.d.showModal())
        expect(await cursorsAt(400, 300)).toMatchObject({ isSeen: true })
      },
    )
  })

  it('keeps off a fullscreen video, and comes back', async () => {
    await tab.open('<video id="v" onclick="this.requestFullscreen()"></video>', { script: FULL })
    await tab.run(() => {
      window.effect = new BubbleEffect({ preset: 'snowfall', colors: '#f0f', strokeColor: 'none', size: 12 })
    })
    await tab.click(50, 50)
    await expect.poll(() => tab.run(() => !!document.fullscreenElement && !window.overlayCanvas())).toBe(true)
    await tab.run(() => BubbleEffect.burst({ x: 99, y: 99 }, { lifespan: 30 }))
    await tab.expectRest()
    await tab.run(() => document.exitFullscreen())
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(50)
  })

  const FILM = '<video style="width:100%;height:100%"></video>'
  it.each([
    ['a video', FILM, 'paused'],
    [
      'a video in a shadow root',
      `<div style="height:100%"><template shadowrootmode="open">${FILM}</template></div>`,
      'paused',
    ],
    [
      'an embedded player',
      '<iframe sandbox style="width:100%;height:100%;pointer-events:none"></iframe>',
      'paused',
    ],
    ['a small video', '<video></video>', 'running'],
    ['a video out of view', `<div style="height:100%"></div>${FILM}`, 'running'],
  ])('follows a fullscreen container of %s', async (_, content, state) => {
    await tab.open(`<div style="height:200px" onclick="this.requestFullscreen()">${content}</div>`)
    await tab.run(() => void window.still())
    await tab.click(50, 50)
    await expect.poll(() => tab.run(() => !!document.fullscreenElement)).toBe(true)
    await tab.frames()
    expect(await tab.run(() => window.effect.state)).toBe(state)
    await tab.run(() => document.exitFullscreen())
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
  })

  it('follows a player that sizes or replaces its video once it is fullscreen', async () => {
    await tab.open('<div onclick="this.requestFullscreen()"><video id="v"></video></div>')
    await tab.click(50, 50)
    await expect.poll(() => tab.run(() => !!document.fullscreenElement)).toBe(true)
    expect(await tab.run(() => window.still().state)).toBe('running')
    await tab.run(() => void (window.v.style.cssText = 'width:100%;height:100%'))
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('paused')
    await tab.run(() => window.v.remove())
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
    await tab.run(() =>
      document.fullscreenElement.insertAdjacentHTML(
        'beforeend',
        '<iframe sandbox srcdoc="A film" style="width:100%;height:100%"></iframe>',
      ),
    )
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('paused')
    await tab.run(() => document.exitFullscreen())
  })

  it.each([
    ['a video', 'video', '', 'paused'],
    ['a player of another origin', 'video', 'sandbox="allow-scripts"', 'paused'],
    ['anything else', 'canvas', '', 'running'],
  ])('follows %s that goes fullscreen in a frame', async (_, tag, sandbox, state) => {
    const inner = `<${tag} onclick='this.requestFullscreen()'></${tag}>`
    await tab.open(`<iframe allow="fullscreen *" ${sandbox} srcdoc="${inner}"></iframe>`)
    await tab.run(() => void window.still())
    const isFullscreen = () => tab.run(() => !!document.fullscreenElement)
    await expect.poll(async () => (await isFullscreen()) || tab.click(50, 50), { interval: 500 }).toBe(true)
    await tab.frames()
    expect(await tab.run(() => window.effect.state)).toBe(state)
    await tab.run(() => document.exitFullscreen())
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
  })

  it.each([
    ['emptied', () => void (document.body.innerHTML = document.querySelector('main').outerHTML)],
    [
      'replaced',
      () =>
        document.body.replaceWith(
          new DOMParser().parseFromString(document.querySelector('main').outerHTML, 'text/html').body,
        ),
    ],
  ])('stays on top of a view transition in which the body is %s', async (_, swap) => {
    await tab.open(`<style>::view-transition-group(*){animation-duration:60s}</style>
      <main style="view-transition-name:m;height:500px;background:#fff"></main>`)
    await tab.run(() => window.still().emit(300, 200))
    await tab.expectInkAt(300, 200)
    await tab.run(`document.startViewTransition(${swap}).ready`)
    const { count, x, y } = await tab.ink()
    const isUnderWay = await tab.run(() => document.documentElement.matches(':active-view-transition'))
    expect([count > 200, Math.round(x), Math.round(y), isUnderWay]).toEqual([true, 300, 200, true])
  })

  it.each([
    ['the page', () => window.still().emit(300, 200)],
    ['two on the page', () => [window.still(), window.still()].forEach((each) => each.emit(300, 200))],
    [
      'a burst',
      () =>
        void BubbleEffect.burst(
          { x: 300, y: 200 },
          { colors: '#f0f', size: 120, speed: 0, gravity: 0, wobble: 0, lifespan: 30 },
        ),
    ],
  ])('stays on top of a view transition: %s', async (_, start) => {
    await tab.open(`${BARE}<style>::view-transition-group(*){animation-duration:60s}</style>
      <main style="view-transition-name:m;height:500px;background:#fff"></main>`)
    await tab.run(start)
    await tab.expectInkAt(300, 200)
    await tab.run(
      () => document.startViewTransition(() => document.querySelector('main').append('Next')).ready,
    )
    const { count, x, y } = await tab.ink()
    expect([count > 200, Math.round(x), Math.round(y), await tab.logs()]).toEqual([true, 300, 200, []])
  })

  describe('a burst whose place is lost', () => {
    const WARNING = [expect.stringMatching(/not on the page.*centre/)]

    it.each([
      ['a key, on a button that is removed', 'button.remove()', 'event'],
      ['a key, on a button that is hidden', 'button.hidden = true', 'event'],
      ['a removed element', 'button.remove()', 'button'],
      ['an empty ref', '', 'null'],
    ])('comes from the centre for %s', async (_, change, target) => {
      await tab.open(`<button id="b">Buy</button><script>const button = b
        button.onclick = async (event) => { ${change}; await wait(1); for (const _ of [1, 2]) BubbleEffect.burst(${target}, ${JSON.stringify(STILL_LOOK)}) }</script>`)
      await tab.run(() => window.b.focus())
      await tab.press('Enter')
      await tab.expectInkAt(400, 300)
      expect(await tab.logs()).toEqual(WARNING)
    })

    it("keeps a mouse's point", async () => {
      await tab.open(`<button style="width:200px;height:99px" onclick="this.remove();
        wait(1).then(() => BubbleEffect.burst(event, look))"></button>`)
      await tab.run((look) => void (window.look = look), STILL_LOOK)
      await tab.click(60, 50)
      await tab.expectInkAt(60, 50)
      expect(await tab.logs()).toEqual([])
    })
  })
})

inChromium(
  (tab) => {
    it.each([
      ['body', {}],
      ['html', {}],
      ['body', { zIndex: 5 }],
      ['body', { element: '#w' }],
      ['#w', { element: '#w' }],
    ])('is at the pointer under the older zoom of %s, with %j', async (selector, options) => {
      await tab.open(`<script>delete Element.prototype.currentCSSZoom</script><style>${selector}{zoom:.9}</style>
        <div id="w" style="height:5000px"></div>`)
      // The older zoom measures an element in its own pixels.
      expect(await tab.run(() => Math.round(window.w.getBoundingClientRect().height))).toBe(5000)
      await tab.run((options) => void (scrollTo(0, 1500), window.still(options)), options)
      await tab.point(500, 300)
      await tab.expectInkAt(500, 300)
    })
  },
  { args: ['--disable-features=StandardizedBrowserZoom'] },
)
