import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { inChromium, inTurns } from './harness.js'

const STILL =
  'data-size="40" data-speed="0" data-gravity="0" data-wobble="0" data-lifespan="30" data-spacing="9999"'
const SRC = '/dist/bubble-effect.min.js'
const tag = (color) => `<script src="${SRC}" data-colors="${color}" ${STILL}></script>`
const library = (file) => readFileSync(new URL(`../../node_modules/${file}`, import.meta.url), 'utf8')

const ROUTERS = {
  Turbo: library('@hotwired/turbo/dist/turbo.es2017-umd.js'),
  pjax: `${library('pjax/pjax.js')}
    addEventListener('DOMContentLoaded', () => new Pjax({ selectors: ['title', 'main'], cacheBust: false }))`,
}

inTurns((tab) => {
  const count = () => tab.run(() => window.BubbleEffect?.instances.length ?? 0)

  /** Serves each page under a router, opens the first, and gives the way to the others. */
  async function openSite(router, pages) {
    const links = Object.keys(pages).map((name) => `<a id="${name}" href="/${name}">${name}</a>`)
    tab.routes.set('/router.js', { body: ROUTERS[router] })
    for (const [name, markup] of Object.entries(pages)) {
      const head = `<title>${name}</title><script src="/instrument.js"></script><script src="/router.js"></script>`
      tab.routes.set(`/${name}`, {
        body: `<!doctype html><html><head>${head}</head><body><main data-page="${name}">${links}${markup}</main></body></html>`,
      })
    }
    await tab.goto(`${tab.origin}/${Object.keys(pages)[0]}`)
    await tab.run(() => void (window.sameWindow = true))
    return async (name, effects) => {
      await tab.run((name) => document.getElementById(name).click(), name)
      const shown = () =>
        !document.documentElement.hasAttribute('aria-busy') && document.querySelector('main').dataset.page
      await expect.poll(() => tab.run(shown)).toBe(name)
      await expect.poll(count).toBe(effects)
      expect(await tab.run(() => window.sameWindow)).toBe(true)
    }
  }

  it.each(Object.keys(ROUTERS))("under %s, each page has its own tag's effect", async (router) => {
    const visit = await openSite(router, { red: tag('red'), blue: tag('blue'), none: '', pink: tag('#f0f') })
    await visit('blue', 1)
    await visit('none', 0)
    await visit('red', 1)
    await visit('pink', 1)
    await tab.run(() => void (window.effect = BubbleEffect.instances[0]))
    await tab.point(300, 220)
    await tab.expectInkAt(300, 220)
    // Turbo has its own word on a router that is loaded as a classic script.
    expect([await count(), (await tab.logs()).filter((log) => !log.includes('Turbo'))]).toEqual([1, []])
  })

  it.each(Object.keys(ROUTERS))(
    'under %s, a tag that first comes with a visit goes with the next',
    async (router) => {
      const visit = await openSite(router, { none: '', red: `<script src="${SRC}?colors=red"></script>` })
      for (const [name, effects] of [
        ['red', 1],
        ['none', 0],
        ['red', 1],
        ['none', 0],
      ])
        await visit(name, effects)
    },
  )

  it.each(Object.keys(ROUTERS))(
    'under %s, Back and Forward leave each page its own effect',
    async (router) => {
      const visit = await openSite(router, { small: tag('red').replace('"40"', '"5"'), large: tag('red') })
      await visit('large', 1)
      const sizes = () =>
        BubbleEffect.instances.map((effect) => (effect.emit(0, 0), [...effect.particles].pop()?.size))
      for (const [steps, size] of [
        [-1, 5],
        [1, 40],
      ]) {
        await tab.run((steps) => history.go(steps), steps)
        await expect.poll(() => tab.run(sizes)).toEqual([size])
      }
      expect(await tab.run(() => window.sameWindow)).toBe(true)
    },
  )

  it('goes on where the next page has the same tag and the router does not run it', async () => {
    await tab.open(`<main>Text${tag('red')}</main>`, { script: '' })
    const states = await tab.run(async () => {
      const [effect] = BubbleEffect.instances
      const seen = []
      const main = document.querySelector('main')
      const markup = main.innerHTML
      for (const next of [
        markup,
        markup.replace('red', 'blue'),
        markup.replace('src', 'type="text/plain" src'),
      ]) {
        await main.replaceChildren(...new DOMParser().parseFromString(next, 'text/html').body.childNodes)
        seen.push([effect.state, BubbleEffect.instances.length])
      }
      return seen
    })
    expect(states).toEqual([
      ['running', 1],
      ['destroyed', 1],
      ['destroyed', 0],
    ])
  })

  it.each([
    ['the tag on load', 'body', 0],
    ['its box on load', 'box', 0],
    ['the tag before it runs', 'early', 1],
    ['the tag from the head', 'head', 1],
  ])('survives a loader that removes %s', async (_, way, afterVisit) => {
    await tab.open('<p>Text</p><i id="spinner"></i>', { script: '' })
    await tab.run(
      (src, way) =>
        new Promise((resolve) => {
          const script = Object.assign(document.createElement('script'), { src })
          const added = way === 'box' ? document.createElement('div') : script
          if (added !== script) added.append(script)
          script.dataset.colors = 'red'
          script.onload = () => resolve([added, window.spinner].forEach((node) => node.remove()))
          document[way === 'head' ? 'head' : 'body'].append(added)
          if (way === 'early') script.remove()
        }),
      SRC,
      way,
    )
    await tab.run(() => history.pushState(null, '', '/same-content') ?? document.body.append('More'))
    expect(await count()).toBe(1)
    await tab.run(() => document.body.replaceWith(document.createElement('body')))
    expect([await count(), await tab.logs()]).toEqual([afterVisit, []])
  })

  it('ends when a router empties its container node by node', async () => {
    await tab.open(`<main><p>Text</p>${tag('red')}</main>`, { script: '' })
    await tab.run(() => [...document.querySelector('main').childNodes].forEach((node) => node.remove()))
    expect(await count()).toBe(0)
  })
})

