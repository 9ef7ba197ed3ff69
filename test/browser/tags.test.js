import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { exampleUnder } from './examples.js'
import { FULL, inChromium, inTurns } from './harness.js'

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8')
const example = (heading) => exampleUnder('docs/script-tag.md', heading).replaceAll('/js/', '/dist/')
const tag = (attributes, query = '') =>
  `<script src="/dist/bubble-effect.min.js${query}" ${attributes}></script>`
const CARD = '<div class="card" style="height:100px">Card</div>'

/** What one new particle of each effect is like. */
const samples = () =>
  BubbleEffect.instances.map((effect) => {
    effect.emit(50, 50)
    const { size, lifespan } = [...effect.particles].pop()
    return { size, lifespan }
  })

inTurns((tab) => {
  const counts = () => tab.run(() => BubbleEffect.instances.map(({ count }) => count))

  it('gives each layer its own settings', async () => {
    await tab.open('', { script: example('Layers and preset settings') })
    await tab.move(300, 220)
    // Six stripes of 40 links, and two letters.
    await expect.poll(counts).toEqual([6 * 40 + 2])
    expect(await tab.logs()).toEqual([])
  })

  it('gives a trail and a click burst on one canvas', async () => {
    await tab.open('', {
      script: FULL.replace('>', ' data-preset="fairy dust, confetti" data-lifespan="30">'),
    })
    await tab.move(250, 220)
    await tab.move(300, 220)
    await expect.poll(async () => (await counts())[0]).toBeGreaterThan(1)
    const [trail] = await counts()
    await tab.click(300, 220)
    await expect.poll(async () => (await counts())[0]).toBeGreaterThan(trail + 30)
    const canvases = () =>
      [...document.querySelectorAll('bubble-effect-overlay')].map(
        ({ shadowRoot }) => shadowRoot.querySelectorAll('canvas').length,
      )
    await expect.poll(() => tab.run(canvases)).toEqual([1])
  })

  it('shows a ring in place of the cursor', async () => {
    await tab.open('<body style="margin:0;height:600px;background:#0f0">', {
      script: example('A ring for a cursor'),
    })
    await tab.move(299, 220)
    await tab.move(300, 220)
    await expect.poll(() => tab.run(() => getComputedStyle(document.body).cursor)).toBe('none')
    // WebKit's screenshots leave out blending.
    await tab.expectInkAt(300, 220, tab.name === 'webkit' ? [255, 255, 255] : undefined)
    expect(await tab.logs()).toEqual([])
  })

  it('keeps a narrow screen clear', async () => {
    tab.routes.set('/framed', { body: `<!doctype html>${example('Not on phones')}` })
    await tab.open('<iframe src="/framed" width="400"></iframe>', { script: '' })
    let x = 20
    const showsAfterMove = async () => {
      await tab.move((x = 220 - x), 60)
      await tab.frames(3)
      return tab.run(() => !!frames[0].document.querySelector('bubble-effect-overlay'))
    }
    expect([await showsAfterMove(), await showsAfterMove()]).toEqual([false, false])
    await tab.run(() => void (document.querySelector('iframe').width = 780))
    await expect.poll(showsAfterMove).toBe(true)
  })

  it('keeps an effect on every match of data-each, until they are destroyed', async () => {
    await tab.open(CARD + CARD, { script: example('An effect on every match') })
    const addCard = () => void document.body.append(document.querySelector('.card').cloneNode())
    await tab.run(addCard)
    await tab.move(300, 250)
    await tab.move(340, 250)
    await expect.poll(async () => (await counts()).map(Boolean)).toEqual([false, false, true])
    await tab.run(() => document.querySelector('.card').remove())
    expect(await counts()).toHaveLength(2)
    await tab.run(() => BubbleEffect.destroyAll())
    await tab.run(addCard)
    expect([await counts(), await tab.logs()]).toEqual([[], []])
  })

  it.each([
    ['data-element=".card"', 1, [/data-element has 2 matches.*data-each/]],
    ['data-each=".card, .card *" data-intro="true"', 2, []],
    ['data-each=".card["', 0, [/data-each must be a selector/]],
    ['data-each=".card" data-element="body"', 2, [/data-element does nothing/]],
  ])('%s starts %i effects on two cards', async (attributes, count, messages) => {
    await tab.open(CARD + CARD, { script: tag(attributes) })
    expect(await counts()).toHaveLength(count)
    expect(await tab.logs()).toEqual(messages.map((message) => expect.stringMatching(message)))
  })

  it('reads its address, below its attributes', async () => {
    const script =
      example('Options in the address') + tag('data-size="5"', '?size=9&lifespan=3') + tag('', '?ver=2')
    await tab.open('', { script })
    expect(await tab.run(samples)).toEqual([
      { size: 8, lifespan: 2 },
      { size: 5, lifespan: 3 },
    ])
    expect(await tab.logs()).toEqual([])
  })

  it('starts from an inline snippet, with options or without', async () => {
    const inline = (attributes) =>
      `<script data-snippet="inline" ${attributes}>${read('dist/bubble-effect.min.js')}</script>`
    await tab.open(inline('') + inline('data-size="5"'), { script: '' })
    expect([await tab.run(samples), await tab.logs()]).toMatchObject([[{ size: 8 }, { size: 5 }], []])
  })

  it.each(['<!doctype html>', ''])('takes pasted values under the doctype "%s"', async (doctype) => {
    const still = 'data-speed=”0″ data-gravity=0 data-wobble=0 data-spacing=9999'
    await tab.open('', {
      doctype,
      script: tag(`data-colors=”ff00ff” data-size=”60 px” data-lifespan=”29 – 30 s” ${still}`),
    })
    await tab.run(() => void (window.effect = BubbleEffect.instances[0]))
    await tab.point(300, 220)
    await tab.expectInkAt(300, 220)
    expect(await tab.logs()).toEqual([])
  })

  it('works beside Prototype, and among forms whose names hide properties', async () => {
    tab.routes.set('/prototype.js', { body: read('node_modules/prototype-js-core/prototype.js') })
    const names =
      'attributes isConnected localName nodeType querySelector querySelectorAll contains currentScript readyState instances'.split(
        ' ',
      )
    const inputs = names.map((name) => `<input name="${name}">`).join('')
    const images = names.map((name) => `<img name="${name}">`).join('')
    await tab.open(
      `<form name="BubbleEffect" class="card">${inputs}</form>${images}${tag('data-each=".card" data-size="5"')}
      ${FULL.replace('>', ' data-element=".card" data-preset="emoji" data-text="[‘a’]" data-size="6">')}
      <bubble-effect size="7"></bubble-effect><script>document.body.appendChild(document.forms[0].cloneNode(true)).remove()</script>`,
      { script: '<script src="/prototype.js"></script>' },
    )
    expect([await tab.run(samples), await tab.logs()]).toMatchObject([
      [{ size: 5 }, { size: 6 }, { size: 7 }],
      [],
    ])
  })

  it('<bubble-effect> follows every spelling, a setting, and a bare disabled', async () => {
    await tab.open('<bubble-effect color="red" preset="rainbow" length="5"></bubble-effect>', {
      script: FULL,
    })
    const set = (name, value) =>
      tab.run((name, value) => document.querySelector('bubble-effect').setAttribute(name, value), name, value)
    let x = 300
    const countAfterMove = async () => (await tab.move((x += 2), 220), counts())
    await expect.poll(countAfterMove).toEqual([5])
    await set('color', 'red, blue')
    await expect.poll(countAfterMove).toEqual([10])
    await set('length', '7')
    await expect.poll(countAfterMove).toEqual([14])
    await set('max_particles', 'lots')
    await set('disabled', '')
    expect(await tab.run(() => BubbleEffect.instances[0].pausedBy)).toContain('disabled')
    expect(await tab.logs()).toEqual([expect.stringContaining('max_particles')])
  })

  it('<bubble-effect> is still a block after a move to another document and back', async () => {
    await tab.open('<bubble-effect><p>Hi</p></bubble-effect><iframe></iframe>', { script: FULL })
    const seen = await tab.run(() => {
      const element = document.querySelector('bubble-effect')
      return [frames[0], window].map((view) => {
        view.document.body.append(element)
        return [view.getComputedStyle(element).display, BubbleEffect.instances.length]
      })
    })
    expect([seen, await tab.logs()]).toEqual([Array(2).fill(['block', 1]), []])
  })

  it('<bubble-effect> runs in a browser without adopted sheets', async () => {
    const old =
      '<script>delete ShadowRoot.prototype.adoptedStyleSheets; window.CSSStyleSheet = () => {}</script>'
    await tab.open('<bubble-effect><p>Hi</p></bubble-effect>', { script: old + FULL })
    expect([await counts(), await tab.logs()]).toEqual([[0], []])
  })
})

inChromium((tab) => {
  it("loads as an extension's content script, where there is no registry of elements", async () => {
    await tab.open('', { script: '' })
    const session = await tab.page.createCDPSession()
    const { frameTree } = await session.send('Page.getFrameTree')
    const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id })
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
      contextId: world.executionContextId,
      expression: `Object.defineProperty(window, 'customElements', { value: null })
        ;${read('dist/bubble-effect.full.min.js')};new BubbleEffect({ preset: 'hearts' }).state`,
    })
    await session.detach()
    expect([exceptionDetails, result.value]).toEqual([undefined, 'running'])
  })

  it('paints each layer in its own colours', async () => {
    const looks = 'data-colors="red" data-dot-colors="#f0f" data-ring-colors="#00f"'
    await tab.open('', { script: FULL.replace('>', ` data-preset="dot, ring" ${looks}>`) })
    await tab.move(299, 220)
    await tab.move(300, 220)
    await tab.expectInkAt(300, 220)
    await tab.expectInkAt(300, 220, [0, 0, 255])
    expect([(await tab.ink([255, 0, 0])).count, await tab.logs()]).toEqual([0, []])
  })
})
