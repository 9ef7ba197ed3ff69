// The drop-in beside the real canvas-confetti: the same call covers the same ground, at the same times.
import { beforeAll, expect, it } from 'vitest'
import { openBoth } from './canvas-confetti-page.js'
import { inChromium } from './harness.js'

const CALLS = [
  {},
  { angle: 20 },
  { angle: -120, spread: 170 },
  { startVelocity: -8 },
  ...[0.97, 1, 1.03, 0.5, 0].map((decay) => ({ decay, startVelocity: 4 })),
  { gravity: -0.7, startVelocity: 3 },
  { drift: -3.5, gravity: 0 },
  { ticks: 30 },
  { origin: { x: 0.2 } },
  { scalar: 3 },
  { shapes: ['star'], scalar: 2 },
  { particleCount: 1.9 },
  { particleCount: 0.9 },
  { particleCount: -3 },
  { angle: '60', spread: '10', decay: '0.8', gravity: '2', drift: '1', ticks: '35', origin: { x: '0.3' } },
  { angle: null, spread: null, decay: null, gravity: null, ticks: null, origin: null, scalar: null },
]

/** Each is called in every frame, with the frame's number. */
const RECIPES = {
  realistic(fire, frame) {
    const layers = [
      [50, { spread: 26, startVelocity: 55 }],
      [40, { spread: 60 }],
      [70, { spread: 100, decay: 0.91, scalar: 0.8 }],
      [20, { spread: 120, startVelocity: 25, decay: 0.92, scalar: 1.2 }],
      [20, { spread: 120, startVelocity: 45 }],
    ]
    if (!frame)
      for (const [count, layer] of layers) fire({ ...layer, particleCount: count * 10, origin: { y: 0.9 } })
  },
  'side cannons'(fire) {
    for (const x of [0, 1]) fire({ particleCount: 6, angle: 60 + 60 * x, spread: 55, origin: { x } })
  },
  fireworks(fire, frame) {
    const origin = { x: frame % 2 ? 0.2 : 0.8, y: 0.3 }
    if (frame % 15 === 0)
      fire({ particleCount: 300 - frame / 7, startVelocity: 30, spread: 360, ticks: 60, zIndex: 0, origin })
  },
  stars(fire, frame) {
    const shared = { spread: 360, ticks: 50, gravity: 0, decay: 0.94, startVelocity: 15, colors: ['FFE400'] }
    if (frame < 18 && frame % 6 === 0) fire({ ...shared, particleCount: 120, scalar: 1.2, shapes: ['star'] })
  },
  snow(fire, frame) {
    for (let flake = frame * 32; flake < frame * 32 + 32; flake++) {
      const origin = { x: (flake * 0.618) % 1, y: ((flake * 0.755) % 1) - 0.2 }
      fire({
        particleCount: 1,
        startVelocity: 0,
        ticks: 300,
        origin,
        shapes: ['circle'],
        gravity: 0.5,
        drift: 0.3,
      })
    }
  },
  emoji(fire, frame) {
    const shared = { spread: 360, ticks: 60, gravity: 0, decay: 0.96, startVelocity: 8, scalar: 2 }
    if (!frame)
      fire({ ...shared, particleCount: 400, shapes: [fire.shapeFromText({ text: '🦄', scalar: 2 })] })
  },
  'a custom canvas'(fire, frame) {
    if (frame) return
    document.querySelector('canvas')?.remove()
    const canvas = document.body.appendChild(document.createElement('canvas'))
    canvas.style.cssText = 'width:500px;height:400px;margin:50px'
    fire.create(canvas, { resize: true })({
      particleCount: 600,
      spread: 70,
      startVelocity: 25,
      origin: { y: 1.1 },
    })
  },
}

