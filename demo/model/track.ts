import type { Slider } from './fields'

/** How the positions of a range input stand for a slider's values. */
export interface Track {
  limits: { min: string; max: string; step: string }
  valueAt(position: number): number
  positionOf(value: number): number
}

/** The positions of a slider that has no step of its own. */
const NOTCHES = 100
const NOTCHED = { min: '0', max: `${NOTCHES}`, step: '1' }

const twoDigits = (value: number): number => +value.toPrecision(2)

export function trackOf({ min, max, scale }: Slider): Track {
  if (scale === 'rising' || scale === 'falling') {
    const [left, right] = scale === 'rising' ? [min, max] : [max, min]
    return {
      limits: NOTCHED,
      valueAt: (position) => twoDigits(left * (right / left) ** (position / NOTCHES)),
      positionOf: (value) => (NOTCHES * Math.log(value / left)) / Math.log(right / left),
    }
  }
  if (scale === 'count') {
    return {
      limits: NOTCHED,
      valueAt: (position) => twoDigits(Math.round(max * (position / NOTCHES) ** 3)),
      positionOf: (value) => NOTCHES * Math.cbrt(value / max),
    }
  }
  return {
    limits: { min: `${min}`, max: `${max}`, step: `${scale.step}` },
    valueAt: Number,
    positionOf: Number,
  }
}
