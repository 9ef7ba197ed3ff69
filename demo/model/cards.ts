import type { BubbleOptions, Settings } from '../library'

/** How a preset is shown in the gallery. */
export interface Card {
  about: string
  /** Two columns, two columns and two rows, or a whole row. They are dealt so that every row is full. */
  span?: 'wide' | 'large' | 'full'
  /** Dark in both themes, because it glows. */
  night?: true
  /** The words of an element in the card, for a preset that needs one. */
  sample?: string
  /** The words of a link in the card, for a preset that answers to one. */
  link?: string
  /** A card is far smaller than a page, and autoplay slower than a hand. These make up for it. */
  settings?: Settings
  options?: BubbleOptions
}

export const CARDS: Readonly<Record<string, Card>> = {
  stardust: { about: 'Thousands of motes that curl in your wake', night: true, span: 'large' },
  soap: { about: 'They sway and pop' },
  bubbles: { about: 'The default' },
  sparks: { about: 'A sparkler', night: true },
  fairyDust: { about: 'It twinkles' },
  comet: { about: 'A bright head and a glowing tail', night: true, span: 'wide' },
  hearts: { about: 'They rock and rise' },
  snow: { about: 'Turning flakes' },
  ripple: { about: 'Rings on water' },
  emoji: { about: 'Any that you like' },
  characters: { about: 'Flung letters' },
  ghost: { about: 'Fading pointers' },

  confetti: { about: 'Paper that flutters down' },
  fireworks: { about: 'Shells that cool', night: true },
  words: { about: 'One for each click', options: { size: 52 } },
  coins: { about: 'They leap and spin' },

  snowfall: {
    about: 'Snow in depths, parted by the pointer',
    night: true,
    span: 'wide',
    settings: { density: 1100 },
  },
  petals: { about: 'Blossom in the wind', settings: { density: 340 } },
  fizz: { about: 'Touch to pop', settings: { density: 300 } },
  fireflies: {
    about: 'They wander, pulse and shy away',
    night: true,
    span: 'wide',
    settings: { density: 240 },
  },
  constellation: { about: 'Drifting points, joined by lines', span: 'wide', settings: { density: 260 } },
  snowdrift: {
    about: 'Snow that gathers on your elements',
    night: true,
    span: 'wide',
    sample: 'Brush it off',
    settings: { density: 1100 },
  },
  confettiRain: { about: 'Down the whole screen', settings: { density: 800 } },
  cannons: { about: 'From both corners, once' },

  ring: { about: 'Grows round links', link: 'See an example' },
  dot: { about: 'A gliding disc' },
  trail: { about: 'A tail of arrows, or of your image', span: 'wide', settings: { length: 8, lag: 0.17 } },
  rainbow: { about: 'A ribbon with a stripe for each colour', span: 'wide', settings: { length: 70 } },
  flag: { about: 'Your words, waving' },
  springy: { about: 'An elastic string' },
  clock: { about: 'The time and date, in tow', span: 'wide' },
  ants: { about: 'They fall in line behind you', span: 'wide' },

  sand: { about: 'A headline or logo that scatters and flows back', span: 'full', sample: 'Made of sand' },
}
