import { expect, it } from 'vitest'
import { inBrowsers, inChromium } from './harness.js'
import { DEFAULT_TAG, miniTag, usePlayground } from './playground-page.js'

inChromium((tab) => {
  const { open, set, snippet, text, shows, valueOf, press, staged } = usePlayground(tab, { isStill: true })

  it('follows Back and Forward, one edit at a time, with no hash to go back to', async () => {
    const expectLook = (colors, scatter, search) =>
      expect
        .poll(async () => [
          await valueOf('colors'),
          await staged('colors'),
          await staged('scatter'),
          (await snippet()).includes(colors),
          await tab.run(() => location.search + location.hash),
        ])
        .toEqual([colors, colors, scatter, true, search])
    await open('?colors=gold#playground')
    for (const scatter of [20, 21, 22]) await set({ scatter })
    await set({ colors: 'teal' })
    await expectLook('teal', 22, '?colors=teal&scatter=22')
    await tab.run(() => history.back())
    await expectLook('gold', 22, '?colors=gold&scatter=22')
    await tab.run(() => history.back())
    await expectLook('gold', undefined, '?colors=gold')
    await tab.run(() => history.forward())
    await expectLook('gold', 22, '?colors=gold&scatter=22')
  })

  it.each([
    ['its card', () => press('#card-hearts button'), 'hearts'],
    ['the menu', () => set({ preset: 'emoji' }), 'emoji'],
  ])('shows a preset from %s in its own look, and offers to keep my choices', async (_, choose, preset) => {
    await open('?shape=star&colors=green&dates=Feb+14')
    await choose()
    expect([
      await snippet(),
      await staged('colors'),
      await staged('shape'),
      await text('#keep-offer span'),
    ]).toEqual([
      miniTag(preset, 'data-dates="Feb 14"'),
      undefined,
      undefined,
      expect.stringContaining('shape, colours'),
    ])
    // The offer outlasts a look at other presets.
    await set({ preset: 'snow' })
    await press('#keep')
    expect([await staged('colors'), await valueOf('shape'), await shows('#keep-offer')]).toEqual([
      'green',
      'star',
      false,
    ])
    await press('#own-look')
    expect([await snippet(), await staged('colors')]).toEqual([miniTag('snow'), undefined])
    await press('#reset')
    expect(await snippet()).toBe(DEFAULT_TAG)
  })

  it('shows, writes and keeps only what applies', async () => {
    const shown = () => Promise.all(['shape', 'text', 'lifespan', 'spacing'].map((name) => shows(`#${name}`)))
    await open('?shape=text&text=Hi&lifespan=4&spacing=30')
    expect(await shown()).toEqual([true, true, true, true])
    for (const preset of ['clock', 'rainbow']) {
      await set({ preset })
      expect([await shown(), await shows('#keep-offer'), await snippet()]).toEqual([
        [false, false, false, false],
        false,
        miniTag(preset),
      ])
    }
    await set({ preset: 'flag' })
    await press('#keep')
    expect([await shown(), await snippet('npm')]).toEqual([
      [true, true, false, false],
      expect.stringContaining("preset: flag({ text: 'Hi' }),\n})"),
    ])
    await set({ preset: 'comet' })
    expect((await shown()).slice(2)).toEqual([true, true])
  })

  it('brings back what I typed, after a palette or another shape', async () => {
    await open('?preset=emoji')
    await tab.page.type('#colors', '#1a73e8, #f60')
    await tab.page.click('[title="Lagoon colours"]')
    await tab.run(() => history.back())
    await expect.poll(() => valueOf('colors')).toBe('#1a73e8, #f60')

    await tab.page.type('#text', '🦊')
    await set({ shape: 'star', size: 70 })
    await tab.run(() => history.back())
    await expect.poll(() => tab.run(() => location.search)).not.toContain('size')
    await set({ shape: '' })
    expect([await valueOf('text'), await snippet()]).toEqual([
      '🦊',
      expect.stringContaining('data-text="&#129418;"'),
    ])
  })

  it('offers every preset, with sliders that reach its own values', async () => {
    await open()
    const [offered, presets, outOfReach] = await tab.run(() => {
      // Hundreds of entries would take seconds.
      history.pushState = history.replaceState = () => {}
      const menu = document.querySelector('[name=preset]')
      const offered = [...menu.options].map(({ value }) => value)
      const outOfReach = offered.flatMap((preset) => {
        menu.value = preset
        menu.dispatchEvent(new Event('input'))
        return [...document.querySelectorAll('.is-slider:not([hidden]) input')].flatMap((slider) => {
          const read = () => slider.ariaValueText.match(/\d[\d.]*/g).reduce((sum, end) => sum + +end, 0)
          const own = read()
          slider.dispatchEvent(new Event('input'))
          const moved = read()
          return Math.abs(moved - own) > own * 0.25 ? [`${preset} ${slider.name}: ${own}, ${moved}`] : []
        })
      })
      return [offered.sort(), Object.keys(BubbleEffect.presets).sort(), outOfReach]
    })
    expect([offered, outOfReach]).toEqual([presets, []])
  })
})

inBrowsers((tab) => {
  it('has room for the "No hosting" code before it arrives, and shows it', async () => {
    await tab.goto(`${tab.origin}/demo/index.html`)
    const box = () =>
      tab.run(() => {
        const { offsetHeight, textContent } = document.querySelector('[data-snippet=inline]')
        return { height: offsetHeight, hasCode: textContent.length > 1000 }
      })
    const { height, hasCode } = await box()
    expect([height > 60, hasCode]).toEqual([true, false])
    await tab.run(() => document.querySelector('#snippets').scrollIntoView({ behavior: 'instant' }))
    await expect.poll(async () => (await box()).hasCode).toBe(true)
    expect(Math.abs((await box()).height - height)).toBeLessThan(2)
  })

  it('hands the focus from Stop to Start', async () => {
    await tab.goto(`${tab.origin}/demo/index.html`)
    const focused = await tab.run(() => {
      const stop = document.querySelector('[data-call=stop]')
      stop.focus()
      stop.click()
      return [stop.disabled, document.activeElement.dataset.call]
    })
    expect(focused).toEqual([true, 'start'])
  })
})
