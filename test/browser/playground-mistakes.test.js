import { expect, it } from 'vitest'
import { inChromium } from './harness.js'
import { miniTag, usePlayground } from './playground-page.js'

inChromium((tab) => {
  const { open, set, snippet, text, shows, valueOf, press, scrollTo, staged, boxOf, tune } = usePlayground(
    tab,
    { isStill: true },
  )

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
    expect([await shows('#no-snippets'), await tab.run(() => location.search)]).toEqual([true, '?scatter=30'])

    await press('#fix')
    await tab.press('End')
    await tab.press('0')
    await scrollTo('#snippets')
    await expect.poll(async () => [await text('#colors-problem'), await offered()]).toEqual(['', 12])
    expect(await snippet()).toContain('data-colors="#1a73e8, #ff6600"')
  })

  it('explains a wrong query, number, time or date', async () => {
    await open('?preset=rainbow')
    for (const [name, value] of [
      ['media', 'pointer fine'],
      ['length', '1000'],
      ['length', '1,5'],
      ['duration', '3000'],
      ['dates', '01/06'],
    ]) {
      await set({ [name]: value })
      expect([await text(`#${name}-problem`), await snippet()], value).toEqual([
        expect.stringContaining('must be'),
        '',
      ])
      await set({ [name]: '' })
    }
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
    await tab.press('Enter')
    await tab.page.keyboard.type(', x')
    await tab.press('Tab')
    expect(await text('#colors-problem')).toMatch(/^“x” is no colour/)
    await tab.page.reload()
    expect([await valueOf('colors'), await staged('colors')]).toEqual(['teal, #f60', 'teal, #f60'])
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
    await expect.poll(() => tab.run(() => location.search)).toContain('icon.svg')
    await expect
      .poll(() =>
        tab.run(() =>
          JSON.stringify(window.given.get(window.newest()), (_, value) => value?.recipe ?? value),
        ),
      )
      .toContain('icon.svg')
    expect(await text('#image-problem')).toBe('')
  })

  it('asks for no half-typed image, and tells of a pasted one without waiting for Enter', async () => {
    await open('?preset=ghost')
    await tab.run(() => {
      const field = document.querySelector('#image')
      for (const [value, inputType] of [
        ['nothing-h', 'insertText'],
        ['nothing-here.png', 'insertFromPaste'],
      ]) {
        field.value = value
        field.dispatchEvent(new InputEvent('input', { inputType }))
      }
    })
    await expect.poll(() => text('#image-problem')).toContain('No image loads')
    const asked = () =>
      performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/nothing.*/) ?? [])
    await expect.poll(() => tab.run(asked)).toEqual(['nothing-here.png'])
  })

  it.each([
    ['colors', 'gold', '#ff00o0'],
    ['density', '300', '1,5'],
  ])(
    'keeps the %s from before a wrong one was typed, and not its first letters',
    async (name, good, wrong) => {
      await open(`?preset=snowfall&${name}=${good}`)
      const look = () =>
        tab.run(() => [
          location.search,
          JSON.stringify(window.given.get(window.newest()), (_, value) => value?.recipe ?? value),
        ])
      const before = await look()
      await tab.run((name) => document.getElementById(name).select(), name)
      await tab.page.type(`#${name}`, wrong)
      await tab.press('Tab')
      expect([await valueOf(name), !!(await text(`#${name}-problem`))]).toEqual([wrong, true])
      expect(await look()).toEqual(before)
    },
  )

  it('has an image in the snippets and the address while it is still loading', async () => {
    tab.routes.set('/slow.svg', { body: '', delay: 8000 })
    await open('?preset=ghost')
    await set({ image: '/slow.svg' })
    expect([await snippet(), await snippet('npm'), await tab.run(() => location.search)]).toEqual(
      Array(3).fill(expect.stringContaining('slow.svg')),
    )
  })

  it.each([
    ['sand', 'selector', 'h1,,', '“h1,,” is no CSS selector. Use one such as h1 or .card.'],
    ['clock', 'locale', 'en GB', '“en GB” is no language tag. Use one such as en-GB or de.'],
  ])("explains a wrong setting of %s without the browser's error", async (preset, name, value, message) => {
    await open(`?preset=${preset}`)
    await set({ [name]: value })
    expect(await text(`#${name}-problem`)).toBe(message)
  })

  it('drops the notice about a link at its correction, and holds the field still', async () => {
    await open('?colors=blurple')
    await scrollTo('#playground')
    await tab.page.focus('#colors')
    const { top } = await boxOf('#colors')
    await tab.page.keyboard.type('gold')
    expect(await shows('#link-problem')).toBe(false)
    expect(Math.abs((await boxOf('#colors')).top - top)).toBeLessThan(1)
  })

  it('gives the note on a colour before its field is left, so that no button moves under a press', async () => {
    await open('?preset=snowfall')
    await tab.page.type('#colors', 'white')
    await expect.poll(() => text('#color-notes')).toContain('dark page')
  })

  it('says what a colour needs of the page, beside the field and the snippets', async () => {
    await open('?stage=dark')
    for (const [preset, colors, words] of [
      ['snowfall', 'white', '“white” needs a dark page'],
      ['snowfall', 'gold, #000', '“#000” needs a light page'],
      ['snowfall', '#ff00', '“#ff00” is transparent'],
      ['snowfall', 'gold, var(--brand)', 'The stage lacks your page’s --brand'],
      ['snowfall', 'gold, teal, currentColor', ''],
      // They have a darker outline.
      ['bubbles', 'white', ''],
    ]) {
      await set({ preset, colors })
      const note = words ? expect.stringContaining(words) : ''
      expect(
        [await text('#color-notes'), await text('#page-notes'), await shows('#page-notes')],
        colors,
      ).toEqual([note, note, !!words])
    }
  })
})
