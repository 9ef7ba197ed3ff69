import { graphemes } from '../../basics/graphemes'
import { listOf } from '../../basics/list-of'
import type { Shape } from '../../particles/shape'
import { createChain, place } from '../../presets/chain'
import { follower } from '../../presets/follower'
import { defineCursor } from './define'
import type { ClockCursorOptions, Given } from './types'
import { colorOf } from './values'

/** One character of the clock. */
interface Mark {
  shape: Shape
  /** An index into the five colours. */
  color: number
  /** Pixels from the centre. */
  radius: number
  /** Turns clockwise from the top, by the whole seconds of local time. */
  turnsAt(seconds: number): number
}

/** Pixels. */
const DATE_RADIUS = 67.5
const FACE_RADIUS = 45
const DOT_GAP = 6.9
const EDGE_MARGIN = 80
/** Seconds by which each mark trails the one before. */
const LAG = 0.025
/** For hours, minutes and seconds: the dots of the hand, and the seconds of one turn. */
const HANDS = [
  [3, 43200],
  [4, 3600],
  [5, 60],
]

function dateText({ theDays, theMonths }: Given<ClockCursorOptions>, now: Date): string {
  const english = (part: Intl.DateTimeFormatOptions): string => now.toLocaleString('en', part).toUpperCase()
  const day = theDays?.[now.getDay()] ?? english({ weekday: 'long' })
  const month = theMonths?.[now.getMonth()] ?? english({ month: 'long' })
  return ` ${day} ${now.getDate()} ${month} ${now.getFullYear()}`
}

function marksOf(date: string): Mark[] {
  const ring = graphemes(date).map((text, index, { length }): Mark => ({
    shape: { text },
    color: 0,
    radius: DATE_RADIUS,
    turnsAt: (seconds) => 0.25 + index / length - (seconds % 60) / 60,
  }))
  const face = listOf(12, (index): Mark => {
    const hour = ((index + 2) % 12) + 1
    return { shape: { text: `${hour}` }, color: 1, radius: FACE_RADIUS, turnsAt: () => hour / 12 }
  })
  const hands = HANDS.flatMap(([dots, period], hand) =>
    listOf(dots, (index): Mark => ({
      shape: { text: '•' },
      color: 2 + hand,
      radius: index * DOT_GAP,
      turnsAt: (seconds) => (seconds % period) / period,
    })),
  )
  return [...ring, ...face, ...hands]
}

/** A live clock of characters, ringed by the date, which smears when it is moved. */
export const clockCursor = /* @__PURE__ */ defineCursor<ClockCursorOptions>((options) => {
  const clock = follower(['clockCursor'], (head, { area }) => {
    const marks = marksOf(dateText(options, new Date()))
    const { points, move } = createChain(head, marks.length, LAG, () => ({
      right: area.right - EDGE_MARGIN,
      bottom: area.bottom - EDGE_MARGIN,
    }))
    return {
      count: marks.length,
      move,
      restless: true,
      pose(nodes) {
        const now = new Date()
        const seconds = now.getHours() * 3600 + now.getMinutes() * 60 + now.getSeconds()
        marks.forEach(({ shape, color, radius, turnsAt }, index) => {
          const radians = turnsAt(seconds) * 2 * Math.PI
          place(nodes[index], points[index], radius * Math.sin(radians), -radius * Math.cos(radians))
          nodes[index].shape = shape
          nodes[index].color = color
        })
      },
    }
  })
  const colors = [
    colorOf(options.dateColor, 'blue'),
    colorOf(options.faceColor, 'black'),
    colorOf(options.hoursColor, 'black'),
    colorOf(options.minutesColor, 'black'),
    colorOf(options.secondsColor, 'red'),
  ]
  return { ...clock, colors, size: 10 }
})
