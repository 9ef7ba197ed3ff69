import { describe, expect, it } from 'vitest'
import { createQuality } from '../../src/wiring/quality'

const IDLE = { busy: 0.001, late: 0 }
const WARM = { busy: 0.6, late: 0 }
const DROPPING = { busy: 1, late: 0.6 }
const full = (ratio) => ({ ratio, gap: 0, share: 1 })

/** The result runs some stretches under a load, or under that which an economy makes, and gives each new economy. */
function machine(ratio, isWeather) {
  const quality = createQuality()
  let economy = quality(ratio, undefined, isWeather)
  return (stretches, load) => {
    const seen = [economy]
    while (stretches--) {
      economy = quality(ratio, load.call ? load(economy) : load, isWeather)
      if (JSON.stringify(economy) !== JSON.stringify(seen.at(-1))) seen.push(economy)
    }
    return seen
  }
}

describe.each([1, 1.25, 2, 3])('at ratio %s', (ratio) => {
  describe.each([
    ['weather', true],
    ['a follower', false],
  ])('%s', (_, isWeather) => {
    it('keeps its picture on a machine with room', () =>
      expect(machine(ratio, isWeather)(500, IDLE)).toEqual([full(ratio)]))

    it('gives up resolution, then paints, then particles, and never all', () => {
      const seen = machine(ratio, isWeather)(500, DROPPING)
      const given = seen
        .slice(1)
        .map((next, at) => Object.keys(next).filter((key) => next[key] !== seen[at][key]))
      expect(given.join(' ')).toMatch(ratio > 1 ? /^(ratio )+(gap )+(share ?)+$/ : /^(gap )+(share ?)+$/)
      expect(seen.at(-1).share).toBeGreaterThan(0)
      expect(seen.at(-1).ratio).toBeGreaterThan(0.4)
    })

    it('takes all back, in the opposite order', () => {
      const run = machine(ratio, isWeather)
      const down = run(500, DROPPING)
      expect(run(500, IDLE)).toEqual(down.reverse())
    })

    it('is not moved by a stumble now and then', () => {
      let stretch = 0
      const load = () => (++stretch % 20 ? IDLE : { busy: 0.3, late: 0.1 })
      expect(machine(ratio, isWeather)(500, load)).toEqual([full(ratio)])
    })

    it('settles where one level drops frames and the next has room', () => {
      const run = machine(ratio, isWeather)
      const load = (economy) => (economy.ratio === ratio && !economy.gap ? DROPPING : IDLE)
      // About two minutes, and then ten more.
      run(300, load)
      expect(run(1500, load).length - 1).toBeLessThanOrEqual(4)
    })

    it('comes back after each of several busy spells of the page', () => {
      const run = machine(ratio, isWeather)
      for (let spell = 0; spell < 6; spell++) {
        run(4, DROPPING)
        expect(run(750, IDLE).at(-1), `spell ${spell}`).toEqual(full(ratio))
      }
    })
  })

  it('lets a follower be, however busy, while no frame drops', () =>
    expect(machine(ratio, false)(500, { busy: 0.95, late: 0 })).toEqual([full(ratio)]))

  it('has weather give way before frames drop, but keep its particles', () => {
    const last = machine(ratio, true)(500, WARM).at(-1)
    expect(last).not.toEqual(full(ratio))
    expect(last.share).toBe(1)
  })

  it('keeps the particles of light weather on a page that drops frames by itself', () =>
    expect(machine(ratio, true)(500, { busy: 0.01, late: 0.15 }).at(-1).share).toBeGreaterThanOrEqual(0.5))
})

it('does not raise the resolution of a page that is zoomed out', () =>
  expect(machine(0.5, true)(500, DROPPING).filter(({ ratio }) => ratio > 0.5)).toEqual([]))
