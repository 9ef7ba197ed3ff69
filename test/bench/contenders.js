// Runs in the benchmark's page. Each contender loads its library, and gives `feed`, which is called
// for every point of the pointer's path that should get a particle, and `census`.

const nextFrame = () => new Promise(requestAnimationFrame)

function load(src) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  )
}

/** The number and mean radius of what a library draws in one frame, seen from the canvas. */
async function canvasCensus() {
  const { prototype } = CanvasRenderingContext2D
  const { arc, drawImage } = prototype
  const radii = []
  let images = 0
  await nextFrame()
  prototype.arc = function (...args) {
    const { a, b } = this.getTransform()
    radii.push((args[2] * Math.hypot(a, b) * this.canvas.clientWidth) / this.canvas.width)
    arc.apply(this, args)
  }
  prototype.drawImage = function (...args) {
    images++
    drawImage.apply(this, args)
  }
  await nextFrame()
  Object.assign(prototype, { arc, drawImage })
  return {
    count: radii.length + images,
    radius: radii.reduce((sum, radius) => sum + radius, 0) / radii.length,
  }
}

const SNOW = {
  shape: { text: '❄️', font: 'serif' },
  size: 12,
  lifespan: [1.33, 2.32],
  speed: [60, 120],
  angle: [160, 200],
  spin: -120,
  strokeColor: 'none',
}

// A bubble dies when it has grown by 4 px; the speed is in hundredths of a pixel per 1/60 s.
const TS_BUBBLES = {
  number: { value: 0 },
  size: {
    value: { min: 0.8, max: 4.8 },
    animation: { enable: true, speed: { min: 3.1, max: 6.1 }, sync: true, startValue: 'min', destroy: 'max' },
  },
  paint: {
    fill: { enable: true, color: { value: '#e6f1f7' } },
    stroke: { width: 1, color: { value: '#3a92c5' } },
  },
  move: { enable: true, direction: 'top', speed: { min: 0.8, max: 2.8 }, outModes: 'none' },
}

// Plainer than ours, which also meanders and parts for the pointer.
const TS_SNOW = {
  size: { value: { min: 1.6, max: 4 } },
  paint: { fill: { enable: true, color: { value: '#8cb4e6' }, opacity: { min: 0.7, max: 1 } } },
  move: { enable: true, direction: 'bottom', speed: { min: 1, max: 3.5 }, outModes: 'out' },
}

const cards = () => [...document.querySelectorAll('.card')]

function censusOf(radii) {
  return { count: radii.length, radius: radii.reduce((sum, radius) => sum + radius, 0) / radii.length }
}

const RAIN = { size: 1.5, stretch: 0.2, glow: 0.5, speed: [700, 1000], angle: 180, gravity: 0, trail: false }

/** `snowfall` counts its flakes by the million px². */
const snowDensity = (live) => (live * 1e6) / innerWidth / innerHeight

/** `/mini` has no `emit`, so it only runs where the pointer or a burst makes every particle. */
async function mini({ kind, live, pathSpeed }) {
  const { play, burst, presets } = await import('/bundles/mini.js')
  if (kind === 'confetti')
    return { burst: (x, y) => burst({ x, y }, { preset: presets.confetti, burst: 60 }) }
  const options = {
    bubbles: () => ({ spacing: pathSpeed / 60 }),
    snow: () => ({ preset: presets.snowfall({ density: snowDensity(live) }) }),
    stardust: () => ({ preset: presets.stardust, maxParticles: live }),
    move: () => ({}),
  }
  play(options[kind]())
  return { longestFrame: 0.1 }
}

/** This library, as built into `folder`. */
async function bubbleEffect(folder, { kind, live, pathSpeed, preset }, extra) {
  const isPlain = ['bubbles', 'emit', 'cards', 'move'].includes(kind)
  await load(`${folder}/bubble-effect${isPlain ? '' : '.full'}.min.js`)
  // The pointer's own trail gives 60 particles a second, and `emit` adds the rest.
  const fed = { spacing: pathSpeed / 60, maxParticles: 30000 }
  const optionLists = {
    bubbles: () => [fed],
    glyphs: () => [{ ...fed, ...SNOW, life: BubbleEffect.actions.scaleTo(1, 0) }],
    confetti: () => [{ ...fed, preset: 'confetti' }],
    snow: () => [{ preset: BubbleEffect.presets.snowfall({ density: snowDensity(live) }) }],
    rain: () => [{ ...RAIN, maxParticles: 3000, behavior: BubbleEffect.behaviors.shower({ density: 900 }) }],
    emit: () => [{ trail: false, maxParticles: 50000 }],
    preset: () => [{ preset }],
    stardust: () => [{ preset: 'stardust', maxParticles: live }],
    cards: () => cards().map((element) => ({ element })),
    move: () => [{}],
  }
  const effects = optionLists[kind]().map((options) => new BubbleEffect({ ...options, ...extra }))
  const [effect] = effects
  return {
    longestFrame: 0.1,
    fromPointer: 60,
    feed: (x, y) => effect.emit(x, y),
    isEmpty: () => !effect.count,
    feedCard: (index, x, y) => effects[index].emit(x, y),
    burst: (x, y) => effect.emit(x, y, 60),
    census: () =>
      censusOf(
        effects.flatMap(({ particles }) => [...particles].map(({ size, scale }) => (size * scale) / 2)),
      ),
  }
}

export const contenders = {
  page: async () => ({}),
  ours: (workload) => bubbleEffect('/dist', workload),
  full: (workload) => bubbleEffect('/dist', workload, { quality: 'full' }),
  mini,
  before: (workload) => bubbleEffect('/before', workload),

  async 'cursor-effects'({ kind }) {
    await load('/node_modules/cursor-effects/dist/browser.js')
    const Effect = window.cursoreffects[kind === 'glyphs' ? 'snowflakeCursor' : 'bubbleCursor']
    for (const element of kind === 'cards' ? cards() : [undefined]) new Effect({ element })
    // It makes one particle of each `mousemove`, and those are sent to every contender alike.
    return { countsFrames: true, census: canvasCensus }
  },

  async tsParticles({ kind, live }) {
    await load('/node_modules/@tsparticles/basic/tsparticles.basic.bundle.min.js')
    await window.loadBasic(window.tsParticles)
    const particles = kind === 'snow' ? { ...TS_SNOW, number: { value: live } } : TS_BUBBLES
    const container = await window.tsParticles.load({
      options: { fullScreen: { enable: true, zIndex: 9 }, pauseOnBlur: false, particles },
    })
    return {
      feed: (x, y) => container.particles.addParticle({ x: x * devicePixelRatio, y: y * devicePixelRatio }),
      census: () =>
        censusOf(container.particles.filter(() => true).map((one) => one.getRadius() / devicePixelRatio)),
    }
  },

  async 'react-snowfall'({ live }) {
    const { Snowfall, createElement, createRoot } = await import('/bundles/react-snowfall.js')
    const style = { position: 'fixed', width: '100vw', height: '100vh' }
    const root = createRoot(document.body.appendChild(document.createElement('div')))
    root.render(createElement(Snowfall, { snowflakeCount: live, style }))
    return { census: canvasCensus }
  },

  async 'canvas-confetti'() {
    await load('/node_modules/canvas-confetti/dist/confetti.browser.js')
    // 210 ticks are the mean lifespan of ours. It draws in a worker, out of a census's sight.
    return {
      burst: (x, y) =>
        window.confetti({
          particleCount: 60,
          ticks: 210,
          origin: { x: x / innerWidth, y: y / innerHeight },
        }),
    }
  },
}