/** Each defines `morph(markup)`, which turns the body into that of another page. */
const MORPHERS = {
  idiomorph: `${library('idiomorph/dist/idiomorph.js')}
    window.morph = (markup) => void Idiomorph.morph(document.body, markup, { morphStyle: 'innerHTML' })`,
  morphdom: `${library('morphdom/dist/morphdom-umd.js')}
    window.morph = (markup) => void morphdom(document.body, '<body>' + markup + '</body>')`,
  Turbo: `${ROUTERS.Turbo}
    window.morph = () => new Promise((resolve) => {
      addEventListener('turbo:load', () => resolve(), { once: true })
      Turbo.visit(location.href, { action: 'replace' })
    })`,
}

inChromium((tab) => {
  const box = (name) => `<section class="${name}" style="height:250px">Text</section>`
  const toggle = '<button data-bubbles-toggle>Effects</button>'
  const aimed = (attributes, color = '#f0f') => tag(color).replace('>', ` ${attributes}>`)

  it.each(Object.keys(MORPHERS))('under %s, effects and the switch follow the new markup', async (name) => {
    const serve = (markup) =>
      tab.routes.set('/morphing', {
        body: `<!doctype html><html><head><meta name="turbo-refresh-method" content="morph">
          <script src="/instrument.js"></script><script src="/morpher.js"></script></head><body>${markup}</body></html>`,
      })
    tab.routes.set('/morpher.js', { body: MORPHERS[name] })
    tab.routes.set('/other.js', { body: '' })
    serve(box('hero') + box('article') + toggle + aimed('data-element=".hero"'))
    await tab.goto(`${tab.origin}/morphing`)
    await tab.run(() => void (window.first = document.querySelector('section')))

    /** Which of the two boxes show ink in this colour after a pointer has passed over each. */
    async function inked(color) {
      const shown = []
      for (const y of [100, 400]) {
        await tab.run(() => BubbleEffect.instances.forEach((effect) => effect.clear()))
        await tab.move(299, y)
        await tab.move(300, y)
        shown.push((await tab.ink(color)).count > 0)
      }
      return shown
    }

    expect(await inked()).toEqual([true, false])
    for (const [first, second, script, expected, color] of [
      ['article', 'article', aimed('data-element=".hero"'), [false, false]],
      ['article', 'hero', aimed('data-element=".hero"'), [false, true]],
      ['hero', 'hero', aimed('data-each=".hero"', '#00f'), [true, true], [0, 0, 255]],
      ['hero', 'article', aimed('data-each=".hero"', '#00f'), [true, false], [0, 0, 255]],
      ['hero', 'article', '<script src="/other.js"></script>', [false, false], [0, 0, 255]],
      ['hero', 'article', aimed(''), [true, true]],
    ]) {
      const markup = box(first) + box(second) + toggle + script
      serve(markup)
      await tab.run((markup) => window.morph(markup), markup)
      await expect.poll(() => inked(color), { message: markup }).toEqual(expected)
      const [effects, pressed] = await tab.run(() => [
        BubbleEffect.instances.length,
        document.querySelector('button').ariaPressed,
      ])
      expect(effects, markup).toBe(
        script.includes('data-each') ? expected.filter(Boolean).length : +expected.includes(true),
      )
      if (effects) expect(pressed, markup).toBe('true')
    }
    // Only Turbo tells its refresh from a loader that takes a tag out.
    if (name === 'Turbo') {
      serve(box('hero') + box('article') + toggle)
      await tab.run(() => window.morph())
      await expect.poll(() => tab.run(() => BubbleEffect.instances.length)).toBe(0)
    }
    expect(await tab.run(() => window.first.isConnected)).toBe(true)
    expect((await tab.logs()).filter((log) => !log.includes('Turbo'))).toEqual([])
  })
})
