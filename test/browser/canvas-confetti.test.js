// What programs lean on in canvas-confetti, and what the drop-in does better.
import { build } from 'esbuild'
import { afterEach, expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { openBoth } from './canvas-confetti-page.js'
import { exampleUnder } from './examples.js'
import { inBrowsers, inChromium } from './harness.js'

const DIALOG = '<dialog style="width:400px;height:300px;background:#fff"><button>OK</button></dialog>'

/** The ink of a still piece for each of these options. */
const inksOf = (tab, list) =>
  tab.run(
    (list) =>
      list.map((options) => {
        window.confetti({ ...window.STILL, ...options })
        window.step(1)
        const ink = window.ink()
        window.confetti.reset()
        return ink
      }),
    list,
  )

inBrowsers(
  (tab) => {
    afterEach(async () => expect(await tab.logs()).toEqual([]))

    it('is sharp, in the colour of the theme, and above a dialog that opens later', async () => {
      await openBoth(tab, `<body style="--brand:#f0f">${DIALOG}`)
      await tab.run(() => {
        window.confetti({ ...window.STILL, colors: ['var(--brand)'], shapes: ['square'], scalar: 2 })
        window.step(1)
        document.querySelector('dialog').showModal()
      })
      await tab.frames()
      const ratio = await tab.run(() => {
        window.step(1)
        const canvas = document.querySelector('canvas')
        return canvas.width / canvas.getBoundingClientRect().width
      })
      expect(ratio).toBeCloseTo(2)
      const { left, right } = await tab.ink()
      expect(right - left).toBeCloseTo(19.5, 0)
    })

    it('draws own shapes at the size that their matrix gives', async () => {
      await openBoth(tab)
      const inks = await tab.run(async () => {
        const { confetti } = window
        const image = new OffscreenCanvas(40, 40)
        image.getContext('2d').fillRect(0, 0, 40, 40)
        const path = 'M-300 2000h200v200h-200z'
        const matrix = [0.25, 0, 0, 0.25, -5, -5]
        const shapes = [
          JSON.parse(JSON.stringify(confetti.shapeFromPath(path))),
          confetti.shapeFromPath({ path: 'M0 0h40v40H0z', matrix: new DOMMatrix(matrix) }),
          { type: 'path', path: 'M0 0h40v40H0z', matrix },
          { type: 'path', path },
          { type: 'bitmap', bitmap: await createImageBitmap(image), matrix },
          { type: 'bitmap', bitmap: image, matrix },
        ]
        return shapes.map((shape) => {
          confetti({ ...window.STILL, shapes: [shape], scalar: 12 })
          window.step(1)
          const { amount, x, y } = window.ink()
          confetti.reset()
          return [Math.sqrt(amount), x - innerWidth / 2, y - innerHeight / 2].map(
            (value) => Math.abs(value) > 1 && Math.round(value),
          )
        })
      })
      expect(inks).toEqual(Array(6).fill([120, false, false]))
    })

    it('keeps a text whole, in its colour, with the pixels of the screen', async () => {
      await openBoth(tab)
      const { ink, pixels } = await tab.run(() => {
        const shape = window.confetti.shapeFromText({ text: '+10', scalar: 4, color: 'blue' })
        window.confetti({ ...window.STILL, shapes: [shape], scalar: 4 })
        window.step(1)
        return { ink: window.ink(), pixels: shape.bitmap.width }
      })
      expect(ink.colors).toEqual(['001'])
      expect(ink.width).toBeGreaterThan(55)
      expect(pixels / ink.width).toBeCloseTo(2, 0)
    })

    it("never changes the size on the page of a program's own canvas", async () => {
      const styles = [
        'width:400px;height:200px',
        '',
        'width:400px',
        'max-width:100%',
        'width:400px;height:200px',
      ]
      await openBoth(
        tab,
        styles.map((css) => `<canvas style="position:fixed;top:0;left:0;${css}"></canvas>`).join(''),
      )
      const found = await tab.run(() =>
        [...document.querySelectorAll('canvas')].map((canvas, index) => {
          const fire = window.confetti.create(canvas, { resize: index < 4 })
          fire({ ...window.STILL, shapes: ['square'] })
          window.step(3)
          const { x, amount } = window.ink(canvas)
          const during = [
            canvas.clientWidth,
            canvas.clientHeight,
            canvas.width,
            Math.round(x),
            Math.round(amount),
          ]
          fire.reset()
          return [...during, canvas.width, window.ink(canvas).amount]
        }),
      )
      expect(found).toEqual([
        [400, 200, 800, 200, 100, 400, 0],
        [300, 150, 300, 150, 100, 300, 0],
        [400, 200, 800, 200, 100, 400, 0],
        [300, 150, 300, 150, 100, 300, 0],
        [400, 200, 300, 200, 178, 300, 0],
      ])
    })
  },
  { ratio: 2 },
)

inChromium((tab) => {
  afterEach(async () => expect(await tab.logs()).toEqual([]))

  it('deals colours in turn, and takes any that CSS does', async () => {
    await openBoth(tab, '<body style="color:#0ff">')
    const lists = [
      ['F00'],
      [' #00ff00 '],
      ['Blue'],
      ['hsl(60 100% 50%)'],
      ['currentColor'],
      ['nonsense', 'red'],
      'red',
    ]
    const inks = await inksOf(tab, [
      ...lists.map((colors) => ({ colors })),
      { colors: ['f00', '00f'], particleCount: 2, startVelocity: 100, spread: 360 },
    ])
    expect(inks.map(({ colors }) => `${colors}`)).toEqual([
      '100',
      '010',
      '001',
      '110',
      '011',
      '100',
      '100',
      '001,100',
    ])
  })

  it('stays under a dialog with a z-index, and out of print', async () => {
    await openBoth(tab, DIALOG)
    await tab.run(() => (window.confetti({ ...window.STILL, zIndex: '2000' }), window.step(1)))
    await tab.expectInkAt(400, 300)
    await tab.page.emulateMediaType('print')
    expect((await tab.ink()).count).toBe(0)
    await tab.page.emulateMediaType()
    await tab.run(() => (document.querySelector('dialog').showModal(), window.step(1)))
    expect((await tab.ink()).count).toBe(0)
  })

  it('resolves when the last piece has gone or at a reset, and leaves nothing behind', async () => {
    await openBoth(tab, 'Hi')
    const log = await tab.run(async () => {
      const { confetti, step } = window
      const before = document.documentElement.outerHTML
      const log = []
      const note = (name) => (value) => log.push(`${name} ${value}`)
      confetti({ ticks: 10 }).then(note('short'))
      confetti({ ticks: 30 }).then(note('long'))
      log.push(await step(28), await step(3))
      confetti({ ticks: Infinity }).then(note('endless'))
      log.push(await step(600, 10))
      await confetti.reset()
      return [...log, step(0), document.documentElement.outerHTML === before]
    })
    expect(log).toEqual(['short undefined', 'long undefined', 1, 0, 1, 'endless undefined', 0, true])
  })

  it('makes a canvas for an instance that has none, and shares one between instances', async () => {
    await openBoth(tab, '<canvas></canvas>')
    const found = await tab.run(() => {
      const { confetti, STILL, step } = window
      const canvas = document.querySelector('canvas')
      const instances = [
        confetti.create(),
        confetti.create(null, { resize: true }),
        confetti.create({ current: null }),
      ]
      for (const fire of instances) fire(STILL)
      instances[0].reset()
      for (const x of [0.2, 0.8]) confetti.create(canvas)({ ...STILL, shapes: ['square'], origin: { x } })
      step(2)
      return [
        document.querySelectorAll('bubble-effect-overlay canvas').length,
        Math.round(window.ink(canvas).amount),
      ]
    })
    expect(found).toEqual([2, 200])
  })

  it('goes on after the body is swapped', async () => {
    await openBoth(tab, 'Hi')
    await tab.run(() => {
      window.confetti(window.STILL)
      window.step(1)
    })
    await tab.frames()
    await tab.run(() => void (document.body = document.createElement('body')))
    await tab.frames()
    await tab.run(() => window.step(2))
    await tab.expectInkAt(400, 300)
  })

  it('shows nothing under reduced motion, unless the program says false and nowhere true', async () => {
    await openBoth(tab)
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    const playing = await tab.run(async () => {
      const playing = []
      for (const inCreate of [undefined, true, false])
        for (const inCall of [undefined, true, false]) {
          const fire = window.confetti.create(null, { disableForReducedMotion: inCreate })
          const ended = fire({ disableForReducedMotion: inCall })
          if (document.querySelector('canvas')) playing.push(`${inCreate} ${inCall}`)
          fire.reset()
          await ended
        }
      return playing
    })
    await tab.page.emulateMediaFeatures([])
    expect(playing).toEqual(['undefined false', 'false undefined', 'false false'])
  })

  it("ends when the visitor asks for less motion, or turns the library's switch off", async () => {
    await openBoth(tab, '<script src="/dist/bubble-effect.min.js"></script>')
    const canvases = () => tab.run(() => document.querySelectorAll('canvas').length)
    await tab.run(() => {
      const calls = [window.STILL, { ...window.STILL, disableForReducedMotion: false }]
      window.promises = calls.map((options) => window.confetti.create()(options))
    })
    await tab.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }])
    await expect.poll(canvases).toBe(1)
    await tab.page.emulateMediaFeatures([])
    await tab.run(async () => {
      BubbleEffect.enabled = false
      await Promise.all([...window.promises, window.confetti()])
    })
    expect(await canvases()).toBe(0)
  })

  /** In a tab that shows, time that passes within one task is the page being busy. */
  const hideTab = () => tab.run(() => void Object.defineProperty(document, 'hidden', { value: true }))

  it('ages each call from when it was made, where no frames came', async () => {
    await openBoth(tab)
    await hideTab()
    const heights = await tab.run(() => {
      const heights = []
      CanvasRenderingContext2D.prototype.fillRect = function () {
        heights.push(Math.round(this.getTransform().f))
      }
      const falling = { ...window.STILL, shapes: ['square'], gravity: 1, ticks: 100, origin: { y: 0 } }
      // Half a second apart, so that three are still alive.
      for (let call = 0; call < 120; call++) {
        window.confetti(falling)
        window.skip(500)
      }
      window.step(1)
      return heights
    })
    expect(heights).toEqual([273, 183, 93])
  })

  it('resolves when its time is over, though no frame ever comes', async () => {
    await openBoth(tab)
    await hideTab()
    await tab.run(() => Promise.all([window.confetti(), window.skip(4000)]))
    expect(await tab.run(() => document.querySelector('canvas'))).toBe(null)
  })

  it('takes CSS colours for a canvas that is offscreen, or not yet in the page', async () => {
    await openBoth(tab, '<body style="--brand:#0f0">')
    const pixels = await tab.run(() =>
      [new OffscreenCanvas(300, 150), document.createElement('canvas')].flatMap((canvas) =>
        ['red', 'var(--brand)'].map((color) => {
          const fire = window.confetti.create(canvas, { resize: true })
          fire({ ...window.STILL, colors: [color] })
          window.step(1)
          const { data } = canvas.getContext('2d').getImageData(150, 75, 1, 1)
          fire.reset()
          return `${data}`
        }),
      ),
    )
    expect(pixels).toEqual(['255,0,0,255', '0,255,0,255', '255,0,0,255', '0,255,0,255'])
  })

  it('leaves no trace of an earlier frame', async () => {
    await openBoth(tab)
    const amounts = await tab.run(() => {
      const { confetti } = window
      const shapes = [
        'square',
        'circle',
        'star',
        confetti.shapeFromText('wide text'),
        confetti.shapeFromPath('M0 0h90v20z'),
      ]
      return shapes.map((shape) => {
        confetti({ ...window.STILL, origin: { x: -1 } })
        confetti({ shapes: [shape], particleCount: 3, scalar: 5, startVelocity: 15, ticks: 40 })
        window.step(41)
        const { amount } = window.ink()
        confetti.reset()
        return amount
      })
    })
    expect(amounts).toEqual([0, 0, 0, 0, 0])
  })

  it('refuses no value', async () => {
    await openBoth(tab)
    const left = await tab.run(async () => {
      const { confetti, step } = window
      const closed = await createImageBitmap(new ImageData(4, 4))
      closed.close()
      const shapes = [
        { type: 'path', path: 'x', matrix: [1] },
        { type: 'bitmap', bitmap: closed },
        { bitmap: { width: 1, height: 1 } },
      ]
      const values = [
        NaN,
        Infinity,
        -Infinity,
        -1,
        0,
        '',
        'constructor',
        true,
        null,
        [],
        [null],
        Object.create(null),
        Symbol(),
        10n,
        step,
        ...shapes,
      ]
      const names =
        'particleCount angle spread startVelocity decay gravity drift flat ticks origin colors shapes scalar zIndex'
      for (const value of values) {
        const made = [
          value,
          { path: value, text: value },
          { path: 'M0 0h9v9', matrix: value, text: 'a', scalar: value, color: value, fontFamily: value },
        ]
        const calls = [
          value,
          { origin: { x: value, y: value } },
          { shapes: made.flatMap((data) => [confetti.shapeFromPath(data), confetti.shapeFromText(data)]) },
          ...names.split(' ').map((name) => ({ particleCount: 3, [name]: value })),
        ]
        for (const options of calls) {
          const fire = confetti.create(value, value)
          const ended = fire(options)
          step(2)
          fire.reset()
          await ended
        }
      }
      return document.querySelectorAll('bubble-effect-overlay, svg, i').length
    })
    expect(left).toBe(0)
    const [usual, nonsense] = await inksOf(tab, [
      { shapes: ['square'] },
      { shapes: ['blob'], scalar: 'big', origin: 7 },
    ])
    expect(nonsense).toEqual(usual)
  })

  it('holds 10,000 pieces, and draws few when each fills the screen', async () => {
    await openBoth(tab)
    const [small, huge] = await tab.run(() =>
      [1, 1e6].map((scalar) => {
        let fills = 0
        for (const name of ['fill', 'fillRect']) CanvasRenderingContext2D.prototype[name] = () => fills++
        for (let call = 0; call < 2; call++) window.confetti({ particleCount: 1e12, scalar })
        window.step(1)
        window.confetti.reset()
        return fills
      }),
    )
    expect(small).toBe(10000)
    expect(huge).toSatisfy((fills) => fills > 10 && fills < 50)
  })

  it("serves react-canvas-confetti through a bundler's alias", async () => {
    const contents = `
      import { createElement } from 'react'
      import { createRoot } from 'react-dom/client'
      import Fireworks from 'react-canvas-confetti/dist/presets/fireworks'
      const onInit = ({ conductor }) => (window.conductor = conductor)
      const decorateOptions = (options) => ({ ...options, colors: ['magenta'], origin: {} })
      createRoot(document.querySelector('main')).render(createElement(Fireworks, { onInit, decorateOptions }))`
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: projectRoot },
      absWorkingDir: projectRoot,
      alias: { 'canvas-confetti': 'bubble-effect/canvas-confetti' },
      bundle: true,
      minify: true,
      write: false,
    })
    tab.routes.set('/app.js', { body: outputFiles[0].text })
    await openBoth(tab, '<main></main><script src="/app.js"></script>')
    await expect.poll(() => tab.run(() => !!window.conductor)).toBe(true)
    // canvas-confetti itself cannot read a colour's name.
    expect(await tab.run(() => (window.conductor.shoot(), window.step(1), window.ink().colors))).toEqual([
      '101',
    ])
  })

  it("runs the manual's example under a strict CSP", async () => {
    const example = exampleUnder('docs/migrating.md', 'From canvas-confetti', 'ts')
    tab.routes.set('/example.js', {
      body: example.replace('bubble-effect/canvas-confetti', '/dist/canvas-confetti.js'),
    })
    await tab.open('<script type="module" src="/example.js"></script>', {
      script: '',
      headers: { 'content-security-policy': "default-src 'none'; script-src 'self'; img-src 'self'" },
    })
    await expect.poll(() => tab.run(() => document.querySelector('canvas')?.width)).toBe(800)
    // The refusal of the worker.
    expect(await tab.run(() => window.logs.splice(0))).toEqual(['worker-src'])
  })
})

