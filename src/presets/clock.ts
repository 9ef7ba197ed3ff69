import { graphemes } from '../basics/graphemes'
import { listOf } from '../basics/list-of'
import type { Particle } from '../particles/particle'
import type { Shape } from '../particles/shape'
import { sprites } from '../parts/sprites'
import { streaks } from '../parts/streaks'
import { createChain, place } from './chain'
import { definePreset } from './define'
import { follower } from './follower'

/** Radii, in sizes of a letter. */
const DATE_RADIUS = 6
const FACE_RADIUS = 4.1
/** Length and width in sizes of a letter, and the seconds of one turn. */
const HANDS = [
  [2.1, 0.26, 43200],
  [3.1, 0.18, 3600],
  [3.4, 0.1, 60],
]
/** Places on the date's ring. The longest dates, in Mongolian and Tibetan, take about 55. */
const RING_PLACES = 72
/** Letters that fit the ring at full size. Those of a longer date are smaller. */
const ROOMY_LETTERS = 44

/** Hebrew, Arabic, Syriac, Thaana, N'Ko and Adlam. */
const RIGHT_TO_LEFT = /[\u0590-\u07ff\u{1e900}-\u{1e95f}]/u

/** What stands at each place of the ring, clockwise. Words that run to the left stay whole, since their letters join. */
function piecesOf(date: string): string[] {
  if (!RIGHT_TO_LEFT.test(date)) return graphemes(date)
  return date
    .trim()
    .split(/\s+/)
    .reverse()
    .flatMap((word) => {
      const room = listOf(Math.ceil(graphemes(word).length / 2), () => ' ')
      return [...room, word, ...room]
    })
}

/** A live clock ringed by the date, which smears when it is moved. Its `colors` are the face, the date and the second hand. */
export const clock = /* @__PURE__ */ definePreset<{ locale?: string }>(
  { locale: { kind: 'locale' } },
  ({ locale }) => {
    const dateFormat = new Intl.DateTimeFormat(locale, { dateStyle: 'full' })
    const options = follower(['clock', locale], (head, { options: look, area }) => {
      const toShape = (text: string): Shape => ({ text, font: '600 system-ui, sans-serif' })
      const numerals = listOf(12, (index) => toShape((index + 1).toLocaleString(locale)))
      const count = 2 * HANDS.length + numerals.length + RING_PLACES
      const { points, move } = createChain(head, count, 0.006, () => {
        const margin = (DATE_RADIUS + 1) * look.size[1]
        return {
          left: area.left + margin,
          top: area.top + margin,
          right: area.right - margin,
          bottom: area.bottom - margin,
        }
      })
      let day: number | undefined
      let letters: Shape[]

      return {
        count,
        move,
        restless: true,
        pose(nodes, time) {
          const now = new Date()
          const seconds = now.getTime() / 1000 - now.getTimezoneOffset() * 60
          if (day !== now.getDate()) {
            const date = `${dateFormat.format(now).toLocaleUpperCase(locale)} · `
            letters = piecesOf(date).map(toShape)
            day = now.getDate()
          }

          let index = 0
          const put = (
            turns: number,
            radius: number,
            size: number,
            color: number,
            shape: Shape = 'circle',
          ): Particle => {
            const node = nodes[index]
            const reach = radius * look.size[1]
            place(
              node,
              points[index++],
              Math.sin(turns * 2 * Math.PI) * reach,
              -Math.cos(turns * 2 * Math.PI) * reach,
            )
            node.size = size * look.size[1]
            node.color = color
            node.shape = shape
            return node
          }
          for (const [length, width, period] of HANDS) {
            const color = period === 60 ? 2 : 0
            const hub = put(0, 0, width, color)
            put((seconds / period) % 1, length, width, color).link = hub
          }
          numerals.forEach((numeral, hour) => put((hour + 1) / 12, FACE_RADIUS, 1, 0, numeral))
          const letterSize = 0.95 * Math.min(ROOMY_LETTERS / letters.length, 1)
          for (let letter = 0; letter < RING_PLACES; letter++) {
            const turns = letter / Math.min(letters.length, RING_PLACES) - time / 60
            put(turns, DATE_RADIUS, letters[letter] ? letterSize : 0, 1, letters[letter]).rotation =
              turns * 360
          }
        },
      }
    })
    return { ...options, colors: ['currentColor', '#4f8df5', '#f4436c'], size: 11, parts: [sprites, streaks] }
  },
)
