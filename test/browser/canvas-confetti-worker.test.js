/* global confetti, isInWorker, SQUARE, workers, Zone */
// The drop-in on the real clock: in its worker, and where that is refused.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { openWithWorker } from './canvas-confetti-page.js'
import { inBrowsers, inChromium, soak } from './harness.js'

const ZONE = new URL('../../node_modules/zone.js/bundles/zone.umd.min.js', import.meta.url)
const OWN_CANVAS = '<canvas style="position:fixed;left:100px;top:100px;width:400px;height:200px"></canvas>'
const POLICIES = {
  'a CSP without blob:': "script-src 'self'",
  'Trusted Types': "require-trusted-types-for 'script'",
}

inBrowsers((tab) => {
  const fireSquare = (options) =>
    tab.run((options) => void confetti({ ...SQUARE, ...options }), options ?? {})

  it('starts nothing on import, paints in a worker, and leaves the page alone meanwhile and after', async () => {
    await openWithWorker(tab, '<body style="--brand:#f0f">')
    expect(await tab.run(() => workers.length)).toBe(0)
    const before = await tab.run(() => document.documentElement.outerHTML)
    await fireSquare({ colors: ['var(--brand)'] })
    await tab.expectInkAt(400, 300)
    await tab.expectRest()
    expect(await tab.run(() => isInWorker())).toBe(true)
    await tab.run(async () => {
      confetti.reset()
      await confetti({ ticks: 5 })
    })
    expect(await tab.run(() => [document.documentElement.outerHTML, workers.length, window.logs])).toEqual([
      before,
      1,
      [],
    ])
  })

  it('takes shapes of every kind to the worker', async () => {
    await openWithWorker(tab)
    const makers = [
      () => confetti.shapeFromPath('M0 0h40v40H0z'),
      () => confetti.shapeFromText({ text: '█', color: 'magenta', scalar: 4 }),
      () => {
        const bitmap = Object.assign(document.createElement('canvas'), { width: 10, height: 10 })
        Object.assign(bitmap.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 10, 10)
        return { type: 'bitmap', bitmap, matrix: [1, 0, 0, 1, -5, -5] }
      },
    ]
    for (const [index, make] of makers.entries()) {
      const x = (index + 1) / 4
      await tab.run(
        new Function(`confetti.reset(); confetti({ ...SQUARE, origin: { x: ${x} }, shapes: [(${make})()] })`),
      )
      await tab.expectInkAt(800 * x, 300)
    }
    expect(await tab.logs()).toEqual([])
  })

  it("stays above a later dialog, whatever the page's rules for a canvas, and after the body is swapped", async () => {
    const rules = 'display:none;width:9px;max-width:9px;margin:50px;opacity:0;position:fixed;background:#f0f;'
    await openWithWorker(
      tab,
      `<style>canvas{${rules.replaceAll(';', '!important;')}}</style><dialog style="width:400px;height:300px"><button>OK</button></dialog>`,
    )
    await fireSquare({ origin: { x: 0.4 } })
    await tab.expectInkAt(320, 300)
    await tab.run(() => document.querySelector('dialog').showModal())
    await tab.expectInkAt(320, 300)
    expect(await tab.run(() => document.elementFromPoint(320, 300).tagName)).toBe('DIALOG')
    await tab.run(() => void (document.body = document.createElement('body')))
    await tab.expectInkAt(320, 300)
    expect(await tab.logs()).toEqual([])
  })

  it("gives a program's canvas to the worker only when asked, and then for every instance", async () => {
    await openWithWorker(tab, OWN_CANVAS)
    await tab.run(async () => {
      await confetti.create(null, { useWorker: false })({ ticks: 2 })
      await confetti.create(document.createElement('canvas'))({ ticks: 2 })
    })
    expect(await tab.run(() => workers.length)).toBe(0)
    expect(await tab.run(() => (confetti.create(null, { useWorker: true }), workers.length))).toBe(1)
    await tab.run(async () => {
      const canvas = document.querySelector('canvas')
      await confetti.create(canvas, { resize: true, useWorker: true })({ ticks: 2 })
      confetti.create(canvas, { resize: true })(SQUARE)
    })
    await tab.expectInkAt(300, 200)
    expect(await tab.run(() => isInWorker())).toBe(true)
    await tab.run(() => confetti.create(document.querySelector('canvas')).reset())
    await expect.poll(async () => (await tab.ink()).count).toBe(0)
    expect(await tab.logs()).toEqual([])
  })

  it('keeps the tab alive while the worker paints many canvases', async () => {
    await openWithWorker(tab, '<canvas style="width:180px;height:180px"></canvas>'.repeat(12))
    const inWorker = await tab.run(async () => {
      const canvases = [...document.querySelectorAll('canvas')]
      const fire = (canvas) => confetti.create(canvas, { useWorker: true })({ ...SQUARE, ticks: 240 })
      await Promise.all(canvases.map(fire))
      return canvases.filter((canvas) => isInWorker(canvas)).length
    })
    expect([inWorker, await tab.logs()]).toEqual([12, []])
  })

  it('paints on the page a canvas that the program has drawn on', async () => {
    await openWithWorker(tab, OWN_CANVAS)
    await tab.run(() => {
      const canvas = document.querySelector('canvas')
      canvas.getContext('2d')
      confetti.create(canvas, { useWorker: true })(SQUARE)
    })
    await tab.expectInkAt(300, 200)
  })

  it.each([true, false])(
    'shows after a long task the burst fired just before it, with useWorker: %s',
    async (useWorker) => {
      await openWithWorker(tab)
      const lasted = await tab.run(async (useWorker) => {
        const fire = confetti.create(null, { useWorker })
        await fire({ ticks: 2 })
        // The task takes longer than the 500 ms that the pieces live.
        const ended = fire({ ticks: 30 })
        for (const end = Date.now() + 800; Date.now() < end;);
        const freeAt = Date.now()
        await ended
        return Date.now() - freeAt
      }, useWorker)
      expect(lasted).toBeGreaterThanOrEqual(450)
    },
  )

  it('ends its calls on a page that draws no frames', async () => {
    await openWithWorker(tab)
    const canvases = await tab.run(async () => {
      window.requestAnimationFrame = () => 0
      await confetti({ ticks: 2 })
      return document.querySelectorAll('canvas').length
    })
    expect(canvases).toBe(0)
  })

  it.each(Object.keys(POLICIES))('shows and resolves under %s, and tries a worker once', async (name) => {
    await openWithWorker(tab, OWN_CANVAS, { headers: { 'content-security-policy': POLICIES[name] } })
    await tab.run(async () => {
      const own = confetti.create(document.querySelector('canvas'), { useWorker: true })
      await Promise.all([confetti({ ticks: 5 }), own({ ticks: 5 }), confetti({ ticks: 9 })])
      own(SQUARE)
    })
    await tab.expectInkAt(300, 200)
    await tab.run(() => confetti.create(document.querySelector('canvas')).reset())
    await fireSquare()
    await tab.expectInkAt(400, 300)
    expect(await tab.run(() => workers.length)).toBe(1)
    // The browser's one report of the refusal, if it knows the policy.
    expect((await tab.logs()).filter((log) => !/^(worker-src|require-trusted-types-for)$/.test(log))).toEqual(
      [],
    )
  })

  it.each([true, false])(
    "runs nothing in an app's zone but its own `then`, with useWorker: %s",
    async (useWorker) => {
      tab.routes.set('/zone.js', { body: readFileSync(ZONE) })
      await openWithWorker(tab, '<button></button>', { before: '<script src="/zone.js"></script>' })
      const tasks = await tab.run(
        (useWorker) =>
          new window.__zone_symbol__Promise((resolve) => {
            const tasks = []
            const app = Zone.current.fork({
              name: 'app',
              onScheduleTask: (parent, _, target, task) => (
                tasks.push(task.source),
                parent.scheduleTask(target, task)
              ),
            })
            app.run(() => {
              confetti
                .create(null, { useWorker })({ ticks: 20 })
                .then(() => resolve([...tasks, Zone.current.name]))
              document.querySelector('button').focus()
            })
          }),
        useWorker,
      )
      expect(tasks).toEqual(['Promise.then', 'app'])
    },
  )
})

