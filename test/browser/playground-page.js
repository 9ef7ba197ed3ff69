import { beforeAll, beforeEach, afterEach, expect } from 'vitest'

export const DEFAULT_TAG = '<script src="bubble-effect.min.js" data-auto></script>'

/** Runs first in each page, and notes the options that each effect is given, at first and in updates. */
function recordOptions() {
  let Effect
  window.given = new Map()
  // The gallery makes its effects as they come into view, so they are left out.
  window.newest = () =>
    BubbleEffect.instances.findLast((effect) => !window.given.get(effect).element?.closest?.('#gallery'))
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

/**
 * Plays the options of the newest effect, or the given ones, with a fixed seed, clock, sweep and click.
 * Effects that are the same give the same pixels. It ends the page's own effects.
 */
async function film(options = window.given.get(window.newest())) {
  BubbleEffect.destroyAll()
  // The loop must be asleep before its clock is replaced.
  await new Promise(requestAnimationFrame)
  const element = document.documentElement.appendChild(document.createElement('div'))
  element.style.cssText =
    'position: fixed; inset: 0 auto auto 0; width: 400px; height: 300px; z-index: 9; color: navy; --accent: teal'
  const real = { requestAnimationFrame, cancelAnimationFrame }
  let callbacks = []
  let now = 1e6
  performance.now = () => now
  Object.assign(window, {
    requestAnimationFrame: (callback) => callbacks.push(callback),
    cancelAnimationFrame: () => (callbacks = []),
  })
  const played = new BubbleEffect({ ...options, element, seed: 7, autoplay: false, unfocused: 'run' })
  for (let frame = 0; frame < 30; frame++) {
    const point = {
      bubbles: true,
      pointerType: 'mouse',
      isPrimary: true,
      clientX: 40 + frame * 9,
      clientY: 150,
    }
    for (const type of frame === 20 ? ['pointerdown', 'pointerup'] : ['pointermove'])
      element.dispatchEvent(new PointerEvent(type, point))
    now += 20
    for (const callback of callbacks.splice(0)) callback(now)
  }
  const canvas = element.querySelector('bubble-effect-overlay').shadowRoot.querySelector('canvas')
  const [count, image] = [played.count, canvas.toDataURL()]
  played.destroy()
  element.remove()
  Object.assign(window, real)
  delete performance.now
  const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(image))
  return { count, pixels: new Uint32Array(digest).join() }
}

/** The playground in a Chromium tab, as its tests use it. No test may leave an error in the page. */
export function usePlayground(tab) {
  const errors = []
  beforeAll(async () => {
    tab.page.on('pageerror', (error) => errors.push(error))
    await tab.page.evaluateOnNewDocument(recordOptions)
  })
  beforeEach(async () => {
    await tab.page.setViewport({ width: 1000, height: 700 })
    await tab.page.emulateMediaFeatures([])
  })
  afterEach(() => expect(errors.splice(0)).toEqual([]))

  const text = (selector) => tab.run((selector) => document.querySelector(selector).textContent, selector)
  const scrollTo = (selector) =>
    tab.run((selector) => document.querySelector(selector).scrollIntoView({ behavior: 'instant' }), selector)
  return {
    text,
    scrollTo,
    film: (...options) => tab.run(film, ...options),
    snippet: (kind = 'script') => text(`[data-snippet="${kind}"]`),
    stateIs: (state) => expect.poll(() => text('#state')).toBe(state),
    shows: (selector) => tab.run((selector) => document.querySelector(selector).checkVisibility(), selector),
    valueOf: (name) => tab.run((name) => document.querySelector(`[name="${name}"]`).value, name),
    async open(address = '') {
      await tab.goto('about:blank')
      await tab.goto(`${tab.origin}/demo/${address}`)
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
          control.dispatchEvent(new Event('input', { bubbles: true }))
        }
      }, values),
    /** Works a button by keyboard. */
    async press(selector) {
      await tab.run((selector) => document.querySelector(selector).focus({ preventScroll: true }), selector)
      await tab.press('Enter')
    },
    /** Opens a page that is only this markup, in an encoding that garbles whatever is not ASCII. */
    async paste(markup) {
      const headers = { 'content-type': 'text/html; charset=windows-1252' }
      tab.routes.set('/dist/pasted', {
        headers,
        body: `<!doctype html><script src="/instrument.js"></script><body>${markup}`,
      })
      await tab.goto(`${tab.origin}/dist/pasted`)
    },
  }
}
