// An Angular app runs in a zone of zone.js, and detects changes after each task and callback of that zone.
import { readFileSync } from 'node:fs'
import { beforeAll, expect, it } from 'vitest'
import { FULL, inTurns } from './harness.js'

const ZONE_FILES = ['zone', 'fake-async-test']

/** Runs in the page. `window.entries` counts the times that anything has run in the app's zone. */
function createApp() {
  window.entries = 0
  const count =
    (method) =>
    (parent, _, target, ...rest) => (window.entries++, parent[method](target, ...rest))
  window.app = window.Zone.current.fork({
    name: 'app',
    onInvoke: count('invoke'),
    onInvokeTask: count('invokeTask'),
  })
}

inTurns((tab) => {
  beforeAll(() => {
    for (const name of ZONE_FILES)
      tab.routes.set(`/${name}.js`, { body: readFileSync(`node_modules/zone.js/bundles/${name}.umd.js`) })
  })
  async function open(body = '') {
    const zone = ZONE_FILES.map((name) => `<script src="/${name}.js"></script>`).join('')
    await tab.open(body, { script: zone + FULL })
    await tab.run(createApp)
  }

  it("runs nothing in the app's zone", async () => {
    await open('<div id="w" style="height:300px"><h1>Winter</h1></div>')
    await tab.run(() => {
      window.app.run(() => {
        window.effect = new BubbleEffect({ preset: 'snowdrift', element: window.w, dates: '01-01..12-31' })
        window.still()
        BubbleEffect.burst({ x: 99, y: 99 })
        BubbleEffect.arcade(window.w)
      })
      window.entries = 0
    })
    await tab.click(300, 300)
    await tab.run(() => void document.body.append(document.createElement('p')))
    await tab.frames(10)
    await tab.press('Escape')
    await tab.frames(10)
    expect(await tab.run(() => [!!window.overlayCanvas(), window.entries, window.logs])).toEqual([
      true,
      0,
      [],
    ])
  })

  it("leaves the app's preventDefault() working, whatever it listens for", async () => {
    await open('<input type="checkbox" style="width:99px;height:99px">')
    await tab.run(() => {
      window.still().emit(300, 300)
      window.prevented = []
    })
    await tab.frames()
    await tab.run(() => {
      const prevent = (event) => {
        event.preventDefault()
        if (event.defaultPrevented) window.prevented.push(event.type)
      }
      for (const type of ['pointerdown', 'click']) window.app.run(() => addEventListener(type, prevent, true))
    })
    await tab.click(50, 50)
    const state = () => [window.prevented, document.querySelector('input').checked]
    expect(await tab.run(state)).toEqual([['pointerdown', 'click'], false])
  })

  it("calls the app's listeners, callbacks and promises in its zone", async () => {
    await open()
    await tab.run(() => {
      window.zones = {}
      const note = (name) => () => void (window.zones[name] = window.Zone.current.name)
      window.app.run(() => {
        const effect = new BubbleEffect({ lifespan: 0.1 })
        effect.addEventListener('idle', note('idle'))
        effect.emit(9, 9)
        effect.run(BubbleEffect.actions.call(note('call')), {}).finished.then(note('finished'))
        BubbleEffect.burst({ x: 9, y: 9 }, { lifespan: 0.1 }).then(note('burst'))
      })
    })
    await expect
      .poll(() => tab.run(() => window.zones))
      .toEqual({ idle: 'app', call: 'app', finished: 'app', burst: 'app' })
  })

  it("is driven by a test's fakeAsync clock", async () => {
    await open()
    const counts = await tab.run(() => {
      const clock = new window.Zone.FakeAsyncTestZoneSpec('test')
      const app = window.Zone.current.fork(clock).fork({ name: 'app' })
      const effect = app.run(() => new BubbleEffect({ lifespan: 0.5 }))
      app.run(() => effect.emit(9, 9))
      const before = effect.count
      app.run(() => clock.tick(2000))
      return [before, effect.count]
    })
    expect(counts).toEqual([1, 0])
  })
})