inBrowsers(
  (tab) => {
    it("keeps the size on the page of a program's canvas that the worker holds", async () => {
      const styles = [
        'width:200px;height:100px',
        '',
        'padding:5px',
        'width:200px',
        'display:none;padding:5px',
      ]
      await openWithWorker(tab, styles.map((css) => `<canvas style="${css}"></canvas>`).join(''))
      const sizes = () =>
        tab.run(() => [...document.querySelectorAll('canvas')].map((canvas) => canvas.clientWidth))
      await tab.run(() => {
        for (const canvas of document.querySelectorAll('canvas'))
          confetti.create(canvas, { resize: true, useWorker: true })(SQUARE)
      })
      await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(0)
      await tab.run(() => void (document.querySelector('canvas:last-child').style.display = ''))
      await tab.frames(15)
      expect(await sizes()).toEqual([200, 300, 310, 200, 310])
      // Its pixels then give its size, and those must not grow on.
      await tab.run(() => document.querySelector('canvas').removeAttribute('style'))
      await tab.frames(15)
      expect((await sizes())[0]).toBeLessThanOrEqual(400)
    })
  },
  { ratio: 2 },
)

inChromium((tab) => {
  it("flies on while the page's script is busy", async () => {
    await openWithWorker(tab)
    await tab.run(() => void confetti({ ...SQUARE, particleCount: 20, flat: false }))
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(0)
    const session = await tab.page.createCDPSession()
    const frames = []
    session.on('Page.screencastFrame', ({ sessionId, data, metadata }) => {
      frames.push({ data, time: metadata.timestamp * 1000 })
      session.send('Page.screencastFrameAck', { sessionId }).catch(() => {})
    })
    await session.send('Page.startScreencast', { maxWidth: 200, maxHeight: 150 })
    const [from, to] = await tab.run(() => {
      const from = Date.now()
      while (Date.now() < from + 1500);
      return [from, Date.now()]
    })
    await session.detach()
    const seen = frames.filter(({ time }) => time > from && time < to).map(({ data }) => data)
    expect(new Set(seen).size).toBeGreaterThan(2)
  })

  it("does not count the worker's start in the age of the first burst", async () => {
    await openWithWorker(tab)
    await tab.run(() => {
      // Its start then takes longer than the pieces live.
      window.Blob = class extends Blob {
        constructor(parts, options) {
          super(['for (const end = Date.now() + 1000; Date.now() < end; );', ...parts], options)
        }
      }
      const began = Date.now()
      window.lasted = confetti({ ticks: 30 }).then(() => Date.now() - began)
    })
    expect(await tab.run(() => window.lasted)).toBeGreaterThanOrEqual(1480)
  })

  soak("ends an idle worker, but not while it holds a program's canvas", async () => {
    await openWithWorker(tab, OWN_CANVAS)
    const ended = () => tab.run(() => workers.map(({ hasEnded }) => hasEnded))
    await tab.run(() => confetti({ ticks: 2 }))
    await expect.poll(ended, { timeout: 20_000, interval: 500 }).toEqual([true])
    await tab.run(() => confetti.create(document.querySelector('canvas'), { useWorker: true })({ ticks: 2 }))
    await new Promise((resolve) => setTimeout(resolve, 11_000))
    expect(await ended()).toEqual([true, false])

    await tab.run(() => document.querySelector('canvas').remove())
    const session = await tab.page.createCDPSession()
    const afterCollection = () => session.send('HeapProfiler.collectGarbage').then(ended)
    await expect.poll(afterCollection, { timeout: 20_000, interval: 1000 }).toEqual([true, true])
  })
})
