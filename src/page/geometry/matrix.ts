import type { Box } from '../../basics/box'
import type { Point } from '../../basics/point'
import type { Matrix } from '../../basics/space'

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }

export function scaling(factor: number): Matrix {
  return factor === 1 ? IDENTITY : { a: factor, b: 0, c: 0, d: factor, e: 0, f: 0 }
}

/** The same axes, with their origin at a point. */
export function placedAt({ a, b, c, d }: Matrix, x: number, y: number): Matrix {
  return { a, b, c, d, e: x, f: y }
}

/** First `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  if (inner === IDENTITY) return outer
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    e: outer.a * inner.e + outer.c * inner.f + outer.e,
    f: outer.b * inner.e + outer.d * inner.f + outer.f,
  }
}

/** Its fields are not finite if the transform flattens the plane. */
export function invert({ a, b, c, d, e, f }: Matrix): Matrix {
  const area = a * d - b * c
  return {
    a: d / area,
    b: -b / area,
    c: -c / area,
    d: a / area,
    e: (c * f - d * e) / area,
    f: (b * e - a * f) / area,
  }
}

export function transformPoint({ a, b, c, d, e, f }: Matrix, x: number, y: number): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f }
}

/** The upright box around a transformed one. */
export function transformBox(matrix: Matrix, { left, top, right, bottom }: Readonly<Box>): Box {
  const { x, y } = transformPoint(matrix, (left + right) / 2, (top + bottom) / 2)
  const across = (Math.abs(matrix.a) * (right - left) + Math.abs(matrix.c) * (bottom - top)) / 2
  const down = (Math.abs(matrix.b) * (right - left) + Math.abs(matrix.d) * (bottom - top)) / 2
  return { left: x - across, top: y - down, right: x + across, bottom: y + down }
}
