// The painter's arithmetic. What reaches the screen is tested in real browsers.
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { DisplayList } from '../../src/render/display-list'
import { LARGEST_DOT_REACH, MOST_CALLS } from '../../src/render/paint-limits'
import { createPaintSet, haloReach, paintOf } from '../../src/render/paints'
import { addStamp, blendStamp, unpremultiply } from '../../src/render/pixels/blend-pixels'
import { BLOCK_HEIGHT, BLOCK_WIDTH, Blocks } from '../../src/render/pixels/blocks'
import { PixelBuffer } from '../../src/render/pixels/pixel-buffer'
import { createProfile, createStamp, OFFSET_BIAS, solidCount } from '../../src/render/pixels/stamps'
import { Tiles } from '../../src/render/pixels/tiles'
import { sizedFont } from '../../src/render/sprites/draw-shape'
import { SpriteCache } from '../../src/render/sprites/sprite-cache'
import { createSurface } from '../../src/render/surface'
import { turnAndTumble } from '../../src/render/transform'
import { layerOf } from './layers'

const CLEAR = [0, 0, 0, 0]
const RED = [255, 0, 0, 1]
const BLUE = [0, 0, 255, 1]
const VIEWPORT = { left: 0, top: 0, right: 1000, bottom: 800, ratio: 1 }

function paintSetOf(fills, palette = {}, onDark = false) {
  const whole = { colors: fills, strokeColor: 'none', blend: 'none', glow: 0, ...palette }
  return createPaintSet(whole, [CLEAR, ...fills], onDark)
}

describe('paints', () => {
  it('blend over a life, and keep their hue on the way to transparent', () => {
    const fillAt = (age, fills) =>
      paintOf({ age, lifespan: 1 }, paintSetOf(fills, { blend: 'life' }), false).fill
    expect([fillAt(0, [RED, BLUE]), fillAt(0.999, [RED, BLUE])]).toEqual([RED, BLUE])
    expect(fillAt(0.5, [RED, CLEAR])).toEqual([255, 0, 0, expect.closeTo(0.5, 1)])
  })

  it('drift from the last colour round to the first', () => {
    const { fill } = paintOf({ color: 1.5 }, paintSetOf([RED, BLUE], { blend: 'drift' }), false)
    expect(fill).toEqual([127.5, 0, 127.5, 1])
  })

  it('add up only when they glow on a dark page', () => {
    const adds = (glow, onDark) => paintSetOf([RED], { glow }, onDark).paints[0].additive
    expect([adds(1, true), adds(1, false), adds(0, true)]).toEqual([true, false, false])
  })
})

describe('circles in memory', () => {
  const SIDE = 44
  function paint(circles, blend = blendStamp) {
    const pixels = new Int32Array(SIDE * SIDE)
    for (const { fill, opacity = 256, radius = 8, x = 0 } of circles) {
      const stamp = createStamp({ x, y: 0, radius, ratio: 1, glow: 0, stride: SIDE })
      const profile = createProfile(paintSetOf([fill]).paints[0], 1)
      blend(
        pixels,
        20 * SIDE + 20 - OFFSET_BIAS,
        stamp.entries,
        profile.colors,
        opacity,
        opacity === 256 ? solidCount(stamp, profile) : 0,
      )
    }
    unpremultiply(pixels, 0, pixels.length)
    const bytes = new Uint8Array(pixels.buffer)
    return [...pixels.keys()].map((at) => [...bytes.subarray(at * 4, at * 4 + 4)])
  }
  const centre = (pixels) => pixels[20 * SIDE + 20]

  it('have the area of a circle, about their true centre', () => {
    const circle = fc.record({
      radius: fc.double({ min: 2, max: 16, noNaN: true }),
      x: fc.constantFrom(0, 0.25, 0.75),
    })
    fc.assert(
      fc.property(circle, ({ radius, x }) => {
        const cover = paint([{ fill: RED, radius, x }]).map(([, , , alpha]) => alpha / 255)
        const area = cover.reduce((sum, share) => sum + share)
        expect(area / (Math.PI * radius ** 2)).toBeCloseTo(1, 1)
        expect(cover.reduce((sum, share, at) => sum + share * (at % SIDE), 0) / area).toBeCloseTo(20 + x, 1)
      }),
      { numRuns: 30 },
    )
  })

  it('blend their soft edge with what is under it', () => {
    const pixels = paint([{ fill: RED, radius: 16 }, { fill: BLUE }])
    expect(pixels[20 * SIDE + 28]).toEqual([128, 0, 128, 255].map((value) => expect.closeTo(value, -0.7)))
  })

  it('lie over each other, or add up without spilling into the next channel', () => {
    const near = (channels) => channels.map((value) => expect.closeTo(value, -0.7))
    expect(centre(paint([{ fill: RED }, { fill: BLUE, opacity: 128 }]))).toEqual(near([128, 0, 128, 255]))
    expect(centre(paint([{ fill: BLUE, opacity: 64 }]))).toEqual(near([0, 0, 254, 64]))
    expect(centre(paint([{ fill: RED }, { fill: RED }, { fill: BLUE }], addStamp))).toEqual([
      255, 0, 255, 255,
    ])
  })
})

