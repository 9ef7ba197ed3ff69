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

export const contenders = {
  page: async () => ({}),

  async ours({ kind, pathSpeed }) {
    await load(kind === 'bubbles' ? '/dist/bubble-effect.min.js' : '/dist/bubble-effect.full.min.js')
    const options = {
      bubbles: () => ({}),
      glyphs: () => ({ ...SNOW, life: BubbleEffect.actions.scaleTo(1, 0) }),
      confetti: () => ({ preset: 'confetti' }),
    }[kind]()
    // The pointer's own trail gives 60 particles a second, hit tests and all. `emit` adds the rest.
    const effect = new BubbleEffect({ ...options, spacing: pathSpeed / 60, maxParticles: 30000 })
    return {
      fromPointer: 60,
      feed: (x, y) => effect.emit(x, y),
      burst: (x, y) => effect.emit(x, y, 60),
      census() {
        const radii = [...effect.particles].map(({ size, scale }) => (size * scale) / 2)
        return { count: radii.length, radius: radii.reduce((sum, radius) => sum + radius, 0) / radii.length }
      },
    }
  },

  async 'cursor-effects'({ kind }) {
    await load('/node_modules/cursor-effects/dist/browser.js')
    new window.cursoreffects[kind === 'glyphs' ? 'snowflakeCursor' : 'bubbleCursor']()
    // It makes one particle of each `mousemove`, and those are sent to every contender alike.
    return { countsFrames: true, census: canvasCensus }
  },

  async tsParticles() {
    await load('/node_modules/@tsparticles/basic/tsparticles.basic.bundle.min.js')
    await window.loadBasic(window.tsParticles)
    // A bubble dies when it has grown by 4 px; the speed is in hundredths of a pixel per 1/60 s.
    const size = {
      value: { min: 0.8, max: 4.8 },
      animation: {
        enable: true,
        speed: { min: 3.1, max: 6.1 },
        sync: true,
        startValue: 'min',
        destroy: 'max',
      },
    }
    const container = await window.tsParticles.load({
      options: {
        fullScreen: { enable: true, zIndex: 9 },
        pauseOnBlur: false,
        particles: {
          number: { value: 0 },
          size,
          paint: {
            fill: { enable: true, color: { value: '#e6f1f7' } },
            stroke: { width: 1, color: { value: '#3a92c5' } },
          },
          move: { enable: true, direction: 'top', speed: { min: 0.8, max: 2.8 }, outModes: 'none' },
        },
      },
    })
    return {
      feed: (x, y) => container.particles.addParticle({ x: x * devicePixelRatio, y: y * devicePixelRatio }),
      census() {
        const radii = container.particles
          .filter(() => true)
          .map((particle) => particle.getRadius() / devicePixelRatio)
        return { count: radii.length, radius: radii.reduce((sum, radius) => sum + radius, 0) / radii.length }
      },
    }
  },

  async 'canvas-confetti'() {
    await load('/node_modules/canvas-confetti/dist/confetti.browser.js')
    // 135 ticks are the mean lifespan of ours. It draws in a worker, out of a census's sight.
    return {
      burst: (x, y) =>
        window.confetti({
          particleCount: 60,
          ticks: 135,
          spread: 84,
          origin: { x: x / innerWidth, y: y / innerHeight },
        }),
    }
  },
}
