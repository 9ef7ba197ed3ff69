import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { serve } from '../../scripts/static-server.mjs'
import { FULL, inBrowsers, inChromium, inTurns } from './harness.js'

const svg = (width, height, fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`
const sizeOf = ({ left, top, right, bottom }) => [Math.round(right - left + 1), Math.round(bottom - top + 1)]
const near = (...values) => values.map((value) => expect.closeTo(value, -0.7))

/** The mean width, in device pixels, of the soft edge of the one magenta disc on white. */
function edgeWidth(picture) {
  const solid = picture.find((_, green) => green < 25).count
  const soft = picture.find((_, green) => green >= 25 && green < 230).count
  return soft / (2 * Math.sqrt(Math.PI * solid))
}

// GTK scales by whole numbers only.
for (const [ratio, only] of [
  [1],
  [1.25, ['chromium', 'firefox']],
  [2, ['chromium', 'webkit']],
  [3, ['chromium']],
]) {
  inBrowsers(
    (tab) =>
      it.each(['page', 'wrapper', 'sprite'])('is sharp and in place: %s', async (mode) => {
        await tab.open('<div id="w" style="margin:20.3px 30.6px;height:400px"></div>')
        await tab.run((mode) => {
          const draw = (context, size) => context.fill(context.arc(0, 0, size / 2, 0, 7) ?? 'nonzero')
          window.still({
            size: 32,
            element: mode === 'wrapper' ? window.w : undefined,
            shape: mode === 'sprite' ? { draw } : undefined,
          })
        }, mode)
        await tab.point(300, 220)
        await tab.expectInkAt(300, 220)
        expect(edgeWidth(await tab.picture())).toBeLessThan(mode === 'sprite' ? 1.25 : 0.95)
      }),
    { ratio, only },
  )
}

inChromium((tab) => {
  it('follows a change of the pixel ratio while paused', async () => {
    await tab.open()
    await tab.run(() => window.still({ size: 200 }).pause(window.effect.emit(300, 220)))
    const density = () => window.overlayCanvas().width / window.overlayCanvas().getBoundingClientRect().width
    await tab.expectInkAt(300, 220)
    await tab.page.setViewport({ width: 800, height: 600, deviceScaleFactor: 2 })
    await expect.poll(() => tab.run(density)).toBeCloseTo(2)
  })
})

for (const ratio of [1, 2]) {
  inBrowsers(
    (tab) =>
      it.each([
        ['solid', { colors: ['#e6f1f7', 'hotpink', 'navy'], strokeColor: '#3a92c5' }],
        ['translucent', { colors: ['rgb(255 0 0 / .4)', 'rgb(0 90 255 / .7)'], strokeColor: 'auto' }],
        ['fading', { colors: ['gold', 'teal'], fade: 0.5 }],
        ['glowing', { colors: ['gold', 'teal'], glow: 0.5, size: [2, 6] }],
        ['glowing, adding', { colors: ['#a60', '#06a'], glow: 0.5, size: [2, 6], page: '#123;color:#fff' }],
      ])('paints the same %s crowd by pixels as by canvas calls', async (_, { page, ...options }) => {
        const background = page ?? 'linear-gradient(90deg,#fff 400px,#123 0)'
        await tab.open(`<body style="background:${background}">`, { script: FULL })
        await tab.run(({ fade = 1, ...options }) => {
          window.uploads = 0
          const { putImageData } = CanvasRenderingContext2D.prototype
          CanvasRenderingContext2D.prototype.putImageData = function (...args) {
            window.uploads++
            putImageData.apply(this, args)
          }
          window.still({ size: [2, 14], ...options, seed: 1, life: BubbleEffect.actions.fadeTo(0, fade) })
          for (let index = 0; index < 900; index++)
            window.effect.emit(250 + ((index * 61.803) % 300), 200 + ((index * 37.71) % 200))
        }, options)
        const byPixels = await tab.picture()
        // One sprite in view, though blank, rules the pixel buffer out.
        const uploads = await tab.run(() => {
          window.effect.update({ shape: { draw() {} } })
          window.effect.emit(400, 300)
          return window.uploads
        })
        const byCalls = await tab.picture()
        expect([uploads > 0, await tab.run(() => window.uploads)]).toEqual([true, uploads])

        const total = { distance: 0, difference: 0, stark: 0 }
        for (let index = 0; index < byPixels.data.length; index++) {
          const difference = byPixels.data[index] - byCalls.data[index]
          if (!difference) continue
          total.distance += Math.abs(difference)
          total.difference += difference
          total.stark += Math.abs(difference) > 64
        }
        const crowd = 3 * 300 * 200 * ratio ** 2
        // Of 255: each browser smooths edges in its own way, but neither picture is visibly lighter or darker.
        expect(total.distance / crowd).toBeLessThan(5)
        expect(Math.abs(total.difference / crowd)).toBeLessThan(2)
        expect(total.stark / crowd).toBeLessThan(0.002)
      }),
    { ratio, only: ratio === 1 ? undefined : ['chromium'] },
  )
}

inTurns((tab) => {
  const show = async (options) => {
    await tab.open('', { script: FULL })
    await tab.run((options) => window.still({ size: 60, ...options }).emit(300, 220), options)
  }

  it('moves a crowd by fractions of a pixel', async () => {
    await tab.open()
    const centres = []
    for (const shift of [0, 0.25, 0.5, 0.75]) {
      await tab.run((shift) => {
        BubbleEffect.destroyAll()
        window.still({ size: 6 })
        for (let index = 0; index < 50; index++) window.effect.emit(100 + shift, 100 + index * 8)
      }, shift)
      const picture = await tab.picture()
      const weights = Array.from({ length: 20 }, (_, column) => 255 - picture.at(90 + column, 100)[1])
      centres.push(
        weights.reduce((sum, weight, column) => sum + weight * (90.5 + column), 0) /
          weights.reduce((sum, weight) => sum + weight),
      )
    }
    expect(centres).toEqual([100, 100.25, 100.5, 100.75].map((x) => expect.closeTo(x, 0.8)))
  })

  it('blends through the colours over a life, and shades the outline', async () => {
    await tab.open('', { script: FULL })
    await tab.run(async () => {
      window
        .still({ colors: ['#f00', '#00f'], colorMode: 'life', strokeColor: 'auto', lifespan: 2 })
        .emit(300, 220)
      const [particle] = window.effect.particles
      while (particle.age < 0.8) await window.wait(1)
      window.effect.pause()
    })
    const share = await tab.run(() => [...window.effect.particles][0].age / 2)
    expect((await tab.picture()).at(300, 220)).toEqual(
      [255 * (1 - share), 0, 255 * share].map((value) => expect.closeTo(value, -1.1)),
    )
  })

  it('tints text, in its font', async () => {
    await show({ shape: { text: '■', font: 'bold 12px DejaVu Sans' } })
    const ink = await tab.ink()
    expect(sizeOf(ink)[0]).toBeGreaterThan(35)
    expect(Math.hypot(ink.x - 300, ink.y - 220)).toBeLessThan(8)
  })

  it('centres and fits a path from any coordinates, and turns and fades it', async () => {
    await tab.open('', { script: FULL })
    await tab.run(() => {
      const { sequence, rotateTo, fadeTo } = BubbleEffect.actions
      window
        .still({
          size: 60,
          shape: { path: 'M500 900h300v100h-300z' },
          life: sequence(rotateTo(0, 90), fadeTo(0, 0.5)),
        })
        .emit(300, 220)
    })
    await tab.expectInkAt(300, 220, [255, 127, 255])
    expect(sizeOf(await tab.ink([255, 127, 255]))).toEqual(near(20, 60))
  })

  it('shows a late image from another origin without CORS, and keeps its aspect', async () => {
    const other = await serve({
      routes: new Map([['/late.svg', { body: svg(200, 100, '#f0f'), delay: 300 }]]),
    })
    await show({ shape: { image: `${other.origin}/late.svg` } })
    await tab.run(() => window.effect.pause())
    await tab.expectInkAt(300, 220).finally(other.close)
    expect(sizeOf(await tab.ink())).toEqual(near(60, 30))
  })

  it('draws an image element and a canvas', async () => {
    tab.routes.set('/tall.svg', { body: svg(10, 20, '#f0f') })
    await tab.open('<img src="/tall.svg" hidden>')
    await tab.run(() => {
      const canvas = document.createElement('canvas')
      Object.assign(canvas.getContext('2d'), { fillStyle: '#00f' }).fillRect(0, 0, 300, 150)
      window.still({ size: 60, shape: [{ image: document.images[0] }, { image: canvas }] })
      for (const x of [100, 300]) window.effect.emit(x, 220)
    })
    await tab.expectInkAt(100, 220)
    expect([sizeOf(await tab.ink()), sizeOf(await tab.ink([0, 0, 255]))]).toEqual([
      near(30, 60),
      near(60, 30),
    ])
  })

  it.each([{ image: '/missing.png' }, { path: 'nonsense' }])(
    'warns once and draws circles for %j',
    async (shape) => {
      await show({ shape })
      await tab.run(() => window.effect.emit(300, 220, 5))
      await tab.expectInkAt(300, 220)
      expect(await tab.logs()).toEqual([expect.stringContaining(Object.values(shape)[0])])
    },
  )

  it('calls `draw` once for many particles and frames', async () => {
    await tab.open()
    await tab.run(() => {
      window.draws = 0
      const draw = (context, size) => context.fillRect(-size / 2, -size / 2, size, size, window.draws++)
      window.still({ shape: { draw }, life: undefined, size: 100 }).emit(300, 220, 50)
    })
    await tab.frames(10)
    await tab.expectInkAt(300, 220)
    expect(await tab.run(() => window.draws)).toBe(1)
  })

  it('redraws text when its web font arrives', async () => {
    tab.routes.set('/late.ttf', {
      body: readFileSync(new URL('../fixtures/block.ttf', import.meta.url)),
      delay: 300,
    })
    await tab.open('<style>@font-face{font-family:"Late 2";src:url(/late.ttf)}</style>')
    await tab.run(() =>
      window
        .still({ size: 60, shape: { text: 'i', font: 'Late 2, serif' } })
        .pause(window.effect.emit(300, 220)),
    )
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(2000)
  })
})