inChromium((tab) => {
  beforeAll(() => openBoth(tab))

  /** The ink of one flat piece at some ticks, with chance held at one value. */
  const fly = (library, options, luck, fps = 60, ticks = [1, 4, 15, 29, 40]) =>
    tab.run(
      (library, options, luck, fps, ticks) => {
        Math.random = () => luck
        window[library]({ particleCount: 1, flat: true, shapes: ['circle'], startVelocity: 20, ...options })
        const inks = ticks.map((tick, index) => {
          // The first frame counts as one tick at any rate.
          if (index) window.step(((tick - ticks[index - 1]) * fps) / 60, fps)
          else window.step(tick)
          return window.ink()
        })
        window[library].reset()
        Math.random = window.chance
        return inks
      },
      library,
      options,
      luck,
      fps,
      ticks,
    )
  const near = (value, tolerance) =>
    expect.toSatisfy((other) => Math.abs(other - value) <= tolerance, `${value}`)
  const like = ({ amount, x, y, width, alpha }) =>
    amount ? { x: near(x, 1), y: near(y, 1), width: near(width, 2), alpha: near(alpha, 0.04) } : { amount: 0 }

  it.each(CALLS)('flies as canvas-confetti does with %j', async (options) => {
    for (const luck of [0.02, 0.9])
      expect(await fly('confetti', options, luck)).toMatchObject((await fly('peer', options, luck)).map(like))
  })

  it('ends where canvas-confetti does with a negative decay', async () => {
    const [theirs] = await fly('peer', { decay: -0.5 }, 0.9, 60, [20])
    expect(await fly('confetti', { decay: -0.5 }, 0.9, 60, [20])).toMatchObject([like(theirs)])
  })

  it.each([30, 90, 240])('flies the same at %i frames a second', async (fps) => {
    const theirs = await fly('peer', { drift: 1 }, 0.9, 60, [1, 19, 37])
    expect(theirs.every(({ amount }) => amount)).toBe(true)
    expect(await fly('confetti', { drift: 1 }, 0.9, fps, [1, 19, 37])).toMatchObject(theirs.map(like))
  })

  it.each(['square', 'circle', 'star', 'path', 'text'])(
    'has the ink of canvas-confetti for a %s',
    async (kind) => {
      const [theirs, ours] = await tab.run(
        (kind) =>
          [window.peer, window.confetti].map((fire) => {
            const made = {
              path: () => fire.shapeFromPath('M0 0h40v40z'),
              text: () => fire.shapeFromText({ text: '🦄', scalar: 2 }),
            }
            const call = { particleCount: 200, spread: 360, startVelocity: 18, gravity: 0, ticks: 100 }
            fire({ ...call, scalar: kind === 'text' ? 2 : 1, shapes: [made[kind]?.() ?? kind] })
            let amount = 0
            for (let sample = 0; sample < 9; sample++) {
              window.step(7)
              amount += window.ink().amount
            }
            fire.reset()
            return amount
          }),
        kind,
      )
      expect(ours / theirs).toEqual(near(1, 0.1))
    },
  )

  it.each([
    'M0 10 L5 0 L10 10z',
    'M3 3h18v18H3z',
    'M12 21C-6 9 6-3 12 6 18-3 30 9 12 21z',
    'M-20-20h50v70h-50z',
    'M700 200l600 91-300 300z',
    'M5 5h9v9H5zM41.5 60.5h3v3h-3z',
  ])("gives canvas-confetti's matrix for the path %s", async (path) => {
    const [theirs, ours] = await tab.run(
      (path) => [window.peer, window.confetti].map((fire) => fire.shapeFromPath(path)),
      path,
    )
    expect(ours).toEqual(theirs)
  })

  it.each(Object.keys(RECIPES))('covers the same ground with the recipe for %s', async (name) => {
    const [theirs, ours] = await tab.run((source) => {
      const [recipe] = Object.values(new Function(`return {${source}}`)())
      return [window.peer, window.confetti].map((fire) => {
        const inks = []
        for (let frame = 0; frame < 45; frame++) {
          recipe(fire, frame)
          window.step(1)
          if (frame === 25 || frame === 44) inks.push(window.ink())
        }
        while (window.step(1, 1));
        return inks
      })
    }, `${RECIPES[name]}`)
    expect(ours).toMatchObject(
      theirs.map(({ amount, x, y, spreadX, spreadY }) => ({
        amount: near(amount, amount * 0.2),
        x: near(x, 25),
        y: near(y, 25),
        spreadX: near(spreadX, 15),
        spreadY: near(spreadY, 15),
      })),
    )
  })
})
