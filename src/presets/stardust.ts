import { defineAction, type Action, type Pose } from '../actions/action'
import { swirl } from '../behaviors/index'
import type { Particle } from '../particles/particle'
import { pixels } from '../parts/pixels'
import { sprites } from '../parts/sprites'
import type { BehaviorContext } from '../simulation/behavior'
import { definePreset } from './define'
import { fading } from './fading'
import { atBirth, chance, push } from './per-particle'

/** Most motes are fine dust, and a few are stars. Those of a click or a burst, born at rest, open into a galaxy. */
function shapeMote(mote: Particle, { options }: BehaviorContext): void {
  const [least, most] = options.size
  mote.size = least + (most - least) * mote.seed ** 5
  const out = chance(mote, 1)
  if (mote.vx || mote.vy) {
    mote.color += chance(mote, 3) * 0.4
    // A caller's own speed is left as it is.
    if (!options.speed[1]) push(mote, chance(mote, 2) * 2 * Math.PI, out ** 3 * 75, options.drag)
    return
  }
  const arm = chance(mote, 2) < 0.5 ? 0 : Math.PI
  const stray = (2 * chance(mote, 3) - 1) ** 3
  push(mote, arm - out * 6 + stray * (1.6 - out), out * 330, options.drag)
  mote.color += out * 2.5
}

/** A life that shrinks ever faster, and fades at its end. */
function dwindling(): Action<Pose> {
  const fade = fading(0, 0.35)
  const start: Action<Pose>['start'] = (pose) => {
    const step = fade.start(pose)
    return (seconds) => {
      step(seconds)
      pose.scale = 1 - 0.3 * seconds ** 2
    }
  }
  return defineAction(1, start, undefined, [dwindling])
}

/** Thousands of motes that curl in the pointer's wake, while their hue drifts. */
export const stardust = /* @__PURE__ */ definePreset({}, () => ({
  colors: ['#14a9f5', '#8a4dff', '#f5309b', '#ff8a14', '#12bf96'],
  colorMode: 'drift',
  strokeColor: 'none',
  glow: 0.3,
  parts: [sprites, pixels],
  size: [1.1, 3.3],
  lifespan: [1.5, 3.3],
  speed: 0,
  inherit: 0.02,
  scatter: 8,
  gravity: 0,
  drag: 3,
  wobble: 0,
  spacing: 0.14,
  burst: 1200,
  maxParticles: 16000,
  life: dwindling(),
  behavior: [atBirth('stardust', shapeMote), swirl()],
}))
