import { expect, it } from 'vitest'
import { FULL, inChromium, inTurns, soak } from './harness.js'

const STILL = {
  colors: '#f0f',
  strokeColor: 'none',
  size: 100,
  speed: 0,
  gravity: 0,
  wobble: 0,
  lifespan: 30,
  burst: 1,
  quality: 'full',
}
const BUTTON = '<button style="position:absolute;left:0;top:0;width:20px;height:20px"></button>'
const PLACE =
  'position:fixed;margin:0;padding:0;border:0;left:290px;top:210px;width:20px;height:20px;overflow:hidden'

inTurns((tab) => {
  it.each([
    ['a card that hides its overflow', `<div style="${PLACE};transform:scale(1)">${BUTTON}</div>`],
    [
      'a modal dialog',
      `<dialog style="${PLACE}">${BUTTON}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    ],
    [
      'a shadow root in a quiet zone',
      `<pre><div style="${PLACE}"><template shadowrootmode="open">${BUTTON}</template></div></pre>`,
    ],
  ])('bursts unclipped from a button in %s, by mouse and by key', async (_, html) => {
    await tab.open(html, { script: FULL })
    await tab.run((options) => {
      window.button = (document.querySelector('div')?.shadowRoot ?? document).querySelector('button')
      const life = BubbleEffect.actions.scaleTo(0, 1)
      window.button.onclick = (event) => BubbleEffect.burst(event, { ...options, life })
    }, STILL)
    await tab.click(294, 214)
    await tab.expectInkAt(294, 214)
    expect((await tab.ink()).count).toBeGreaterThan(7500)
    await tab.run(() => BubbleEffect.stopAll(window.button.focus()))
    expect((await tab.ink()).count).toBe(0)
    await tab.press('Enter')
    await tab.expectInkAt(300, 220)
    expect([await tab.run(() => BubbleEffect.instances.length), await tab.logs()]).toEqual([0, []])
  })

  it('resolves colours at each target, even one that is removed at once', async () => {
    await tab.open(`<div style="${PLACE};--ink:#f0f"></div><p style="${PLACE};left:490px;--ink:#00f"></p>`)
    await tab.run((options) => {
      for (const target of ['div', 'p']) BubbleEffect.burst(target, { ...options, colors: 'var(--ink)' })
      document.querySelector('p').remove()
    }, STILL)
    await tab.expectInkAt(300, 220)
    await tab.expectInkAt(500, 220, [0, 0, 255])
  })
})

inChromium((tab) => {
  soak('plays a thousand calls on one canvas, and leaves no node, listener or frame', async () => {
    await tab.open('', { script: FULL })
    const session = await tab.page.createCDPSession()
    const counters = async () => {
      await tab.frames()
      for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage')
      return session.send('Memory.getDOMCounters')
    }
    const play = async (count) => {
      const options = { preset: 'confetti', lifespan: 0.5 }
      const finished = Array.from({ length: count }, (_, index) =>
        BubbleEffect.burst({ x: index % 800, y: 300 }, options),
      )
      await window.wait(2)
      const overlays = document.querySelectorAll('bubble-effect-overlay').length
      await Promise.all(finished)
      return [overlays, document.querySelectorAll('bubble-effect-overlay').length]
    }
    await tab.run(play, 1)
    const before = await counters()
    expect(await tab.run(play, 1000)).toEqual([1, 0])
    await tab.expectRest()
    const after = await counters()
    expect(after.nodes).toBeLessThanOrEqual(before.nodes)
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners)
  })
})
