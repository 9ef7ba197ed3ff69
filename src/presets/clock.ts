import type { BubbleOptions, Particle, Shape } from '../index'
import { createChain, place } from './chain'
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
/** Places on the date's ring. Each language's date is shorter. */
const RING_PLACES = 48

/** A live clock ringed by the date, which smears when it is moved. Its `colors` are the face, the date and the second hand. */
export function clock({ locale }: { locale?: string } = {}): BubbleOptions {
  const dateFormat = new Intl.DateTimeFormat(locale, { dateStyle: 'full' })
  const options = follower([clock, locale], (head, { options: look, area }) => {
    const toShape = (text: string): Shape => ({ text, font: '600 system-ui, sans-serif' })
    const numerals = Array.from({ length: 12 }, (_, index) => toShape((index + 1).toLocaleString(locale)))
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
          letters = Array.from(new Intl.Segmenter().segment(date), ({ segment }) => toShape(segment))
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
        for (let letter = 0; letter < RING_PLACES; letter++) {
          const turns = letter / Math.min(letters.length, RING_PLACES) - time / 60
          put(turns, DATE_RADIUS, letters[letter] ? 0.95 : 0, 1, letters[letter]).rotation = turns * 360
        }
      },
    }
  })
  return { ...options, colors: ['currentColor', '#4f8df5', '#f4436c'], size: 11 }
}
