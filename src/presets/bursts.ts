import { delay, ease, fadeOut, fadeTo, quadIn, repeat, scaleTo, sequence, spawn } from '../actions/index'
import type { BehaviorContext, Particle } from '../index'
import { drawSpark } from './artwork'
import { definePreset } from './define'
import { atBirth, chance, inFlight } from './per-particle'

/** A spark passes through this many of the colours as it cools. */
const HEATS = 3

/** On a click or tap: a shell of streaks that slow, droop, twinkle and cool. */
export const fireworks = /* @__PURE__ */ definePreset({}, () => {
  const twinkle = repeat(sequence(fadeTo(0.04, 0.35), fadeTo(0.04, 1)), 5)
  return {
    shape: { draw: drawSpark },
    // From hot to cool: gold, rose, ice and jade.
    colors: [
      ...['#ffb81f', '#ff8a1f', '#ff4d3d'],
      ...['#ff66ad', '#f53dc0', '#b061ff'],
      ...['#1fc4f5', '#3d9bff', '#8a7aff'],
      ...['#8fd414', '#14cc80', '#14b4e6'],
    ],
    colorMode: 'drift',
    strokeColor: 'none',
    glow: 0.12,
    size: [8, 11],
    lifespan: [1.2, 2.1],
    speed: [90, 560],
    angle: [-180, 180],
    gravity: 105,
    drag: 2.6,
    wobble: 0,
    orient: true,
    stretch: 0.26,
    trail: false,
    burst: 180,
    life: spawn(ease(scaleTo(1, 0.85), quadIn), sequence(delay(0.48), twinkle, fadeOut(0.12))),
    behavior: [
      atBirth('shells', (spark, { options, pool }) => {
        // The newest spark chooses for its whole shell, whose slow heart gets the next colours.
        const shell = Math.floor(pool.at(pool.count - 1).seed * options.colors.length)
        const speed = Math.hypot(spark.vx, spark.vy) * Math.exp(options.drag * spark.age)
        spark.color = HEATS * (speed < options.speed[1] * 0.45 ? shell + 1 : shell)
      }),
      inFlight('cooling', (spark, dt) => (spark.color += ((HEATS - 1) * dt) / spark.lifespan)),
    ],
  }
})

/** A disc as wide as a strip is long would outweigh the rest. */
function trimDisc(piece: Particle): void {
  if (piece.shape === 'circle') piece.size *= 2 / 3
}

/** Pixels from the top of the view. Thrown upwards from any nearer, most pieces would be out of sight for seconds. */
const LEAST_HEADROOM = 200

/** From a button in a page's header, the pieces shower down instead. */
function keepInView(piece: Particle, { area }: BehaviorContext): void {
  const launchY = piece.y - piece.vy * piece.age
  const isCramped = launchY > area.top && launchY < area.top + LEAST_HEADROOM
  if (!isCramped || area.bottom - launchY < 2 * LEAST_HEADROOM || piece.vy > 0) return
  piece.vy *= 0.15 - 0.6 * chance(piece, 3)
  piece.y = launchY + piece.vy * piece.age
}

/** Swings a piece from side to side, more as its launch wears off, and lets some sink faster than others. */
function flutter(piece: Particle, dt: number): void {
  const rate = 3 + 4 * chance(piece, 1)
  const swingAt = (age: number): number => Math.min(age, 1) * Math.sin(age * rate + piece.seed * 2 * Math.PI)
  piece.x += (swingAt(piece.age) - swingAt(piece.age - dt)) * (70 / rate)
  piece.y += (chance(piece, 2) - 0.5) * 60 * dt
}

/** On a click or tap: strips, squares and discs of paper that shoot up, tumble and flutter down. */
export const confetti = /* @__PURE__ */ definePreset({}, () => ({
  shape: [{ path: 'M0 0H12V4.5H0Z' }, { path: 'M5 0L10 5L5 10L0 5Z' }, { path: 'M0 0H12V7H0Z' }, 'circle'],
  colors: ['#ff4d6d', '#ffc21f', '#22d39a', '#38b0ff', '#a66bff', '#ff7ac8', '#ff8a3d'],
  strokeColor: 'none',
  size: [10, 17],
  lifespan: [2.8, 4.2],
  speed: [600, 3000],
  angle: [-34, 34],
  gravity: 620,
  drag: 4.6,
  wobble: 0,
  spin: [-260, 260],
  flip: [0.8, 2.4],
  trail: false,
  burst: 100,
  life: sequence(delay(0.7), fadeOut(0.3)),
  behavior: [atBirth('discs', trimDisc), atBirth('headroom', keepInView), inFlight('flutter', flutter)],
}))
