/* global burst, DISC, inkIn, mini, mouse, particles, pictures, pools, presets, secondsOf, step */
import { describe, expect, it } from 'vitest'
import * as allPresets from '../../src/presets/index'
import { openWithEntries } from './both-entries-page.js'
import { inChromium } from './harness.js'

/** Sand has no look but that of the elements that it scatters. */
const NAMES = Object.keys(allPresets).filter((name) => name !== 'sand')

/** Runs both entries at once under one pointer. Gives the ink of one, and the pixels in which they differ. */
async function compare(names, isBurst) {
  const options = { preset: names.map((name) => presets[name]), seed: 7, quality: 'full' }
  // The main entry has this part, whose edges differ a little from those of the canvas's calls.
  const light = { ...options, parts: [mini.pixels] }
  const ending = new AbortController()
  const pair = []
  if (isBurst)
    for (const throwAt of [burst, mini.burst]) {
      const own = new AbortController()
      throwAt({ x: 400, y: 400 }, { ...(throwAt === burst ? options : light), signal: own.signal })
      step(12)
      pair.push(...pictures())
      own.abort()
    }
  else {
    const effect = new BubbleEffect(options)
    ending.signal.addEventListener('abort', mini.play(light))
    for (let frame = 0; frame < 14; frame++) {
      mouse('pointermove', 100 + 25 * frame, 450 - 9 * frame)
      if (frame === 3) for (const type of ['pointerdown', 'pointerup']) mouse(type, 175, 423)
      step(1)
    }
    pair.push(...pictures())
    effect.destroy()
    ending.abort()
  }
  let different = 0
  for (let index = 3; index < pair[0].length; index += 4) {
    const gap = (at) => Math.abs(pair[0][at] * pair[0][index] - pair[1][at] * pair[1][index]) / 255
    different +=
      Math.max(Math.abs(pair[0][index] - pair[1][index]), gap(index - 1), gap(index - 2), gap(index - 3)) > 24
  }
  return { hasInk: inkIn(pair[0]).count > 50, different, logs: window.logs.splice(0) }
}

inChromium((tab) => {
  describe('paints what the main entry does, for the same seed:', () => {
    const SAME = { hasInk: true, different: 0, logs: [] }
    let opening
    const open = () => (opening ??= openWithEntries(tab))

    it.each([[[]], ...NAMES.map((name) => [[name]]), [['snowfall', 'fairyDust', 'ring']]])(
      'play of %j',
      async (names) => {
        await open()
        expect(await tab.run(compare, names, false)).toEqual(SAME)
      },
    )

    it.each([
      [[]],
      [['confetti']],
      [['cannons']],
      [['confettiRain']],
      [['coins']],
      [['fireworks', 'hearts']],
    ])('burst of %j', async (names) => {
      await open()
      expect(await tab.run(compare, names, true)).toEqual(SAME)
    })
  })

  it('leaves nothing behind when any preset is stopped', async () => {
    await openWithEntries(
      tab,
      '<h1 data-bubbles-sand style="font-size:90px;margin:0">Sand</h1><button>Buy</button>',
    )
    const session = await tab.page.createCDPSession()
    async function listeners() {
      const types = []
      for (const expression of ['window', 'document']) {
        const { objectId } = (await session.send('Runtime.evaluate', { expression })).result
        types.push(
          ...(await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(
            ({ type }) => type,
          ),
        )
      }
      return types
    }
    const before = await listeners()
    const untidy = await tab.run(() => {
      const describePage = () =>
        `${[document.documentElement.outerHTML, document.adoptedStyleSheets.length, document.getAnimations().length]}`
      const page = describePage()
      return Object.keys(presets).filter((name) => {
        const stop = mini.play({ preset: presets[name] })
        for (const x of [20, 60, 100]) step(1, mouse('pointermove', x, 50))
        stop()
        stop()
        mouse('pointermove', 200, 50)
        return describePage() !== page || step(0) > 0
      })
    })
    expect([untidy, await listeners(), await tab.logs()]).toEqual([[], before, []])
  })

  it('draws looks of your own with their parts', async () => {
    await openWithEntries(tab)
    const inks = await tab.run(() => {
      const { sprites, ownBehaviors } = mini
      const draw = (context, size) => context.fillRect(-size / 2, -size / 2, size, size)
      const behavior =
        ({ line }) =>
        () =>
          line({ x: 0, y: 300.5 }, { x: 500, y: 300.5 }, 1)
      const looks = {
        circle: {},
        path: { shape: { path: 'M0 0H9V9H0Z' } },
        text: { shape: { text: '-' }, parts: [sprites] },
        drawn: { shape: { draw }, parts: [sprites] },
        glow: { glow: 1, parts: [sprites] },
        behavior: { behavior, trail: false, parts: [ownBehaviors] },
      }
      const inkOf = (look) => {
        const stop = mini.play({ ...DISC, ...look })
        mouse('pointermove', 200, 200)
        step(4)
        const { count } = inkIn(pictures()[0])
        stop()
        return count
      }
      return Object.fromEntries(Object.entries(looks).map(([name, look]) => [name, inkOf(look)]))
    })
    expect(inks).toMatchObject({ path: 400, behavior: 500 })
    expect([
      inks.text > 0,
      inks.text < inks.circle / 3,
      inks.drawn >= 400,
      inks.glow > 2 * inks.circle,
    ]).toEqual([true, true, true, true])
    expect(await tab.logs()).toEqual([])
  })

  it('ends a burst by its signal, and an effect by its duration', async () => {
    await openWithEntries(tab)
    const facts = await tab.run(async () => {
      const ending = new AbortController()
      const thrown = mini.burst({ x: 99, y: 99 }, { ...DISC, signal: ending.signal })
      step(2)
      const shown = pictures().length
      ending.abort()
      const aborted = [shown, await secondsOf(thrown), pictures().length]
      mini.play({ duration: 1, lifespan: 0.2 })
      const counts = [15, 30].map((frames) => {
        while (frames--) step(1, mouse('pointermove', frames * 20, 200))
        return particles().length > 0
      })
      return [aborted, counts, step(1), pictures().length]
    })
    expect(facts).toEqual([[1, 0, 0], [true, false], 0, 0])
  })

  it('never hangs on a wrong value, nor stops another effect', async () => {
    await openWithEntries(tab)
    const stuck = await tab.run(async () => {
      const NAMES =
        'spacing burst maxParticles duration lifespan size speed drag glow stretch scatter colors shape life behavior preset parts seed ignore'
      const loop = []
      loop.push(loop, loop)
      const failed = []
      for (const name of NAMES.split(' '))
        for (const value of [0, -1, NaN, Infinity, 1e-12, 'many', [], loop]) {
          const ending = new AbortController()
          const options = { [name]: value, ...(name === 'burst' && { size: 0 }) }
          // A throw is a fair answer.
          const attempt = (work) => {
            try {
              work()
            } catch {
              return
            }
          }
          attempt(() => ending.signal.addEventListener('abort', mini.play(options)))
          attempt(() => mini.burst({ x: 9, y: 9 }, { ...options, signal: ending.signal }))
          const other = mini.burst({ x: 9, y: 9 }, { burst: 1, lifespan: 0.05 })
          for (const x of [10, 200]) attempt(() => step(1, mouse('pointermove', x, 50)))
          if ((await secondsOf(other, 0.3).catch(() => 1)) >= 0.3) failed.push(`${name}: ${value}`)
          ending.abort()
          BubbleEffect.destroyAll()
          pools.clear()
        }
      return failed
    })
    expect(stuck).toEqual([])
  })
})
