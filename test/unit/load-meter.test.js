import { afterEach, expect, it, vi } from 'vitest'
import { createLoadMeter } from '../../src/page/load-meter'
import { createQuality } from '../../src/wiring/quality'

afterEach(() => vi.restoreAllMocks())

/** Plays spells of 600 frames, each by its repeating intervals and a frame's cost in milliseconds. Gives the lowest ratio of a 2x screen. */
function lowestRatio(...spells) {
  let now = 0
  let timers = []
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const measure = createLoadMeter({ setTimeout: (callback) => timers.push(callback) })
  const quality = createQuality()
  let lowest = 2
  for (const [intervals, cost] of spells) {
    for (let frame = 0; frame < 600; frame++) {
      lowest = Math.min(lowest, quality(2, measure(intervals[frame % intervals.length]), false).ratio)
      now += cost
      for (const timer of timers) timer()
      timers = []
    }
  }
  return lowest
}

const SMOOTH = [[16.7], 2]

it.each([
  ['drops to 30 Hz', [SMOOTH, [[33.3], 6]]],
  [
    'drops from 120 Hz to an uneven 30',
    [
      [[8.3], 2],
      [[33, 34, 33, 25, 41, 33, 34, 33], 6],
    ],
  ],
  ['is at 30 Hz from the start', [[[33.3], 20]]],
  ['has a coarse clock', [SMOOTH, [[17, 0, 17, 33, 17, 17], 2]]],
])('stays sharp on a screen that %s', (_, spells) => expect(lowestRatio(...spells)).toBe(2))

it.each([
  ['costly frames halve the rate', [SMOOTH, [[33.3], 22]]],
  ['they do so after a spell at 30 Hz', [[[33.3], 2], SMOOTH, [[33.3], 22]]],
  ['the compositor drops some frames', [SMOOTH, [[16.7, 33.3], 2]]],
  ['the compositor is slower than any screen', [SMOOTH, [[66.7], 2]]],
  ['frames drop under a coarse clock', [SMOOTH, [[17, 0, 33, 33, 33, 17], 14]]],
])('gives up resolution when %s', (_, spells) => expect(lowestRatio(...spells)).toBe(1))
