import type { SettingRule, SettingRules } from '../basics/settings'
import type { Behavior } from '../simulation/behavior'
import { ambient } from './per-particle'
import { DENSITY, type WeatherSettings } from './weather'

export interface WindySettings extends WeatherSettings {
  /** Pixels a second to the right, on average: it comes in gusts. Default 0. */
  wind?: number
}

export const WIND: SettingRule = { kind: 'number', min: -2000, max: 2000, unit: 'px/s' }

export const WINDY_RULES: SettingRules<WindySettings> = { density: DENSITY, wind: WIND }

/** Pixels a second at which a gust travels down the sky, which bends the fall into waves. */
const GUST_DESCENT = 420

/**
 * The behaviours for a wind of `speed`; none for a calm. They go before a shower, which brings back
 * at one side what is blown out at the other.
 */
export function gusts(speed: number = 0): Behavior[] {
  const blow: Behavior = ({ pool, options }) => {
    let time = 0
    return (dt) => {
      const meanFall = (options.speed[0] + options.speed[1]) / 2 || 1
      time += dt
      for (let index = 0; index < pool.count; index++) {
        const particle = pool.at(index)
        const { y, vy, age } = particle
        // Taken in the middle of the step, so that the way is the same at any frame rate.
        const phase = time - dt / 2 - (y - (vy * dt) / 2) / GUST_DESCENT
        const gust = 1 + 0.4 * Math.sin(phase * 1.1) + 0.25 * Math.sin(phase * 2.6)
        // What falls faster is nearer, and so seems to be blown faster too.
        const nearness = 0.5 + Math.min(Math.abs(vy) / meanFall, 2) / 2
        particle.x += speed * gust * nearness * Math.min(dt, age)
      }
      return false
    }
  }
  return speed ? [ambient(['gusts', speed], blow)] : []
}