describe('the display list', () => {
  const life = { duration: 1, start: () => () => {} }
  function crowd(count, options, x = 100) {
    const layer = layerOf({ size: 10, life, speed: 0, maxParticles: 100_000, ...options })
    layer.emit(x, 100, count)
    return layer
  }
  function listOf(...layers) {
    const list = new DisplayList()
    const sprites = { isCircle: () => false, get: () => ({ reach: 0.75 }) }
    list.fill(layers, () => paintSetOf([RED]), sprites, VIEWPORT)
    return list
  }
  const counts = (...layers) => listOf(...layers).batches.map(({ start, end }) => end - start)
  const text = { shape: { text: 'a' } }

  it('bounds what is in view, a streak with its tail, and leaves out the rest', () => {
    const list = listOf(crowd(1, { stretch: 0.5, speed: 100, angle: 90 }), crowd(1, {}, 1020))
    expect(list.bounds).toEqual({ left: 43.5, top: 93.5, right: 106.5, bottom: 106.5 })
    expect(list.particles).toHaveLength(1)
  })

  it('takes any number of dots, but of ten times too many sprites only the newest', () => {
    const sprites = crowd(MOST_CALLS * 10, text)
    expect([counts(crowd(30_000)), counts(sprites)]).toEqual([[30_000], [MOST_CALLS]])
    expect(listOf(sprites).particles[0]).toBe(sprites.pool.at(MOST_CALLS * 10 - 1))
  })

  it('stops at 16 million pixels', () => {
    expect(counts(crowd(4000, { size: 200 }))).toEqual([400])
  })

  it('never starves a small layer for a large one', () => {
    expect(counts(crowd(50_000, text), crowd(20, text))[1]).toBe(20)
  })
})

it('keeps the canvas round the ink and within the view, and seldom resizes it', () => {
  const canvas = { width: 300, height: 150, style: {} }
  const surface = createSurface(canvas)
  const widths = new Set()
  for (let x = -20; x < 990; x += 3) {
    surface.fit({ left: x, top: 10, right: x + 100 + (x % 20), bottom: 50 }, { ...VIEWPORT, ratio: 2 })
    const { left } = surface.origin
    expect(left).toBeGreaterThanOrEqual(0)
    expect(left).toBeLessThanOrEqual(Math.max(x, 0) * 2)
    expect(left + canvas.width).toBeGreaterThanOrEqual(Math.min(x + 100 + (x % 20), 1000) * 2)
    expect(left + canvas.width).toBeLessThanOrEqual(2000)
    widths.add(canvas.width)
  }
  expect(widths.size).toBeLessThan(4)
  expect(Math.max(...widths)).toBeLessThan(320)
  expect(surface.fit({ left: 1001, top: 0, right: 1100, bottom: 9 }, VIEWPORT)).toBe(false)
})

it('holds 32 MB of sprites, and makes room only by dropping those not in use', () => {
  const cache = new SpriteCache()
  let added = 0
  const hasRoom = (now) => cache.roomIn(1, now, 1) > 0
  while (hasRoom(0)) cache.add('shape', 'paint', added++, { width: 512, height: 512, usedAt: 0 })
  expect([added, hasRoom(1000)]).toEqual([32, false])
  cache.get('shape', 'paint', 5).usedAt = 5000
  expect(hasRoom(5000)).toBe(true)
  expect([5, 6].map((variant) => !!cache.get('shape', 'paint', variant))).toEqual([true, false])
})

it('tumbles a particle through edge-on to its back', () => {
  const areaAt = (age) => {
    const transform = {}
    turnAndTumble(transform, { rotation: 30, seed: 0, flip: 2, age }, 3)
    return transform.a * transform.d - transform.b * transform.c
  }
  expect([0, 0.125, 0.25].map(areaAt)).toEqual([9, 0, -9].map((area) => expect.closeTo(area)))
})

