import { expect, it } from 'vitest'
import { CORE, FULL, inTurns } from './harness.js'

const STILL =
  'data-colors="#F0F" data-size="60px" data-speed="0" data-gravity="0" data-wobble="0" data-lifespan="30s" data-spacing="9999" data-quality="full"'
const tag = (attributes, file = 'bubble-effect.min.js') =>
  `<script src="/dist/${file}" ${attributes}></script>`
const BOX = '<div id="w" style="margin:100px;height:300px"></div>'
const instances = () => window.BubbleEffect?.instances.length

/** Runs a copy of the page's tag, as a router does. */
function rerun() {
  const copy = document.createElement('script')
  for (const { name, value } of document.querySelector('script[data-colors]').attributes)
    copy.setAttribute(name, value)
  return new Promise((resolve) => document.head.append(Object.assign(copy, { onload: () => resolve() })))
}

inTurns((tab) => {
  async function expectOneWorkingEffect() {
    await expect.poll(() => tab.run(instances)).toBe(1)
    await tab.run(() => void (window.effect = BubbleEffect.instances[0]))
    await tab.point(300, 220)
    await tab.expectInkAt(300, 220)
  }

  it.each([
    ['in the head', tag(STILL)],
    ['with defer', tag(`defer ${STILL}`)],
    ['with async', tag(`async ${STILL}`)],
    ['twice', tag(STILL) + tag(STILL)],
    ['beside the full script', tag(STILL) + tag(STILL, 'bubble-effect.full.min.js')],
    ['before its element', tag(`data-element="#w" ${STILL}`)],
    ['after an element named like the global', `<i id="BubbleEffect"></i>${tag(STILL)}`],
  ])('a tag starts one effect %s', async (_, script) => {
    await tab.open(BOX, { script })
    await expectOneWorkingEffect()
    expect(await tab.logs()).toEqual([])
  })

  it('a tag that a router runs again takes the new element', async () => {
    await tab.open(BOX, { script: tag(`data-element="#w" ${STILL}`) })
    await tab.run(() => window.w.replaceWith(window.w.cloneNode()))
    await tab.run(rerun)
    await expectOneWorkingEffect()
  })

  it('a tag follows its element when a router replaces that', async () => {
    await tab.open(BOX, { script: tag(`data-element="#w" ${STILL}`) })
    await tab.run(() => window.w.replaceWith(window.w.cloneNode()))
    await expectOneWorkingEffect()
  })

  it('a tag says that its element is missing, and starts when it comes', async () => {
    await tab.open(BOX, { script: tag(`data-element=".late" ${STILL}`) })
    expect(await tab.logs()).toEqual([expect.stringMatching(/data-element .*\.late/)])
    await tab.run(() => document.body.append(Object.assign(window.w, { className: 'late' })))
    await expectOneWorkingEffect()
  })

  it.each([
    ['', 0, []],
    ['data-cfasync="false" data-no-optimize="1"', 0, []],
    ['data-auto', 1, []],
    ['data-auto="false"', 0, []],
    ['data-size=""', 1, []],
    ['data-lifespan="1,5"', 1, [/data-lifespan .*ambiguous/]],
    ['data-element="#1["', 0, [/data-element/]],
    ['data-preset="snow"', 1, [/data-preset .*bubble-effect\.full\.min\.js/]],
  ])('<script %s> starts %i effects', async (attributes, count, messages) => {
    await tab.open('', { script: tag(attributes) })
    expect([await tab.run(instances), await tab.logs()]).toEqual([
      count,
      messages.map((message) => expect.stringMatching(message)),
    ])
  })

  it('the full script takes a preset by name, with text', async () => {
    await tab.open('', {
      script: CORE + tag('data-preset="FLAG" data-text="Hi!"', 'bubble-effect.full.min.js'),
    })
    await tab.move(300, 220)
    await expect
      .poll(() => tab.run(() => [...BubbleEffect.instances[0].particles].map(({ shape }) => shape.text)))
      .toEqual(['H', 'i', '!'])
  })

  it.each([
    ['wraps its children', '<div style="height:400px"></div>', 0],
    ['stands for the page when empty', '', 1],
  ])('<bubble-effect> %s, live, and cleans up', async (_, children, outside) => {
    await tab.open(`<bubble-effect ${STILL.replaceAll('data-', '')}>${children}</bubble-effect>`, {
      script: FULL,
    })
    await expectOneWorkingEffect()
    await tab.point(300, 550)
    await tab.frames()
    expect(await tab.count()).toBe(outside)
    await tab.run(() => {
      const element = document.querySelector('bubble-effect')
      element.setAttribute('max-particles', 'lots')
      element.setAttribute('colors', 'blue')
      element.effect.emit(100, 100)
    })
    await expect.poll(async () => (await tab.ink([0, 0, 255])).count).toBeGreaterThan(50)
    await tab.run(() => document.querySelector('bubble-effect').remove())
    expect(
      await tab.run(() => [window.effect.state, document.querySelector('bubble-effect-overlay')]),
    ).toEqual(['destroyed', null])
    expect(await tab.logs()).toEqual([expect.stringContaining('max-particles')])
  })

  it('<bubble-effect> finds an element that comes after it', async () => {
    await tab.open(`<bubble-effect element="#w" ${STILL.replaceAll('data-', '')}></bubble-effect>${BOX}`, {
      script: FULL,
    })
    await expectOneWorkingEffect()
    expect(await tab.logs()).toEqual([])
  })

  const TOGGLE = '<button data-bubbles-toggle style="width:100px;height:100px"><b>Bubbles</b></button>'
  const switchState = () => [
    BubbleEffect.enabled,
    document.querySelector('button').getAttribute('aria-pressed'),
    BubbleEffect.instances[0].pausedBy,
  ]
  const stored = () => ({ ...localStorage })

  it("the visitor's switch flips all effects once, and is remembered only after a click", async () => {
    const open = () => tab.open(TOGGLE, { script: tag('data-auto') + tag('data-size="9"') })
    await open()
    await tab.run(() => [false, true].forEach((value) => (BubbleEffect.enabled = value)))
    expect([await tab.run(switchState), await tab.run(stored)]).toEqual([[true, 'true', []], {}])
    await tab.click(55, 55)
    expect(await tab.run(stored)).toEqual({ 'bubble-effect:enabled': 'false' })
    await open()
    expect(await tab.run(switchState)).toEqual([false, 'false', ['visitor']])
    await tab.click(55, 55)
    expect(await tab.run(switchState)).toEqual([true, 'true', []])
    // A frame of the same origin stands in for another tab.
    await tab.run(() =>
      document.body
        .appendChild(document.createElement('iframe'))
        .contentWindow.localStorage.setItem('bubble-effect:enabled', 'false'),
    )
    await expect.poll(() => tab.run(switchState)).toEqual([false, 'false', ['visitor']])
    await tab.run(() => localStorage.clear())
  })

  it('the switch works with storage blocked', async () => {
    await tab.open(TOGGLE, {
      script: tag('data-auto'),
      headers: { 'content-security-policy': 'sandbox allow-scripts' },
    })
    await tab.click(55, 55)
    expect([await tab.run(switchState), await tab.logs()]).toEqual([[false, 'false', ['visitor']], []])
  })
})
