// The look options, with every kind of shape.
import { describe, expect, it } from 'vitest'
import { inTurns } from './harness.js'

const SQUARE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#f0f"/></svg>')}`
const SHAPES = {
  circle: 'circle',
  text: { text: '■' },
  path: { path: 'M0 0h1v1h-1z' },
  image: { image: SQUARE },
}
const widthOf = ({ left, right }) => right - left + 1
const heightOf = ({ top, bottom }) => bottom - top + 1

inTurns((tab) => {
  describe.each([...Object.keys(SHAPES), 'draw'])('a %s', (name) => {
    it('stretches, flips and glows', async () => {
      await tab.open()
      // One column of the page for each look, with time standing still.
      await tab.run((given) => {
        const shape = given ?? { draw: (context, size) => context.fillRect(-size / 2, -size / 2, size, size) }
        const turned = (seed) =>
          Object.assign(
            ({ pool }) =>
              () =>
                !(pool.at(0).seed = seed),
            { ambient: true },
          )
        const looks = [
          {},
          { stretch: 0.5, speed: 300, angle: 180 },
          { flip: 1, behavior: turned(1 / 6) },
          { flip: 1, behavior: turned(1 / 2) },
          { glow: 0.6 },
        ]
        looks.forEach((look, index) =>
          window.still({ shape, size: 50, timeScale: 0, ...look }).emit(80 + 160 * index, 400),
        )
      }, SHAPES[name])
      await expect.poll(async () => (await tab.picture()).at(80, 400)).toEqual([255, 0, 255])
      const picture = await tab.picture()
      const inColumn = (index, isInk) =>
        picture.find((_, green, blue, x) => Math.floor(x / 160) === index && isInk(green, blue))
      const [plain, stretched, tilted] = [0, 1, 2].map((index) => inColumn(index, (green) => green < 128))

      expect(widthOf(stretched) / widthOf(plain)).toBeCloseTo(1, 0.7)
      expect(heightOf(stretched) / heightOf(plain)).toBeCloseTo((50 + 150) / 50, 0.3)
      expect(stretched.y).toBeLessThan(350)
      expect(tilted.count / plain.count).toBeCloseTo(0.5, 1)
      expect(picture.at(560, 400)).toEqual([189, 0, 189].map((value) => expect.closeTo(value, -0.7)))
      expect(inColumn(4, (green) => green < 250).count / plain.count).toBeGreaterThan(1.8)
    })
  })

  it('orients a shape along its course', async () => {
    await tab.open()
    await tab.run(() => {
      const look = { shape: { path: 'M0 0h1v6h-1z' }, size: 60, speed: 10, angle: 90, orient: true }
      window.still({ ...look, timeScale: 0 }).emit(300, 220)
    })
    await tab.expectInkAt(300, 220)
    const ink = await tab.ink()
    expect([widthOf(ink), heightOf(ink)]).toEqual([60, 10])
  })

  it('draws a kept particle sharply when a behaviour has scaled it up', async () => {
    await tab.open()
    await tab.run(() => {
      const grow = ({ keep }) => ((keep(300, 220).scale = 12), () => false)
      window.still({
        shape: { draw: (context, size) => context.fillRect(-size / 2, -size / 2, size, size) },
        size: 10,
        behavior: Object.assign(grow, { ambient: true }),
      })
    })
    await tab.expectInkAt(300, 220)
    const picture = await tab.picture()
    expect(picture.ink().count).toBeGreaterThan(117 ** 2)
    expect(picture.find((_, green) => green > 40 && green < 215).count).toBeLessThan(4 * 120 * 1.5)
  })
})