it.each([
  ['bold 12px Georgia, serif', 'bold 40px Georgia, serif'],
  ['italic 700 Source Sans 3', 'italic 700 40px "Source Sans 3"'],
  [undefined, '40px sans-serif'],
])('sizes the font %s', (font, sized) => expect(sizedFont(font, 40)).toBe(sized))

it('visits every painted pixel of a buffer once, and little else', () => {
  const place = fc.integer({ min: -24, max: 280 })
  const mark = fc.tuple(place, place, fc.integer({ min: 1, max: 22 }))
  const tiles = new Tiles(256, 256)
  const isIn = (x, y, [left, top, right, bottom]) => x >= left && x < right && y >= top && y < bottom
  fc.assert(
    fc.property(fc.array(mark, { maxLength: 6 }), (marks) => {
      const runs = []
      for (const one of marks) tiles.mark(...one)
      tiles.eachRun((...run) => runs.push(run))
      const box = Object.values(tiles.box ?? {})
      tiles.clear()
      for (const [x, y, reach] of marks) {
        for (const at of [-reach, 0, reach].flatMap((dx) =>
          [-reach, 0, reach].map((dy) => [x + dx, y + dy]),
        )) {
          const isInside = isIn(...at, [0, 0, 256, 256])
          expect([runs.filter((run) => isIn(...at, run)).length, isIn(...at, box)]).toEqual([
            +isInside,
            isInside,
          ])
        }
      }
      expect(runs.length).toBeLessThanOrEqual(marks.length * 4)
    }),
  )
})

it('paints a circle the same on a border of two blocks as inside one', () => {
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(width, height) {
        Object.assign(this, { width, data: new Uint8ClampedArray(4 * width * height) })
      }
    },
  )
  const buffer = new PixelBuffer()
  const blocks = new Blocks()
  /** The ink of two circles that overlap at a point, by its place from that point. */
  function inkAt(x, y, { dx, dy, reach, ratio, glow }) {
    const diameter = (2 * (reach - ratio / 2 - 1)) / ratio / haloReach(glow)
    const paints = [RED, BLUE].map((fill) => ({ fill, stroke: glow ? [0, 0, 0, 0] : RED, glow }))
    const spot = [(x + dx) / ratio, (y + dy) / ratio, diameter, 0.7]
    const list = { spots: new Float32Array([...spot, ...spot]), paints }
    const origin = { left: 0, top: 0, ratio }
    const ink = {}
    function putImageData({ data, width }, toX, toY, left, top, across, down) {
      const pixels = new Int32Array(data.buffer)
      for (let row = top; row < top + down; row++)
        for (let column = left; column < left + across; column++)
          if (pixels[row * width + column])
            ink[[toX + column - x, toY + row - y]] = pixels[row * width + column]
    }
    for (const block of blocks.sort(list, { start: 0, end: 2 }, origin, { width: 600, height: 300 })) {
      buffer.paint(list, block, origin)
      buffer.flush({ putImageData }, block)
    }
    return ink
  }
  const shift = fc.integer({ min: -176, max: 176 }).map((eighths) => eighths / 8)
  const circle = fc.record({
    dx: shift,
    dy: shift,
    reach: fc.integer({ min: 5, max: LARGEST_DOT_REACH }),
    ratio: fc.constantFrom(1, 2, 4),
    glow: fc.constantFrom(0, 0.3, 1),
  })
  fc.assert(
    fc.property(circle, (one) => {
      const inside = inkAt(64, 64, one)
      expect(inside).not.toEqual({})
      expect(inkAt(BLOCK_WIDTH, BLOCK_HEIGHT, one)).toEqual(inside)
    }),
  )
  vi.unstubAllGlobals()
})

it('resizes the canvas only a few times for ink that keeps spreading, and shrinks it again', () => {
  const canvas = { width: 0, height: 0, style: {} }
  const surface = createSurface(canvas)
  const widthFor = (right) => {
    surface.fit({ left: 0, top: 0, right, bottom: 50 }, { ...VIEWPORT, ratio: 2 })
    return canvas.width
  }
  expect(new Set(Array.from({ length: 150 }, (_, frame) => widthFor(200 + 5 * frame))).size).toBeLessThan(9)
  expect(Array.from({ length: 91 }, () => widthFor(100)).at(-1)).toBe(264)
})
