import { expect, it } from 'vitest'
import { FULL, inBrowsers, inChromium } from './harness.js'

inBrowsers((tab) => {
  it('hides the cursor only while a follower shows in its place', async () => {
    await tab.open(
      '<style>a,pre{position:fixed;margin:0;top:0;width:200px;height:400px}a{left:200px;cursor:pointer!important}pre{left:400px}</style><a href="/x"></a><pre></pre>',
      { script: FULL },
    )
    const expectHidden = (selector, hidden) =>
      expect
        .poll(() =>
          tab.run(
            (selector) => getComputedStyle(document.querySelector(selector)).cursor === 'none',
            selector,
          ),
        )
        .toBe(hidden)
    await tab.run(() => void (window.effect = new BubbleEffect({ preset: 'dot', hideCursor: true })))
    await expectHidden('a', false)
    let x = 250
    for (const [off, on] of [
      [() => window.effect.pause(), () => window.effect.resume()],
      [() => window.effect.stop(), () => window.effect.start()],
      [() => void (BubbleEffect.enabled = false), () => void (BubbleEffect.enabled = true)],
      [() => window.effect.update({ preset: 'snow' }), () => window.effect.update({ preset: 'dot' })],
    ]) {
      await tab.move(++x, 200)
      await expectHidden('a', true)
      await tab.run(off)
      await expectHidden('a', false)
      await tab.run(on)
    }
    await tab.move(300, 200)
    await expectHidden('a', true)
    await tab.move(500, 200)
    await expectHidden('pre', false)
    await tab.move(300, 200)
    await expectHidden('a', true)
    expect(await tab.run(() => (window.effect.destroy(), document.adoptedStyleSheets.length))).toBe(0)
  })

  it('tells a behaviour what the pointer is over, and that it is down', async () => {
    await tab.open(
      '<body style="margin:0"><div id="w" style="margin:50px;height:300px;transform:scale(2);transform-origin:0 0"><a href="#" style="display:block;margin:0 20px;width:60px;height:30px"><b>Link</b></a></div>',
    )
    await tab.run(
      () =>
        void window.still({
          element: window.w,
          behavior: ({ pointer }) => ((window.pointer = pointer), () => false),
        }),
    )
    const seen = () => tab.run(() => window.pointer && [window.pointer.down, window.pointer.over])
    await tab.move(100, 60)
    await expect
      .poll(seen)
      .toEqual([false, expect.objectContaining({ left: 20, top: 0, right: 80, bottom: 30 })])
    await tab.move(400, 300)
    await tab.down()
    await expect.poll(seen).toEqual([true, null])
    await tab.up()
    await expect.poll(seen).toEqual([false, null])
  })

  it.skipIf(tab.name === 'webkit')(
    'inverts the page for a cursor in a wrapper with no background',
    async () => {
      await tab.open(
        '<body style="margin:0;background:#0f0"><div id="w" style="height:400px;isolation:isolate"></div>',
      )
      await tab.run(() =>
        window
          .still({ element: '#w', colors: '#fff', blendMode: 'difference', hideCursor: true })
          .emit(300, 220),
      )
      await tab.expectInkAt(300, 220)
    },
  )

  it.skipIf(tab.name === 'webkit').each([
    ['the page', 'body'],
    ['a wrapper', '#w'],
  ])('inverts %s with white and difference', async (_, element) => {
    await tab.open('<body style="margin:0"><div id="w" style="height:400px;background:#0f0"></div>')
    await tab.run(
      (element) => window.still({ element, colors: '#fff', blendMode: 'difference' }).emit(300, 220),
      element,
    )
    await tab.expectInkAt(300, 220)
    await tab.run(() => window.effect.update({ blendMode: undefined }))
    await expect.poll(async () => (await tab.picture()).at(300, 220)).toEqual([255, 255, 255])
  })

  it('refuses a media query that the browser cannot parse, and no other', async () => {
    await tab.open()
    const refused = (queries) =>
      queries.filter((media) => {
        try {
          return new BubbleEffect({ media }).destroy()
        } catch (error) {
          return error.message.includes('media must be')
        }
      })
    const bad = [
      'pointer: fine',
      '(pointr: fine)',
      '(min-width: 768)',
      '(pointer: fine) and',
      'desktop',
      '(width < 1px) and (nonsense)',
      'screen, (((',
      '(pointer: fine) && (hover)',
    ]
    const good = [
      '(pointer: fine) and (min-width: 768px)',
      'print',
      'not print',
      'only screen and (400px < width < 9000px)',
      '(hover), print',
      ' @media (POINTER:COARSE)',
      '(min-width: calc(1px + 2em))',
      'not (hover)',
      '',
    ]
    expect(await tab.run(refused, [...bad, ...good])).toEqual(bad)
  })
})

inChromium((tab) => {
  it('follows a media query live', async () => {
    await tab.open()
    await tab.run(() => window.still({ media: '(min-width: 700px)' }).emit(300, 220))
    await tab.expectInkAt(300, 220)
    await tab.page.setViewport({ width: 600, height: 600 })
    await expect.poll(() => tab.run(() => window.effect.pausedBy)).toEqual(['media'])
    expect((await tab.ink()).count).toBe(0)
    await tab.page.setViewport({ width: 800, height: 600 })
    await expect.poll(() => tab.run(() => window.effect.state)).toBe('running')
  })
})
