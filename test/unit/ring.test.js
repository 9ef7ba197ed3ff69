import { expect, it } from 'vitest'
import { ring } from '../../src/presets/index'
import { createLabel } from '../../src/presets/ring-label'
import { distance, frameOf, layerOf, spots } from './layers'

const LINK = { left: 400, top: 380, right: 600, bottom: 420, x: 400, y: 380, width: 200, height: 40 }

/** Holds the pointer still for a second, and gives whether the layer still moves. */
function hover(layer, over) {
  for (let left = 60; left; left--) layer.step(frameOf({ pointer: { x: 420, y: 400, over } }))
  return layer.step(frameOf({ pointer: { x: 420, y: 400, over } }))
}
const radii = (layer) =>
  new Set(
    spots(layer)
      .slice(0, 40)
      .map((spot) => Math.round(distance(spot, [420, 400]))),
  )

function writtenLines(text) {
  const lines = []
  const { shape, size } = createLabel(text, 36)
  shape.draw({ scale() {}, fillText: (line) => lines.push(line) }, size, 'rgba(0,0,0,1)')
  return lines
}

it('goes round a link, but stays round with snap: false', () => {
  const [snapped, round] = [true, false].map((snap) => layerOf(ring({ snap })))
  hover(snapped, LINK)
  hover(round, LINK)
  expect(Math.max(...radii(snapped))).toBeGreaterThan(180)
  expect(radii(round)).toEqual(new Set([31]))
})

it('is a disc at the pointer while there is a label, and sleeps before and after', () => {
  const layer = layerOf(ring())
  expect([hover(layer, { ...LINK, label: 'View' }), layer.pool.count]).toEqual([false, 43])
  expect(radii(layer)).toEqual(new Set([38]))
  expect([...layer.pool].slice(40)).toMatchObject([
    { opacity: 0 },
    { size: expect.closeTo(77.5, 0) },
    { scale: 1 },
  ])
  expect([hover(layer, null), layer.pool.count, radii(layer)]).toEqual([false, 41, new Set([18])])
})

it.each([
  ['View', ['View']],
  ['Read  the\nfull story', ['Read the', 'full story']],
  ['<b>Hi</b>', ['<b>Hi</b>']],
  ['Recommendations', ['Recommendations']],
  ['👩‍🚀'.repeat(12), [5, 5, 2].map((count) => '👩‍🚀'.repeat(count))],
  ['word '.repeat(5000), ['word word', 'word word', 'word word', 'word word…']],
])('lays out label %# in at most four lines', (text, lines) => {
  expect(writtenLines(text)).toEqual(lines)
})
