// What each way in may weigh. A budget is an alarm for an accident, such as a light entry that pulls in the controller.

/**
 * In bytes gzipped. A row names a file of `dist/`, or gives the `imports` of an app by their entry.
 * `mini/*.js` is every mini script that has no row of its own.
 */
export const BUDGETS = [
  { bytes: 45_000, imports: { '': 'BubbleEffect' } },
  { bytes: 47_500, imports: { '/react': 'Bubbles' } },
  { bytes: 19_000, imports: { '/mini': 'play' } },
  { bytes: 21_200, imports: { '/mini': 'burst', '/presets': 'confetti' } },
  { bytes: 24_000, imports: { '/mini': 'play', '/presets': 'snowfall' } },
  { bytes: 31_000, imports: { '/dust': 'dissolve' } },
  { bytes: 39_700, imports: { '/dust': 'autoDust' } },
  { bytes: 39_900, imports: { '/react': 'useDust' } },
  { bytes: 39_900, imports: { '/vue': 'vDust' } },
  { bytes: 8_650, imports: { '/canvas-confetti': 'default' } },
  { bytes: 8_650, file: 'canvas-confetti.min.js' },
  { bytes: 52_800, file: 'bubble-effect.min.js' },
  { bytes: 49_500, file: 'cursor-effects.min.js' },
  { bytes: 114_500, file: 'bubble-effect.full.min.js' },
  { bytes: 23_500, file: 'mini/bubbles.js' },
  // These two are pasted into Ghost's field for code, which takes 65,535 characters.
  { bytes: 28_200, file: 'mini/snowfall.js', characters: 65_000 },
  { bytes: 28_000, file: 'mini/confetti.js', characters: 65_000 },
  { bytes: 47_800, file: 'mini/sand.js' },
  { bytes: 35_000, file: 'mini/*.js' },
]
