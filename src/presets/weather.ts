import type { SettingRule, SettingRules } from '../basics/settings'
import type { BubbleOptions } from '../options/types'
import type { Behavior } from '../simulation/behavior'
import { ambient } from './per-particle'

export interface WeatherSettings {
  /** Live particles per million px² of the visible area. */
  density?: number
}

export const DENSITY: SettingRule = { kind: 'number', min: 0, max: 100000 }

export const WEATHER_RULES: SettingRules<WeatherSettings> = { density: DENSITY }

/** What all weather shares: the pointer makes none of it, and it moves at an even pace. */
export function weather(options: BubbleOptions): BubbleOptions {
  return { trail: false, burst: 0, gravity: 0, wobble: 0, strokeColor: 'none', ...options }
}

/** Swings each particle to a beat of its own: about `rate` radians a second, and so many of its sizes across and down. */
export function meander(rate: number, across: number, down: number = 0): Behavior {
  const behavior: Behavior =
    ({ pool }) =>
    (dt) => {
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.at(index)
        const { age, seed, size } = particle
        const beat = rate * (0.6 + 0.8 * seed)
        const now = seed * 1000 + age * beat
        const before = now - Math.min(dt, age) * beat
        particle.x += across * size * (Math.sin(now) - Math.sin(before))
        if (down) particle.y += down * size * (Math.sin(now * 1.37) - Math.sin(before * 1.37))
      }
      return false
    }
  return ambient(['meander', rate, across, down], behavior)
}
