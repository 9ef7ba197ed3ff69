import { scaleTo, sequence } from '../../actions/index'
import type { Particle } from '../../particles/particle'
import type { Behavior } from '../../simulation/behavior'
import { defineCursor } from './define'
import { sprinkle } from './sprinkle'
import type { CharacterCursorOptions, Given } from './types'
import { colorsOf, fontOf, FRAMES_PER_SECOND, textsOf } from './values'

/** What the page's functions have made of one letter so far. Times are in whole frames. */
interface Flight {
  age: number
  lifeSpan: number
  /** 1 or -1: the side to which it tilts. */
  side: number
  scale: number
}

/** Frames. A sum of frame times that rounds this much short of a whole one has reached it. */
const TOLERANCE = 1e-6
/** Frames: an hour. The core would take an endless particle for a kept one, and not move it. */
const LONGEST_LIFE = 216000

const eitherWay = (amount: number): number => (Math.random() < 0.5 ? -amount : amount)

/** Calls the page's functions once for each letter and 60 Hz frame, whatever the screen's rate. */
function fling(options: Given<CharacterCursorOptions>): Behavior {
  const lifeSpanOf = options.characterLifeSpanFunction || (() => 80 + Math.floor(60 * Math.random()))
  const velocityOf =
    options.initialCharacterVelocityFunction ||
    (() => ({ x: eitherWay(5 * Math.random()), y: eitherWay(5 * Math.random()) }))
  const pushX = options.characterVelocityChangeFunctions?.x_func || (() => eitherWay(1 / 30))
  const pushY = options.characterVelocityChangeFunctions?.y_func || (() => eitherWay(1 / 15))
  const scaleAt = options.characterScalingFunction || ((age, lifeSpan) => 2 - (2 * age) / lifeSpan)
  const tiltAt = options.characterNewRotationDegreesFunction || ((age, lifeSpan) => (lifeSpan - age) / 5)
  const offset = { x: Number(options.cursorOffset?.x) || 0, y: Number(options.cursorOffset?.y) || 0 }
  const flights = new WeakMap<Particle, Flight>()

  function launch(letter: Particle): void {
    const lifeSpan = Number(lifeSpanOf())
    const { x, y } = velocityOf()
    letter.lifespan = Math.min(lifeSpan, LONGEST_LIFE) / FRAMES_PER_SECOND
    letter.vx = x * FRAMES_PER_SECOND
    letter.vy = y * FRAMES_PER_SECOND
    flights.set(letter, { age: 0, lifeSpan, side: eitherWay(1), scale: 0 })
  }

  function steer(letter: Particle, flight: Flight): void {
    // The frame of its birth is the first.
    while (flight.age <= letter.age * FRAMES_PER_SECOND + TOLERANCE) {
      const { lifeSpan } = flight
      const age = ++flight.age
      letter.vx += pushX(age, lifeSpan) * FRAMES_PER_SECOND
      letter.vy += pushY(age, lifeSpan) * FRAMES_PER_SECOND
      letter.rotation = tiltAt(age, lifeSpan) * flight.side || 0
      flight.scale = Number(scaleAt(age, lifeSpan))
    }
    // At every step, since the core has just set it from `life`.
    letter.scale = flight.scale
  }

  return (context) => {
    const emit = sprinkle({ offset, onLaunch: launch })(context)
    return (dt) => {
      const isWaiting = emit(dt)
      for (const letter of context.pool) steer(letter, flights.get(letter)!)
      return isWaiting || context.pool.count > 0
    }
  }
}

/** Letters that are flung in all directions, or as the page's own functions say. */
export const characterCursor = /* @__PURE__ */ defineCursor<CharacterCursorOptions>((options) => {
  const { font, size } = fontOf(options.font, 15, 'serif')
  return {
    shape: { text: textsOf(options.characters, ['h', 'e', 'l', 'l', 'o']), font },
    size,
    colors: colorsOf(options.colors, ['#6622cc', '#a755c2', '#b07c9e', '#b59194', '#d2a1b8']),
    gravity: 0,
    wobble: 0,
    // Its peak sets the resolution of the sprites.
    life: sequence(scaleTo(0, 2), scaleTo(1, 0)),
    behavior: fling(options),
  }
})
