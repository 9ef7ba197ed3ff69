// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { BubbleEffect, burst } from '../../src/index'
import { usePage, useScreen } from './page'

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())
usePage()
useScreen()

/** Those of the days on which an effect shows. */
function daysShown(dates, days) {
  return days.filter((day) => {
    vi.setSystemTime(new Date(`${day}T12:00`))
    const effect = new BubbleEffect({ dates })
    const { pausedBy } = effect
    effect.destroy()
    return !pausedBy.includes('dates')
  })
}

describe('dates as people type them', () => {
  const WINTER = ['2026-12-01', '2026-12-31', '2027-01-01', '2027-01-06']
  const AROUND = ['2026-06-01', '2026-11-30', ...WINTER, '2027-01-07', '2027-01-12']

  it.each(
    [
      '12-01 to 01-06',
      '12-1 to 1-6',
      '12-01 - 01-06',
      '12-01..01-06',
      '12-01–01-06',
      '1 Dec - 6 Jan',
      '1 DEC-6 JAN',
      'dec 1 – jan 6',
      'Dec. 1 — Jan. 6',
      'Dec 1 − 6 Jan',
      'December 1st to January 6th',
      'from the 1st of December until the 6th of January',
      '1. Dec - 6. Jan',
      '1Dec-6Jan',
      '01-Dec - 06-Jan',
      'Dec 1 through Jan 6',
      'Dec 1 thru Jan 6',
      'between Dec 1 and Jan 6',
      '  1\u00a0Dec\n-\t6 Jan ',
      '１２-０１ ～ ０１-０６',
      '“1 Dec - 6 Jan”',
      'December, Jan 1-6',
      'December; 1-6 January',
      'December and Jan 1 - 6',
      'December, 1 to 6 Jan',
      '["December", "Jan 1 to Jan 6"]',
      '2026-12-01 to 2027-01-06',
      '2026-12-01/2027-01-06',
      '2026/12/01 - 2027/01/06',
      'Dec 1, 2026 - Jan 6, 2027',
      '1 Dec - 6 Jan 2027',
      ['December', '01-01 to 01-06'],
    ].map((dates) => [dates]),
  )('reads %j, with both ends', (dates) => expect(daysShown(dates, AROUND)).toEqual(WINTER))

  it.each([
    ['Feb 14', ['2027-02-14', '2028-02-14'], ['2027-02-13', '2027-02-15']],
    ['14/02', ['2027-02-14'], ['2027-02-15']],
    ['2/14', ['2027-02-14'], ['2027-02-15']],
    ['14.2.', ['2027-02-14'], ['2027-02-15']],
    ['Sept 5', ['2027-09-05'], ['2027-05-09']],
    ['1 August', ['2027-08-01'], ['2027-08-02']],
    ['Feb 29', ['2028-02-29'], ['2027-02-28', '2027-03-01']],
    ['2027-01-01', ['2027-01-01'], ['2026-01-01', '2028-01-01']],
    ['Dec - Feb', ['2026-12-01', '2028-02-29'], ['2026-11-30', '2027-03-01']],
    ['December 2026', ['2026-12-01', '2026-12-31'], ['2027-12-20']],
    ['Feb 14, Oct 31', ['2027-02-14', '2027-10-31'], ['2027-05-01']],
    ['Dec 24, 25', ['2026-12-24', '2026-12-25'], ['2026-12-26']],
    ['24 & 31 Dec', ['2026-12-24', '2026-12-31'], ['2026-12-26']],
    ['', ['2027-02-14'], []],
  ])('shows %j on its days alone', (dates, on, off) => expect(daysShown(dates, [...on, ...off])).toEqual(on))

  it.each([
    ['01/06', /ambiguous/],
    ['1.6.2027', /ambiguous/],
    ['12/01 - 01/06', /ambiguous/],
    ['Feb 30', /no day 30/],
    ['2027-02-29', /no day 29/],
    ['24-12', /month first/],
    ['Dec 0', /no day 0/],
    ['Dec 26-24', /before it begins/],
    ['2027-01-06 to 2026-12-01', /before it begins/],
    ['Christmas', /"christmas" is no day/],
    ['1 Dec -', /no day/],
    [1225, /1225/],
  ])('refuses %j, and says why', (dates, cause) => {
    expect(() => new BubbleEffect({ dates })).toThrow(/dates must be/)
    expect(() => new BubbleEffect({ dates })).toThrow(cause)
  })

  it('refuses endless text', () => {
    expect(() => new BubbleEffect({ dates: '1-'.repeat(1e5) })).toThrow(/over 5000 characters/)
  })
})

describe('a tab that is left open', () => {
  it('starts at midnight, and ends at the next', () => {
    vi.setSystemTime(new Date('2027-02-13T23:59:58'))
    const effect = new BubbleEffect({ dates: 'Feb 14' })
    const states = [effect.state]
    effect.addEventListener('statechange', () => states.push(effect.state))
    vi.advanceTimersByTime(2000)
    effect.emit(5, 5)
    expect([states, effect.count]).toEqual([['paused', 'running'], 1])
    vi.advanceTimersByTime(24 * 3600e3)
    expect([states.slice(2), effect.pausedBy, effect.count]).toEqual([['paused'], ['dates'], 0])
  })

  it('follows within a minute of a laptop waking', () => {
    vi.setSystemTime(new Date('2027-02-13T09:00'))
    const effect = new BubbleEffect({ dates: 'Feb 14' })
    vi.setSystemTime(new Date('2027-02-14T09:00'))
    vi.advanceTimersByTime(60e3)
    expect(effect.state).toBe('running')
  })

  it('follows update, and keeps no timer without dates', () => {
    vi.setSystemTime(new Date('2027-02-13T09:00'))
    const effect = new BubbleEffect({ dates: 'Feb 14' })
    effect.update({ dates: 'Feb 13' })
    expect([effect.pausedBy, vi.getTimerCount()]).toEqual([[], 1])
    effect.update({ dates: undefined })
    expect(vi.getTimerCount()).toBe(0)
    effect.update({ dates: 'March' })
    effect.destroy()
    expect(vi.getTimerCount()).toBe(0)
  })
})

it('resolves a burst at once on another day', async () => {
  vi.setSystemTime(new Date('2027-02-13T09:00'))
  const ended = []
  for (const dates of ['Feb 13', 'Feb 14']) burst({ x: 5, y: 5 }, { dates }).then(() => ended.push(dates))
  await vi.advanceTimersByTimeAsync(0)
  expect(ended).toEqual(['Feb 14'])
})
