import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { serve } from '../../scripts/static-server.mjs'
import { areEnginesNamed, engines, isFullRun } from '../tiers.js'
import { findBrowser } from './drivers/find.js'
import { browserPool } from './drivers/pool.js'
import { readPicture } from './picture.js'
import { STILL_LOOK } from './still-look.js'

export const CORE = '<script src="/dist/bubble-effect.min.js"></script>'
export const FULL = '<script src="/dist/bubble-effect.full.min.js"></script>'

/** Runs first in every test page: it seeds chance, records what is logged, and counts frames and timers. */
function instrument(stillLook) {
  // What is left to chance comes out alike in every run.
  let state = 20261225
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
  window.logs = []
  for (const method of ['error', 'warn', 'info'])
    console[method] = (...args) => window.logs.push(args.join(' '))
  addEventListener('error', (event) => window.logs.push(event.message))
  addEventListener('unhandledrejection', (event) => window.logs.push(`${event.reason}`))
  addEventListener('securitypolicyviolation', (event) => window.logs.push(event.violatedDirective))
  const request = requestAnimationFrame
  window.wait = async (frames) => {
    while (frames--) await new Promise(request)
  }
  window.callbacks = 0
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name]
    window[name] = (...args) => (window.callbacks++, original(...args))
  }
  // One magenta disc per stroke, which stays where it is put.
  const still = { ...stillLook, spacing: 1e4, burst: 0, life: { duration: 1, start: () => () => {} } }
  window.startEffect = (options) => new BubbleEffect(options)
  window.still = (options) => (window.effect = window.startEffect({ ...still, ...options }))
  window.overlayCanvas = () =>
    document.querySelector('bubble-effect-overlay')?.shadowRoot.querySelector('p > canvas')
}

const withPool = it.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads what a fixture needs from this pattern.
  pool: [({}, use) => browserPool(use), { scope: 'worker' }],
})

function createTab(name, settings) {
  const tab = { name, hasTouch: name !== 'webkit' }
  let server
  let pages = 0

  withPool.beforeAll(async ({ pool }) => {
    server = await serve({ folders: ['demo', 'dist', 'test/fixtures'] })
    server.routes.set('/instrument.js', { body: `(${instrument})(${JSON.stringify(STILL_LOOK)})` })
    Object.assign(tab, server, await pool.openTab(name, settings))
  })
  afterAll(async () => {
    await tab.close()
    server.close()
  })

  return Object.assign(tab, {
    /** Opens a page with this markup, with the mouse parked in a corner. */
    async open(body = '', { script = CORE, doctype = '<!doctype html>', headers } = {}) {
      const path = `/page-${++pages}`
      server.routes.set(path, {
        headers,
        body: `${doctype}<meta charset="utf-8"><script src="/instrument.js"></script>${script}${body}`,
      })
      await tab.move(1, 1)
      await tab.goto(server.origin + path)
      await tab.frames()
    },
    frames: (count = 3) => tab.run((count) => window.wait(count), count),
    logs: () => tab.run(() => window.logs),
    count: () => tab.run(() => window.effect.count),
    async click(x, y) {
      await tab.move(x, y)
      await tab.down()
      await tab.up()
    },
    /** Leaves exactly one particle, from a real mouse move to this point. */
    async point(x, y) {
      await tab.move(x - 1, y)
      await tab.frames()
      await tab.run(() => window.effect.clear())
      await tab.move(x, y)
    },
    async picture() {
      await tab.frames(2)
      return readPicture(await tab.screenshot(), settings.ratio)
    },
    ink: async (color) => (await tab.picture()).ink(color),
    async expectInkAt(x, y, color) {
      const distance = (ink) => (ink.count ? Math.hypot(ink.x - x, ink.y - y) : Infinity)
      await expect.poll(async () => distance(await tab.ink(color))).toBeLessThan(2)
    },
    /** Frame and timer requests in ten frames' time must come to none. */
    expectRest: () =>
      expect
        .poll(() =>
          tab.run(async () => {
            const before = window.callbacks
            await window.wait(10)
            return window.callbacks - before
          }),
        )
        .toBe(0),
  })
}

/** Declares `suite(tab)` once for each engine of this run, skipped where one is not installed. */
export function inBrowsers(suite, { only = engines, ...settings } = {}) {
  // That is the shared browser's ratio, so it needs no launch.
  if (settings.ratio === 1) delete settings.ratio
  const chosen = engines.filter((name) => only.includes(name))
  // Vitest fails a file that declares nothing.
  if (!chosen.length) it.skip(`needs ${only.join(' or ')}`)
  for (const name of chosen) {
    const title = [name, ...Object.entries(settings).map((entry) => entry.join(' '))].join(', ')
    describe.skipIf(!findBrowser(name))(title, () => suite(createTab(name, settings)))
  }
}

/**
 * For a long suite of like cases. Each engine takes a third, and those whose names match `always`. Chromium takes
 * them all in a full run, and so does an engine that is named with `--engines`.
 */
export function inTurns(suite, always = /^$/) {
  inBrowsers((tab) => {
    let turn = ['firefox', 'webkit', 'chromium'].indexOf(tab.name)
    if (!areEnginesNamed && !(isFullRun && tab.name === 'chromium'))
      beforeEach(({ task, skip }) =>
        skip(turn++ % 3 > 0 && !always.test(task.name), 'Chromium has it in a full run'),
      )
    suite(tab)
  })
}

/** For what only Chromium can be asked, and for what cannot differ between engines. */
export const inChromium = (suite, settings) => inBrowsers(suite, { only: ['chromium'], ...settings })

/** Stands for `it` in a test that only `npm run test:all` waits for. */
export const soak = it.runIf(isFullRun)
