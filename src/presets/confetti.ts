import type { Particle } from '../particles/particle'
import type { BehaviorContext } from '../simulation/behavior'
import { definePreset } from './define'
import { fading } from './fading'
import { flutter, paper, PAPER_SIZE } from './paper'
import { atBirth, chance, inFlight, isOwn } from './per-particle'

const ANGLE = [-34, 34] as const

/** A disc as wide as a strip is long would outweigh the rest. */
function trimDisc(piece: Particle, { options }: BehaviorContext): void {
  if (piece.shape === 'circle' && isOwn(options.size, PAPER_SIZE)) piece.size *= 2 / 3
}

/** Pixels from the top of the view. Thrown upwards from any nearer, most pieces would be out of sight for seconds. */
const LEAST_HEADROOM = 200

/** From a button in a page's header, the pieces shower down instead. */
function keepInView(piece: Particle, { area, options }: BehaviorContext): void {
  const launchY = piece.y - piece.vy * piece.age
  const isCramped = isOwn(options.angle, ANGLE) && launchY > area.top && launchY < area.top + LEAST_HEADROOM
  if (!isCramped || area.bottom - launchY < 2 * LEAST_HEADROOM || piece.vy > 0) return
  piece.vy *= 0.15 - 0.6 * chance(piece, 3)
  piece.y = launchY + piece.vy * piece.age
}

/** On a click or tap: strips, squares and discs of paper that shoot up, tumble and flutter down. */
export const confetti = /* @__PURE__ */ definePreset({}, () => ({
  ...paper('circle'),
  lifespan: [2.8, 4.2],
  speed: [600, 3000],
  angle: ANGLE,
  gravity: 620,
  drag: 4.6,
  burst: 100,
  life: fading(0, 0.3),
  behavior: [atBirth('discs', trimDisc), atBirth('headroom', keepInView), inFlight('flutter', flutter)],
}))
