import { shower } from '../behaviors/index'
import { definePreset } from './define'
import { fading } from './fading'
import { flutter, paper } from './paper'
import { inFlight } from './per-particle'
import { weather } from './weather'
import { gusts, WINDY_RULES, type WindySettings } from './wind'

/** Confetti that enters at the top of an empty area, and flutters down. */
export const confettiRain = /* @__PURE__ */ definePreset<WindySettings>(
  WINDY_RULES,
  ({ density = 380, wind }) =>
    weather({
      ...paper(),
      burstDuration: 4,
      lifespan: [9, 12],
      speed: [170, 340],
      angle: [170, 190],
      life: fading(0.02, 0.02),
      behavior: [...gusts(wind), shower({ density, filled: false }), inFlight('flutter', flutter)],
    }),
)
