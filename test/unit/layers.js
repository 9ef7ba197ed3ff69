// What the Node tests of the simulation share: layers from ordinary options, and frames written by hand.
import { checkOptions } from '../../src/options/check'
import { resolveSettings } from '../../src/options/resolve'
import { ALL_PARTS } from '../../src/parts/all'
import { NO_POINTER } from '../../src/simulation/frame'
import { LiveLayer } from '../../src/simulation/live-layer'

/** Colours need a browser to check them, so here they pass unchecked, as a list. */
export function layerSettings({ colors, strokeColor, ...options } = {}) {
  return resolveSettings({ ...checkOptions(options), colors: colors && [colors].flat(), strokeColor })
    .layers[0]
}

export const layerOf = (options, seed = 1) => new LiveLayer(layerSettings(options), seed, ALL_PARTS)

export function frameOf({ pointer, ...fields } = {}) {
  return {
    dt: 1 / 60,
    area: { left: 0, top: 0, right: 1000, bottom: 800 },
    pointer: pointer ? { ...NO_POINTER, active: true, ...pointer } : NO_POINTER,
    strokes: [],
    taps: [],
    ...fields,
  }
}

export function strokeOf([fromX, fromY], [toX, toY], fields = {}) {
  const ends = { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } }
  return { id: 'mouse', ...ends, first: false, start: 0, end: 1, vx: 0, vy: 0, ...fields }
}

/** Steps a layer for some seconds. `pathAt`, if given, tells where the pointer is at a time, or that there is none. */
export function play(layer, seconds, hz = 60, pathAt = () => undefined, fields = {}) {
  let last
  for (let index = 0; index <= Math.round(seconds * hz); index++) {
    const at = pathAt(index / hz)
    const [vx, vy] = at && last ? [(at[0] - last[0]) * hz, (at[1] - last[1]) * hz] : [0, 0]
    const strokes = at ? [strokeOf(last ?? at, at, { first: !last, start: last ? 0 : 1, vx, vy })] : []
    const pointer = at && { x: at[0], y: at[1], vx, vy }
    layer.step(frameOf({ dt: index ? 1 / hz : 0, strokes, pointer, ...fields }))
    last = at
  }
  return layer
}

export const spots = ({ pool }) => [...pool].map(({ x, y }) => [x, y])
export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY)

/** A `pathAt` for a pointer that goes straight from one point to another in some seconds, and then leaves. */
export function sweep(from, to, seconds) {
  return (time) =>
    time <= seconds + 1e-9
      ? from.map((start, axis) => start + ((to[axis] - start) * time) / seconds)
      : undefined
}

/** How far apart the same particle is in two layers, at the most; `Infinity` unless they have the same ones. */
export function widestGap(layer, other) {
  const twins = new Map([...other.pool].map(({ seed, x, y }) => [seed, [x, y]]))
  if (!layer.pool.count || layer.pool.count !== other.pool.count) return Infinity
  return Math.max(
    ...[...layer.pool].map(({ seed, x, y }) => distance([x, y], twins.get(seed) ?? [Infinity, 0])),
  )
}
