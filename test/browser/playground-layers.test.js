import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { fullTag, miniTag, usePlayground } from './playground-page.js'

inChromium((tab) => {
  const { open, set, snippet, text, valueOf, press, stateIs, scrollTo, tune } = usePlayground(tab, {
    isStill: true,
  })

  it('takes a starter, a palette and a picked colour', async () => {
    await open()
    await press('#starters [value="snowfall,ring"]')
    await press('[title="Lagoon colours"]')
    await tab.run(() => document.querySelector('#add-color').dispatchEvent(new Event('change')))
    expect([await snippet(), await text('#starters [aria-pressed=true]')]).toEqual([
      fullTag('data-preset="snowfall, ring" data-snowfall-colors="#12bf96, #14a9f5, #4d6bff, #ff69b4"'),
      'Winter',
    ])
  })

  it('gives each layer a look of its own, which the address carries', async () => {
    const tag = fullTag(
      'data-preset="snowfall, fairy-dust" data-snowfall-colors="white" data-fairy-dust-colors="gold"',
    )
    await open('?preset=snowfall&colors=white')
    await press('#add-layer')
    await tab.page.select('#layers li:last-child select', 'fairyDust')
    expect(await valueOf('colors')).toBe('')
    await set({ colors: 'gold' })
    expect(await snippet()).toBe(tag)
    await open(await tab.run(() => location.search))
    expect([await snippet(), await valueOf('colors')]).toEqual([tag, 'white'])
    await press('[title="Remove layer 1"]')
    expect([await snippet(), await tab.run(() => location.search)]).toEqual([
      miniTag('fairyDust', 'data-colors="gold"'),
      '?preset=fairyDust&colors=gold',
    ])
  })

  it('moves the burst of one layer, and leaves that of the other', async () => {
    const perClick = () =>
      tab.run(() => {
        const effect = window.newest()
        effect.update({ autoplay: false })
        effect.clear()
        const { x, y } = document.querySelector('#stage').getBoundingClientRect()
        const point = {
          bubbles: true,
          pointerType: 'mouse',
          isPrimary: true,
          clientX: x + 200,
          clientY: y + 200,
        }
        for (const type of ['pointerdown', 'pointerup'])
          document.querySelector('#stage').dispatchEvent(new PointerEvent(type, point))
        return effect.count
      })
    await tab.page.emulateMediaFeatures([])
    await open('?preset=fairyDust+confetti')
    await stateIs('running')
    const before = await perClick()
    await tab.page.focus('#burst')
    await tab.press('ArrowRight')
    expect([before > 100, (await perClick()) - before]).toEqual([true, 2])
    await tune('confetti')
    expect(await text('.field:has(#burst) span')).toBe('100 a click')
  })

  it('adds, moves and removes layers by keyboard, and the focus follows', async () => {
    const layers = async () => (await snippet()).match(/data-preset="(.*?)"/)[1]
    const focused = () => tab.run(() => document.activeElement.ariaLabel)
    await open('?preset=snow')
    await press('#add-layer')
    await press('#add-layer')
    expect([await layers(), await focused()]).toEqual(['snow, confetti, ring', 'Preset of layer 3'])
    await press('[title="Move layer 3 up"]')
    await tab.press('Enter')
    expect([await layers(), await focused()]).toEqual(['ring, snow, confetti', 'Preset of layer 1'])
    await press('[title="Move layer 1 down"]')
    await press('[title="Remove layer 3"]')
    expect([await layers(), await focused()]).toEqual(['snow, ring', 'Preset of layer 2'])
    await open(`?preset=${'snow+'.repeat(9)}`)
    expect(
      await tab.run(() => [
        document.querySelector('#layers').children.length,
        document.querySelector('#add-layer').disabled,
      ]),
    ).toEqual([8, true])
  })

  it('plays after Start or a new preset, whatever came before', async () => {
    await tab.page.emulateMediaFeatures([])
    await open()
    for (const [button, state] of [
      ['#pause', 'paused'],
      ['[data-call=stop]', 'stopped'],
      ['[data-call=destroy]', 'destroyed'],
    ]) {
      for (const restart of [() => press('[data-call=start]'), () => set({ preset: 'hearts' })]) {
        await press(button)
        await stateIs(state)
        await restart()
        await stateIs('running')
      }
    }
    await tab.run(() => window.newest().clear())
    await expect.poll(() => tab.run(() => window.newest().count)).toBeGreaterThan(0)
  })

  it('hands the switches of a page to the stage and the tag, and says why the stage is still', async () => {
    await tab.page.emulateMediaFeatures([])
    await open('?preset=ring')
    await set({ blendMode: 'difference', hideCursor: true, disabled: true })
    await scrollTo('#stage')
    await stateIs('paused (disabled)')
    expect(await text('#stage-hint')).toContain('Disabled')
    expect(await snippet()).toBe(
      fullTag('data-preset="ring" data-blend-mode="difference" data-hide-cursor="true" data-disabled="true"'),
    )
    await set({ disabled: false, media: '(min-width: 5000px)' })
    await stateIs('paused (media)')
  })

  it('says that cannons have stopped, unless another layer goes on', async () => {
    await tab.page.emulateMediaFeatures([])
    await open('?preset=cannons')
    await stateIs('stopped')
    await press('#add-layer')
    await stateIs('running')
    expect(await tab.run(() => window.given.get(window.newest()).duration)).toBe(undefined)
  })

  it.each([320, 375, 390])('has room for the longest name of a layer at %i px', async (width) => {
    await tab.page.setViewport({ width, height: 700, isMobile: true })
    await open('?preset=constellation+confettiRain')
    const spare = await tab.run(() => {
      const menu = document.querySelector('#layers select')
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(menu)
      const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
        font: `${fontSize} ${fontFamily}`,
      })
      const longest = Math.max(...[...menu.options].map(({ text }) => ruler.measureText(text).width))
      return menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - longest
    })
    expect(spare).toBeGreaterThan(0)
  })
})