inChromium(
  (tab) => {
    it('paints at 1× once its frames prove costly, and is sharp again the next time', async () => {
      await openBoth(tab)
      const ratios = await tab.run(async () => {
        const ratios = []
        for (const milliseconds of [1, 12, 1]) {
          window.confetti(window.STILL)
          for (let frame = 0; frame < 40; frame++) {
            window.step(1)
            window.skip(milliseconds)
            await new Promise((resolve) => setTimeout(resolve))
          }
          const canvas = document.querySelector('canvas')
          ratios.push(canvas.width / canvas.getBoundingClientRect().width)
          window.confetti.reset()
        }
        return ratios
      })
      expect(ratios).toEqual([2, 1, 2])
    })

    it.each([
      [0, { bright: 10, faint: 10 }],
      [1.5, { bright: 10, faint: 5 }],
    ])('with frames of %d ms, paints %j of ten', async (milliseconds, expected) => {
      await openBoth(tab)
      const counts = await tab.run(async (milliseconds) => {
        window.confetti({ ...window.STILL, ticks: 200, shapes: ['square'] })
        const paints = []
        let frame = 0
        document.querySelector('canvas').getContext('2d').fillRect = () => paints.push(frame)
        for (; frame < 175; frame++) {
          window.step(1)
          window.skip(milliseconds)
          await new Promise((resolve) => setTimeout(resolve))
        }
        const countFrom = (first) => paints.filter((each) => each >= first && each < first + 10).length
        return { bright: countFrom(100), faint: countFrom(165) }
      }, milliseconds)
      expect(counts).toEqual(expected)
    })
  },
  { ratio: 2 },
)
