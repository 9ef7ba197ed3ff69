import { beforeAll, beforeEach, afterEach, expect } from 'vitest'
import { filmOptions, takeClock } from './playground-film.js'

export const DEFAULT_TAG = '<script src="mini/bubbles.js"></script>'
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

/** The playground in a Chromium tab, as its tests use it. No test may leave an error in the page. */
export function usePlayground(tab, viewport = { width: 1000, height: 700 }) {
  const errors = []
  beforeAll(async () => {
    tab.page.on('pageerror', (error) => errors.push(error))
    await tab.page.evaluateOnNewDocument(recordOptions)
    await tab.page.evaluateOnNewDocument(`window.takeClock = ${takeClock}`)
  })
  beforeEach(async () => {
    await tab.page.setViewport(viewport)
    await tab.page.emulateMediaFeatures([])
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))

  const text = (selector) => tab.run((selector) => document.querySelector(selector).textContent, selector)
  const scrollTo = (selector) =>
    tab.run((selector) => document.querySelector(selector).scrollIntoView({ behavior: 'instant' }), selector)
  return {
    text,
    scrollTo,
    film: () => tab.run(filmOptions),
    snippet: (kind = 'script') => text(`[data-snippet="${kind}"]`),
    /** Its code is loaded once it is in view. */
    async inlineSnippet() {
      await scrollTo('#snippets')
      await expect.poll(() => text('[data-snippet=inline]')).not.toBe('')
      return text('[data-snippet=inline]')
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
      await tab.goto('about:blank')
      await tab.goto(`${tab.origin}/demo/${address}${address.includes('#') ? '' : '#playground'}`)
      await tab.run(() => (document.documentElement.style.scrollBehavior = 'auto'))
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
