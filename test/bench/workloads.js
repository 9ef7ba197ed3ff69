// `kind` picks the effect and what feeds it, `live` is the number of particles to hold, and `area` that of the sweep.
// With `mini`, `/mini` runs too. `bySecond` compares CPU a second, for contenders that paint at a rate of their own.
const sweep = { page: 'text', area: [800, 440], peers: ['cursor-effects'] }
const bubbles = { ...sweep, kind: 'bubbles', live: 90, peers: ['cursor-effects', 'tsParticles'] }
const accelerated = { ...sweep, kind: 'bubbles', accelerated: true }
// The preset as it comes. Its count goes by the pointer's speed, so `pace` slows the sweep to just keep the pool full.
const stardust = { ...sweep, kind: 'stardust', peers: [], mini: true }
// `warm` is the seconds that it gets to find its quality.
const laptop = { ...sweep, warm: 4, screen: [1440, 900], ratio: 2, bySecond: true, peers: [] }

export const WORKLOADS = {
  '90 live, 800×440': { ...bubbles, mini: true },
  '90 live, whole screen': { ...bubbles, area: [1900, 1060], mini: true },
  '90 live, 2× screen': { ...bubbles, ratio: 2, mini: true },
  '2,000 live': { ...bubbles, live: 2000 },
  // At this rate tsParticles falls to a frame a second and piles up particles, so there is no like to compare.
  '20,000 live': { ...bubbles, live: 20000, peers: ['cursor-effects'] },
  '20,000 through emit': { ...sweep, kind: 'emit', perFrame: 220 },
  '110 rotating glyphs': { ...sweep, kind: 'glyphs', live: 90 },
  'confetti, 120 a second': { ...sweep, kind: 'confetti', peers: ['canvas-confetti'], mini: true },
  'snowfall, 620 flakes': { ...sweep, kind: 'snow', live: 620, peers: ['tsParticles'], mini: true },
  'stardust, 8,000': { ...stardust, live: 8000, pace: 0.42 },
  'stardust, 8,000, wide sweep': { ...stardust, live: 8000, pace: 0.22, area: [1500, 800] },
  'stardust, 30,000': { ...stardust, live: 30000, pace: 1.5 },
  // Their overlays take 50 frames to get onto the page.
  '200 cards': { ...sweep, kind: 'cards', page: 'cards', warm: 7 },
  'a move over 5,000 rows': { ...sweep, kind: 'move', page: 'rows', mini: true },
  'accelerated, 90': { ...accelerated, live: 90, mini: true },
  'accelerated, 2,000': { ...accelerated, live: 2000 },
  'laptop: snowfall, 390 flakes': {
    ...laptop,
    kind: 'snow',
    live: 390,
    peers: ['react-snowfall'],
    mini: true,
  },
  'laptop: rain': { ...laptop, kind: 'rain' },
}

export const EVERY_PRESET = { ...laptop, kind: 'preset' }

export const QUICK_ROWS = ['laptop', 'drop-in', 'through emit', 'stardust, 30,000', 'first particle']
