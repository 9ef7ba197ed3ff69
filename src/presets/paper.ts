// What the confetti presets share: how paper looks and falls.
import type { BubbleOptions } from '../options/types'
import type { Particle } from '../particles/particle'
import { chance } from './per-particle'

export const PAPER_SIZE = [10, 17] as const

/** Strips and squares that tumble, as a preset's options. */
export function paper(...moreShapes: 'circle'[]): BubbleOptions {
  return {
    shape: [
      { path: 'M0 0H12V4.5H0Z' },
      { path: 'M5 0L10 5L5 10L0 5Z' },
      { path: 'M0 0H12V7H0Z' },
      ...moreShapes,
    ],
    colors: ['#ff4d6d', '#ffc21f', '#22d39a', '#38b0ff', '#a66bff', '#ff7ac8', '#ff8a3d'],
    strokeColor: 'none',
    size: PAPER_SIZE,
    wobble: 0,
    spin: [-260, 260],
    flip: [0.8, 2.4],
    trail: false,
  }
}

/** Swings a piece from side to side, more as its launch wears off, and lets some sink faster than others. */
export function flutter(piece: Particle, dt: number): void {
  const rate = 3 + 4 * chance(piece, 1)
  const swingAt = (age: number): number => Math.min(age, 1) * Math.sin(age * rate + piece.seed * 2 * Math.PI)
  piece.x += (swingAt(piece.age) - swingAt(piece.age - dt)) * (70 / rate)
  piece.y += (chance(piece, 2) - 0.5) * 60 * dt
}
