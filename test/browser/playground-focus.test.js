import { expect, it } from 'vitest'
import { inBrowsers, inChromium } from './harness.js'
import { usePlayground } from './playground-page.js'

inChromium((tab) => {
  const { open, press, scrollTo, scrolled, boxOf, valueOf, text } = usePlayground(tab, { isStill: true })
  const focused = () => tab.run(() => document.activeElement.ariaLabel ?? document.activeElement.id)

  it('hands the focus of a deleted row to the next, else the one before, else Undo', async () => {
    await tab.page.emulateMediaFeatures([])
    await open()
    await scrollTo('#dust-example')
    await tab.run(() => document.querySelector('#chores li:nth-child(3) button').focus())
    const stops = []
    while (stops.length < 4) stops.push((await tab.press('Enter'), await focused()))
    expect(stops).toEqual([
      'Delete “Call Grandma”',
      'Delete “Book ferry”',
      'Delete “Water ferns”',
      'undo-chore',
    ])
  })

  it.each([
    ['#presets .switch', 'presets-title'],
    ['#examples .switch', 'examples-title'],
    ['#stage [data-bubbles-toggle]', 'Dark stage'],
    ['#presets [data-show-anyway]', 'presets-title'],
    ['#show-anyway', 'playground-title'],
  ])('keeps the focus near %s, which goes when it is pressed', async (button, next) => {
    await open()
    if (!button.includes('anyway')) await press('#hero .switch')
    await press(button)
    await expect.poll(focused).toBe(next)
  })

  it('holds the page still under a double click in a field at the edge of the view', async () => {
    await tab.page.setViewport({ width: 1366, height: 768 })
    await open('?preset=snowfall+fairyDust&snowfall.colors=white&fairyDust.colors=gold&stage=dark')
    await tab.run(() => document.querySelector('#colors').scrollIntoView({ block: 'end' }))
    const [{ left, top }, place] = [await boxOf('#colors'), await scrolled()]
    await tab.page.mouse.click(left + 25, top + 20, { count: 2, delay: 30 })
    expect([await scrolled(), await valueOf('colors'), await focused()]).toEqual([place, 'white', 'colors'])
    // Typing does bring the room for a message into view.
    await tab.page.keyboard.type('x')
    expect([await valueOf('colors'), (await scrolled()) > place]).toEqual(['x', true])
  })

  it.each([
    ['Escape', () => tab.press('Escape')],
    ['Back', () => tab.run(() => history.back())],
  ])('puts Dark, chosen in arcade, in the address, where it stays after %s', async (_, leave) => {
    const look = () =>
      tab.run(() => [location.search, document.querySelector('#stage').className, !!history.state?.arcade])
    await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }])
    await open('?preset=ring')
    await press('#arcade')
    await press('#backdrop')
    expect(await look()).toEqual(['?preset=ring&stage=dark', 'dark', true])
    await leave()
    await expect.poll(look).toEqual(['?preset=ring&stage=dark', 'dark', false])
  })

  it('has "Show it anyway" in view on a shared link, and then says why there is still no dust', async () => {
    await tab.page.setViewport({ width: 390, height: 667 })
    await tab.goto('about:blank')
    await tab.goto(`${tab.origin}/demo/?preset=snow`)
    const { left, top, bottom } = await boxOf('#stage [data-show-anyway]')
    expect([top > 0, bottom < 667]).toEqual([true, true])
    await tab.click(left + 9, top + 9)
    expect([await text('#coins-example .why'), await text('#dust-example .why')]).toEqual([
      '',
      expect.stringContaining('reduced motion'),
    ])
    await tab.page.emulateMediaFeatures([])
    await expect.poll(() => text('#dust-example .why')).toBe('')
  })
})

inBrowsers((tab) => {
  const place = () =>
    tab.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
      return [document.activeElement.ariaLabel, Math.round(scrollY / 10)]
    })

  /** Follows a link to a section far below, and comes back up to a control. */
  async function comeBackTo(selector) {
    await tab.goto(`${tab.origin}/demo/index.html?disabled=true`)
    await tab.run(() => {
      document.documentElement.style.scrollBehavior = 'auto'
      document.querySelector('[href="#presets"]').click()
    })
    await expect.poll(() => tab.run(() => scrollY)).toBeGreaterThan(3000)
    await tab.run((selector) => {
      document.querySelector(selector).scrollIntoView({ block: 'center' })
      document.querySelector(selector).focus({ preventScroll: true })
    }, selector)
    return place()
  }

  it('gives the focus back to Arcade after Escape, when the address names a section', async () => {
    const [, top] = await comeBackTo('#arcade')
    await tab.press('Enter')
    await expect.poll(() => tab.run(() => history.state?.arcade)).toBe(true)
    await tab.press('Escape')
    await expect.poll(() => tab.run(() => !history.state?.arcade)).toBe(true)
    expect(await place()).toEqual(['Arcade mode', top])
    await tab.press('Tab')
    expect(await tab.run(() => !!document.activeElement.closest('.bench'))).toBe(true)
  })

  it('keeps the focus in a control when Back undoes its edit', async () => {
    const [, top] = await comeBackTo('#backdrop')
    await tab.press('Enter')
    await expect.poll(() => tab.run(() => location.search)).toContain('stage')
    await tab.run(() => history.back())
    await expect.poll(() => tab.run(() => location.search)).toBe('?disabled=true')
    expect(await place()).toEqual(['Dark stage', top])
  })
})
