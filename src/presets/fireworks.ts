import { delay, ease, fadeOut, fadeTo, quadIn, repeat, scaleTo, sequence, spawn } from '../actions/index'
import { sprites } from '../parts/sprites'
import { drawSpark } from './artwork'
import { definePreset } from './define'
import { atBirth, inFlight } from './per-particle'

/** A spark passes through this many of the colours as it cools. */
const HEATS = 3

/** On a click or tap: a shell of streaks that slow, droop, twinkle and cool. */
export const fireworks = /* @__PURE__ */ definePreset({}, () => {
  const twinkle = repeat(sequence(fadeTo(0.04, 0.35), fadeTo(0.04, 1)), 5)
  return {
    shape: { draw: drawSpark },
    parts: [sprites],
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
