import type { Particle } from '../particles/particle'

/** The axes of a canvas's transform. */
export interface Transform {
  a: number
  b: number
  c: number
  d: number
}

/** How far a tumbling particle faces us: 1 fully, 0 edge on, and -1 with its back. */
export function facing({ seed, age, flip }: Particle): number {
  return Math.cos(2 * Math.PI * (seed + age * flip))
}

/** Scales what a transform gives by `factor` along the unit vector (`ux`, `uy`). */
export function scaleAlong(transform: Transform, ux: number, uy: number, factor: number): void {
  const first = (transform.a * ux + transform.b * uy) * (factor - 1)
  const second = (transform.c * ux + transform.d * uy) * (factor - 1)
  transform.a += first * ux
  transform.b += first * uy
  transform.c += second * ux
  transform.d += second * uy
}

/** Sets the axes of a transform to a particle's turn and tumble, `scale` times as large. */
export function turnAndTumble(transform: Transform, particle: Particle, scale: number): void {
  const radians = (particle.rotation * Math.PI) / 180
  transform.a = Math.cos(radians) * scale
  transform.b = Math.sin(radians) * scale
  transform.c = -transform.b
  transform.d = transform.a
  if (!particle.flip) return
  // Each tumbles about an axis of its own, so a square passes through slanted shapes, as paper does.
  const across = radians + particle.seed * 1000
  scaleAlong(transform, Math.cos(across), Math.sin(across), facing(particle))
}
