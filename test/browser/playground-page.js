import { beforeAll, beforeEach, afterEach, expect } from 'vitest'
import { readPicture } from './picture.js'
import { stopDate } from './clock.js'
import { filmOptions, takeClock } from './playground-film.js'

export const DEFAULT_TAG = '<script src="mini/bubbles.js"></script>'
export const fullTag = (attributes) => `<script src="bubble-effect.full.min.js" ${attributes}></script>`
export const miniTag = (preset, attributes) =>
  `<script src="mini/${preset}.js"${attributes ? ` ${attributes}` : ''}></script>`
export const REDUCED_MOTION = [{ name: 'prefers-reduced-motion', value: 'reduce' }]
export const PHONE = { width: 375, height: 667, hasTouch: true, isMobile: true }

/** Runs first in each page, and notes the options that each effect is given, at first and in updates. */
function recordOptions() {
  let Effect
  window.given = new Map()
  // The gallery and the examples make their effects as they come into view, so they are left out.
  window.newest = () =>
    BubbleEffect.instances.findLast(
      (effect) => !window.given.get(effect).element?.closest?.('#gallery, #examples'),
    )
  Object.defineProperty(window, 'BubbleEffect', {
    get: () => Effect,
    set(Own) {
      Effect = Own
      const { update } = Effect.prototype
      // The constructor hands its options to `update` too.
      Effect.prototype.update = function (options) {
        update.call(this, options)
        window.given.set(this, { ...window.given.get(this), ...options })
      }
    },
  })
}

/** Runs first in each page. A smooth scroll to the hash would still be moving the page under the test's first steps. */
function scrollAtOnce() {
  if (location.hash !== '#playground') return
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(':root { scroll-behavior: auto !important }')
  document.adoptedStyleSheets = [sheet]
}

/**
 * The playground in a Chromium tab, as its tests use it. No test may leave an error in the page.
 * With `isStill` nothing is painted, which is far quicker for tests of the form.
 */
export function usePlayground(tab, { viewport = { width: 1000, height: 700 }, isStill = false } = {}) {
  const errors = []
  beforeAll(async () => {
    tab.page.on('pageerror', (error) => errors.push(error))
    await tab.page.evaluateOnNewDocument(recordOptions)
    await tab.page.evaluateOnNewDocument(scrollAtOnce)
    await tab.page.evaluateOnNewDocument(`window.stopDate = ${stopDate}; window.takeClock = ${takeClock}`)
  })
  beforeEach(async () => {
    await tab.page.setViewport(viewport)
    await tab.page.emulateMediaFeatures(isStill ? REDUCED_MOTION : [])
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))

  const text = (selector) => tab.run((selector) => document.querySelector(selector).textContent, selector)
  const scrollTo = (selector) =>
    tab.run((selector) => document.querySelector(selector).scrollIntoView({ behavior: 'instant' }), selector)
  return {
    text,
    scrollTo,
    /** How far the page is scrolled, once the next frame is painted. */
    scrolled: () =>
      tab.run(
        () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(scrollY)))),
      ),
    film: () => tab.run(filmOptions),
    snippet: (kind = 'script') => text(`[data-snippet="${kind}"]`),
    /** Its code is loaded once it is in view. */
    async inlineSnippet() {
      await scrollTo('#snippets')
      await expect.poll(() => text('[data-snippet=inline]')).not.toBe('')
      return text('[data-snippet=inline]')
    },
    /** The pixels of a box in the view for which `matches(red, green, blue)`. */
    async countIn({ left, right, top, bottom }, matches) {
      const picture = readPicture(await tab.screenshot())
      let count = 0
      for (let y = Math.max(top, 0); y < Math.min(bottom, tab.page.viewport().height); y++)
        for (let x = left; x < right; x++) count += matches(...picture.at(x, y))
      return count
    },
    boxOf: (selector) =>
      tab.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector),
    staged: (name) => tab.run((name) => window.given.get(window.newest())[name], name),
    tune: (preset) =>
      tab.run((preset) => document.querySelector(`[name=tuned][value=${preset}]`).click(), preset),
    stateIs: (state) => expect.poll(() => text('#state')).toBe(state),
    shows: (selector) => tab.run((selector) => document.querySelector(selector).checkVisibility(), selector),
    valueOf: (name) => tab.run((name) => document.querySelector(`[name="${name}"]`).value, name),
    async open(address = '') {
      // The same path again might only move to its hash.
      const path = tab.page.url().includes('index.html') ? '/demo/' : '/demo/index.html'
      await tab.goto(`${tab.origin}${path}${address}${address.includes('#') ? '' : '#playground'}`)
      await scrollTo('#stage')
    },
    /** Comes to an address as Back does, which is quicker than a new page. */
    visit: (query) =>
      tab.run((query) => {
        history.replaceState(null, '', `/demo/${query}`)
        dispatchEvent(new PopStateEvent('popstate'))
      }, query),
    /** Sets controls in the given order. For the size, amount and burst, a value is a position from 0 to 100. */
    set: (values) =>
      tab.run((values) => {
        for (const [name, value] of Object.entries(values)) {
          const control = document.querySelector(`[name="${name}"]`)
          control[control.type === 'checkbox' ? 'checked' : 'value'] = value
          for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
        }
      }, values),
    /** Works a button by keyboard. */
    async press(selector) {
      await tab.run((selector) => document.querySelector(selector).focus({ preventScroll: true }), selector)
      await tab.press('Enter')
    },
    /** Opens a page that is only this markup, in an encoding that garbles whatever is not ASCII. */
    async paste(markup, { isFilmed } = {}) {
      const headers = { 'content-type': 'text/html; charset=windows-1252' }
      tab.routes.set('/dist/pasted', {
        headers,
        body: `<!doctype html><script src="/instrument.js"></script>${isFilmed ? '<script>takeClock()</script>' : ''}<body>${markup}`,
      })
      await tab.goto(`${tab.origin}/dist/pasted`)
    },
  }
}
