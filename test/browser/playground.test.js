import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { DEFAULT_TAG, usePlayground } from './playground-page.js'

const fullTag = (attributes) => `<script src="bubble-effect.full.min.js" ${attributes}></script>`
const miniTag = (preset, attributes) =>
  `<script src="mini/${preset}.js"${attributes ? ` ${attributes}` : ''}></script>`

inChromium((tab) => {
  const { open, set, snippet, text, shows, valueOf, press, stateIs, scrollTo, staged, boxOf, tune } =
    usePlayground(tab)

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
          [...document.querySelectorAll('.snippets > * > :is([data-snippet], [data-copy]:enabled)')].filter(
            (node) => node.textContent,
          ).length,
      )
    await open()
    await tab.run(() => document.querySelector('#colors').scrollIntoView({ block: 'end' }))
    await tab.page.type('#colors', '#1a73e8, #ff660')
    await tab.press('Enter')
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
    expect([await shows('#no-snippets'), await tab.run(() => location.search)]).toEqual([
      true,
      '?colors=%231a73e8%2C+%23ff66&scatter=30',
    ])

    await press('#fix')
    await tab.press('End')
    await tab.press('0')
    await scrollTo('#snippets')
    await expect.poll(async () => [await text('#colors-problem'), await offered()]).toEqual(['', 12])
    expect(await snippet()).toContain('data-colors="#1a73e8, #ff6600"')
  })

  it.each([
    ['media', 'pointer fine'],
    ['length', '1000'],
    ['length', '1,5'],
    ['duration', '3000'],
    ['dates', '01/06'],
  ])('explains the %s %j', async (name, value) => {
    await open('?preset=rainbow')
    await set({ [name]: value })
    expect([await text(`#${name}-problem`), await snippet()]).toEqual([
      expect.stringContaining('must be'),
      '',
    ])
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

  it('makes no fuss while a colour is typed, and keeps the last good ones over a reload', async () => {
    await open()
    await tab.page.focus('#colors')
    const look = async () => [
      await text('#colors-problem'),
      await shows('#no-snippets'),
      (await boxOf('#size')).top,
    ]
    const calm = await look()
    for (const key of 'teal, #f60') {
      await tab.page.keyboard.type(key)
      expect(await look(), key).toEqual(calm)
    }
    await tab.page.keyboard.type(', x')
    await tab.press('Tab')
    expect(await text('#colors-problem')).toContain('x')
    await tab.page.reload()
    expect([await valueOf('colors'), await staged('colors')]).toEqual(['teal, #f60, ', 'teal, #f60'])
  })

  it('takes a click on a palette under a wrong colour', async () => {
    await open()
    await tab.page.type('#colors', 'blurple')
    await tab.page.click('[title="Gold colours"]', { delay: 30 })
    expect([await valueOf('colors'), await text('#colors-problem')]).toEqual([
      expect.stringContaining('#b8860b'),
      '',
    ])
  })

  it('says what it had to leave out of a link', async () => {
    await open('?preset=snow+snwo&colors=gold,blurple&size=9999&utm_source=mail')
    const message = await text('#link-problem')
    expect([await shows('#link-problem'), await snippet()]).toEqual([true, miniTag('snow')])
    for (const word of ['snwo', 'blurple', '9999']) expect(message).toContain(word)
    await open('?colors=gold&utm_source=mail')
    expect(await shows('#link-problem')).toBe(false)
  })

  it('goes to a wrong field that is in a closed fold, or in another layer', async () => {
    const focused = () =>
      tab.run(() => {
        const { left, top } = document.activeElement.getBoundingClientRect()
        return document.elementFromPoint(left + 9, top + 9).id
      })
    await open('?preset=snow+ring')
    await set({ media: '((' })
    await tab.run(() => document.querySelector('#media').closest('details').removeAttribute('open'))
    await scrollTo('#snippets')
    await press('#fix')
    expect(await focused()).toBe('media')
    await set({ media: '', colors: 'blurple' })
    await tune('ring')
    await press('#fix')
    expect([await focused(), await valueOf('colors')]).toEqual(['colors', 'blurple'])
  })

  it('refuses an image that does not load, and takes one that does', async () => {
    await open('?preset=ghost')
    await set({ image: `${tab.origin}/demo/nothing.png` })
    await expect.poll(() => text('#image-problem')).toContain('No image loads')
    expect([await snippet(), await tab.run(() => location.search)]).toEqual(['', '?preset=ghost'])
    await set({ image: `${tab.origin}/demo/icon.svg` })
    await expect.poll(snippet).toContain('/demo/icon.svg"')
    expect([await text('#image-problem'), await tab.run(() => location.search)]).toEqual([
      '',
      expect.stringContaining('icon.svg'),
    ])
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
