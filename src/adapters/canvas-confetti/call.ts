import { colorsOf } from './colors'
import { figureOf } from './figures'
import type { ConfettiCall } from './orders'
import type { Options, Shape } from './types'
import { entriesOf, numberOf } from './values'

const COLORS = ['#26ccff', '#a25afd', '#ff5e7e', '#88ff5a', '#fcff42', '#ffa62d', '#ff36ff']
const SHAPES: Shape[] = ['square', 'circle']

let calls = 0

/** Settles all that only the page can know. Colours are as they come out inside `holder`. */
export function readCall(options: Options, holder: HTMLElement): ConfettiCall {
  return {
    serial: ++calls,
    particleCount: numberOf(options.particleCount, 50),
    angle: numberOf(options.angle, 90),
    spread: numberOf(options.spread, 45),
    startVelocity: numberOf(options.startVelocity, 45),
    decay: numberOf(options.decay, 0.9),
    gravity: numberOf(options.gravity, 1),
    drift: numberOf(options.drift, 0),
    ticks: numberOf(options.ticks, 200),
    scalar: Math.abs(numberOf(options.scalar, 1)),
    flat: !!options.flat,
    x: numberOf(options.origin?.x, 0.5),
    y: numberOf(options.origin?.y, 0.5),
    colors: colorsOf(options.colors, COLORS, holder),
    figures: entriesOf(options.shapes, SHAPES, figureOf),
  }
}
