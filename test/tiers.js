// How much of the suite a run takes. scripts/test.mjs sets these variables from its flags.
import { BROWSERS } from './browser/drivers/find.js'

export const isFullRun = process.env.TEST_ALL === '1'

const named = process.env.TEST_ENGINES?.toLowerCase().match(/\w+/g)
const unknown = named?.find((name) => !Object.hasOwn(BROWSERS, name))
if (unknown) throw new Error(`No engine is called ${unknown}; there are ${Object.keys(BROWSERS).join(', ')}.`)

export const areEnginesNamed = !!named

export const engines = named ?? (isFullRun ? Object.keys(BROWSERS) : ['chromium'])

/** The browser suites that a bare `npm test` leaves to the full run. */
export const SLOW_SUITES = [
  'arcade',
  'auto-dust',
  'blended-followers',
  'canvas-confetti-flight',
  'cursor-effects',
  'dust-likeness',
  'hydration*',
  'limits',
  'page-faults',
  'painting',
  'playground-*',
  'recipes',
  'routers',
  'touching-weather',
]
