import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { DEFAULT_TAG, usePlayground } from './playground-page.js'

const fullTag = (attributes) => `<script src="bubble-effect.full.min.js" ${attributes}></script>`

inChromium((tab) => {
  const { open, set, snippet, text, shows, valueOf, press, stateIs, scrollTo } = usePlayground(tab)
  const staged = (name) => tab.run((name) => window.given.get(window.newest())[name], name)

  it('follows Back and Forward, one edit at a time, and keeps the hash', async () => {
    const expectLook = (colors, scatter, search) =>
      expect
        .poll(async () => [
          await valueOf('colors'),
          await staged('colors'),
          await staged('scatter'),
          (await snippet()).includes(colors),
          await tab.run(() => location.search + location.hash),
        ])
        .toEqual([colors, colors, scatter, true, `${search}#playground`])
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

  it('keeps an error beside its field, and offers no snippet until it is mended', async () => {
    const offered = () =>
      tab.run(
        () =>
          [...document.querySelectorAll('[data-snippet], [data-copy]:enabled')].filter(
            (node) => node.textContent,
          ).length,
      )
    await open()
    await tab.run(() => document.querySelector('#colors').scrollIntoView({ block: 'end' }))
    await tab.page.type('#colors', '#1a73e8, #ff660')
    expect(
      await tab.run(
        () => innerHeight - document.querySelector('#colors-problem').getBoundingClientRect().bottom,
      ),
    ).toBeGreaterThan(0)
    await set({ scatter: 30 })
    expect([await valueOf('colors'), await offered(), await staged('scatter')]).toEqual([
      '#1a73e8, #ff660',
      0,
      30,
    ])
    expect(await text('.field:has(#colors) .problem')).toContain('#ff660')
    expect([await shows('#no-snippets'), await tab.run(() => location.search)]).toEqual([true, '?scatter=30'])

    await press('#fix')
    await tab.press('End')
    await tab.press('0')
    expect([await text('#colors-problem'), await offered()]).toEqual(['', 12])
    expect(await snippet()).toContain('data-colors="#1a73e8, #ff6600"')
  })

  it.each([
    ['media', 'pointer fine'],
    ['length', '1000'],
    ['length', '1,5'],
    ['locale', 'not a language'],
  ])('explains the %s %j', async (name, value) => {
    await open('?preset=rainbow+clock')
    await set({ [name]: value })
    expect([await text(`#${name}-problem`), await snippet()]).toEqual([
      expect.stringContaining('must be'),
      '',
    ])
  })

  it('keeps my choices for another preset or card, until I clear them', async () => {
    await open()
    await set({ colors: 'teal', burst: 30, preset: 'hearts' })
    expect(await snippet()).toBe(fullTag('data-preset="hearts" data-colors="teal" data-burst="54"'))
    await press('#card-snow button')
    expect(await snippet()).toBe(fullTag('data-preset="snow" data-colors="teal" data-burst="54"'))
    await press('#own-look')
    expect([await snippet(), await staged('colors')]).toEqual([fullTag('data-preset="snow"'), undefined])
    await press('#reset')
    expect(await snippet()).toBe(DEFAULT_TAG)
  })

  it('shows and writes only what applies, and brings the rest back', async () => {
    const shown = () => Promise.all(['shape', 'text', 'lifespan', 'spacing'].map((name) => shows(`#${name}`)))
    await open('?shape=text&text=Hi&lifespan=4&spacing=30')
    const plain = await snippet()
    for (const preset of ['clock', 'rainbow']) {
      await set({ preset })
      expect([await shown(), await snippet()]).toEqual([
        [false, false, false, false],
        fullTag(`data-preset="${preset}"`),
      ])
    }
    await set({ preset: 'flag' })
    expect(await snippet('npm')).toContain("preset: flag({ text: 'Hi' }),\n})")
    await set({ preset: 'bubbles' })
    expect([await shown(), await snippet()]).toEqual([[true, true, true, true], plain])
    await open('?preset=flag')
    expect(await shown()).toEqual([true, true, false, false])
  })

  it('offers every preset, with sliders that reach its own values', async () => {
    await open()
    const [offered, presets, outOfReach] = await tab.run(() => {
      const menu = document.querySelector('[name=preset]')
      const offered = [...menu.options].map(({ value }) => value)
      const outOfReach = offered.flatMap((preset) => {
        document.querySelector('#own-look').click()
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

  it('has the controls of a trail for the comet', async () => {
    await open('?preset=comet')
    expect(await Promise.all(['#lifespan', '#spacing'].map(shows))).toEqual([true, true])
  })

  it('takes a starter, a palette and a picked colour', async () => {
    await open()
    await press('[title="Lagoon colours"]')
    await press('#starters [value="snowfall,ring"]')
    await tab.run(() => document.querySelector('#add-color').dispatchEvent(new Event('change')))
    expect([await snippet(), await text('#starters [aria-pressed=true]')]).toEqual([
      fullTag('data-preset="snowfall, ring" data-colors="#12bf96, #14a9f5, #4d6bff, #ff69b4"'),
      'Winter',
    ])
  })

  it('says when the tag needs the full script', async () => {
    const notes = () =>
      Promise.all(['#controls', '#snippets'].map((part) => shows(`${part} [data-needs-full]`)))
    await open()
    expect(await notes()).toEqual([false, false])
    await set({ preset: 'snow' })
    expect(await notes()).toEqual([true, true])
    expect(await tab.run(() => document.querySelector('#download').pathname)).toBe(
      '/dist/bubble-effect.full.min.js',
    )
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
    await open()
    for (const [button, state] of [
      ['#pause', 'paused (user)'],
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
})
