import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { miniTag, REDUCED_MOTION, usePlayground } from './playground-page.js'

const isViolet = (red, green, blue) => blue > 220 && red < 160 && green < 120

/** Runs first in each page. It holds the intervals of over a second, which `turn` fires, so that no test waits for them. */
function holdLongIntervals() {
  const { setInterval, clearInterval } = window
  const held = new Map()
  let id = 0
  window.setInterval = (callback, delay) =>
    delay > 1000 ? (held.set(--id, callback), id) : setInterval(callback, delay)
  window.clearInterval = (id) => void (held.delete(id) || clearInterval(id))
  window.intervals = () => held.size
  window.turn = () => held.forEach((callback) => callback())
}

inChromium((tab) => {
  const { open, scrollTo, boxOf, press, snippet, paste, text, countIn, set } = usePlayground(tab)
  const rows = () =>
    tab.run(() => [...document.querySelectorAll('#chores span')].map((name) => name.textContent))
  const focused = () => tab.run(() => document.activeElement.id)

  /** Clicks a button, or turns the headline, and waits until dust has been painted and has gone. */
  const expectDust = async (button) =>
    expect(
      await tab.run(async (button) => {
        const frame = () => new Promise((resolve) => requestAnimationFrame(resolve))
        // Only dust goes on the root element. The hero's sand comes and goes meanwhile, on an overlay in the body.
        const dust = () => document.querySelector(':root > bubble-effect-overlay')
        while (dust() || !(button || window.intervals())) await frame()
        if (button) document.querySelector(button).click()
        else window.turn()
        for (let frames = 0; !dust() && frames < 100; frames++) await frame()
        if (!dust()) return 'no overlay'
        let isPainted = false
        for (; dust(); await frame()) isPainted ||= dust().shadowRoot.querySelector('p > canvas')?.width > 0
        return isPainted ? 'painted' : 'never painted'
      }, button),
    ).toBe('painted')

  /** The headline does not turn by itself, since its dust would share the overlay that a test waits for. */
  async function openAt(selector) {
    const { identifier } = await tab.page.evaluateOnNewDocument(holdLongIntervals)
    await open()
    await tab.page.removeScriptToEvaluateOnNewDocument(identifier)
    await scrollTo(selector)
  }
  const expectIntervals = (count) => expect.poll(() => tab.run(() => window.intervals())).toBe(count)

  it.each([320, 1000])(
    'morphs the headline at %i px, with no shift and no news for a screen reader',
    async (width) => {
      const heard = async () => (await tab.page.accessibility.snapshot({ root: await tab.page.$('h1') })).name
      const layout = () => Promise.all(['h1', '.ending', '.pitch p'].map(boxOf))
      await tab.page.setViewport({ width, height: 700 })
      await openAt('#hero')
      await expectIntervals(1)
      const before = await layout()
      for (const word of ['glow.', 'snow.']) {
        await expectDust()
        expect([await text('h1 em'), await layout(), await heard()]).toEqual([
          word,
          before,
          'Give your cursor a little wake.',
        ])
      }
    },
  )

  it('rests the headline out of view, in a hidden tab, when switched off and under reduced motion', async () => {
    const setHidden = (hidden) =>
      tab.run((hidden) => {
        const values = { hidden, visibilityState: hidden ? 'hidden' : 'visible' }
        for (const [name, value] of Object.entries(values))
          Object.defineProperty(document, name, { value, configurable: true })
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
      }, hidden)
    const causes = [
      (isOn) => scrollTo(isOn ? '.facts' : '#hero'),
      setHidden,
      () => press('#hero .switch'),
      async (isOn) => {
        await tab.page.emulateMediaFeatures(isOn ? REDUCED_MOTION : [])
        await tab.run(() => document.querySelector('#show-anyway').click())
      },
    ]
    await openAt('#hero')
    await expectIntervals(1)
    for (const cause of causes) {
      await cause(true)
      await expectIntervals(0)
      await cause(false)
      await expectIntervals(1)
    }
  })

  it('deletes, takes back, adds and shuffles the rows of its list', async () => {
    await openAt('#dust-example')
    const [first, place] = [await rows(), await boxOf('#dots-example')]
    await expectDust('#chores li:nth-child(2) button')
    await press('#chores button')
    expect([await rows(), await text('#chore-news')]).toEqual([first.slice(2), 'Deleted “Water ferns”.'])
    // The third press has nothing to take back.
    for (let presses = 0; presses < 3; presses++) await press('#undo-chore')
    expect([await rows(), await focused()]).toEqual([first, 'undo-chore'])
    await press('#add-chore')
    const all = ['Mend the kite', ...first]
    expect([await rows(), await focused()]).toEqual([all, 'add-chore'])
    await press('#shuffle-chores')
    expect(await rows()).not.toEqual(all)
    expect([(await rows()).sort(), await focused()]).toEqual([all.sort(), 'shuffle-chores'])
    await expect.poll(() => boxOf('#dots-example')).toEqual(place)
  })

  it('morphs its forecast', async () => {
    await openAt('#morph-example')
    await expectDust('#morph-example .scene button')
    expect(await text('#morph-example output')).toBe('snowy')
  })

  it('has snippets of a list and a word that run on a blank page', async () => {
    await open()
    const [list, word] = [await snippet('dust'), await snippet('morph')]
    await paste(list)
    await tab.frames()
    await expectDust('button')
    expect([(await text('ul')).trim(), await tab.logs()]).toEqual(['Book ferry Delete', []])
    await paste(word)
    await expectDust('button')
    expect([await text('h1'), await tab.logs()]).toEqual(['Tomorrow will be snowy', []])
  })

  it('has a logo of dots that scatter, as does its snippet on a blank page', async () => {
    async function expectDots(selector) {
      const { left, top, width, height } = await boxOf(selector)
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)]
      const share = async () =>
        (await countIn({ left: x - 15, right: x + 15, top: y - 15, bottom: y + 15 }, isViolet)) / 900
      await expect.poll(share).toSatisfy((inked) => inked > 0.3 && inked < 0.7)
      await expect
        .poll(async () => {
          for (const step of [-20, 20, 0]) await tab.move(x + step, y)
          return share()
        })
        .toBeLessThan(0.15)
      await tab.move(1, 1)
    }
    await openAt('#dots-example')
    await expectDots('#dots-example circle')
    await paste(await snippet('dots'))
    await expectDots('circle')
    expect(await tab.logs()).toEqual([])
  })

  it("offers sand's dots and radius", async () => {
    await open('?preset=sand')
    await set({ dots: '6 px', radius: '90' })
    expect(await snippet()).toBe(miniTag('sand', 'data-selector="h1" data-dots="6" data-radius="90"'))
    await expect
      .poll(() => tab.run(() => getComputedStyle(document.querySelector('#stage .for-sand')).maskSize))
      .toBe('6px 6px')
  })
})
