import { expect, it } from 'vitest'
import { DUST, openWith, stir, untilPainted } from './dust-page.js'
import { inBrowsers, inTurns } from './harness.js'

// The secret is magenta, and no page shows more than a trace of that colour.
const SECRET = '<span class="secret">WMWM 4821</span>'
const STYLE = `<style>body{margin:40px;font:32px sans-serif}.secret{color:#f0f}#t{width:300px;padding:20px;border:4px solid teal}
  .over{position:absolute;inset:0}.in{position:relative}</style>`
const card = (inside, style = '') => `<div id="t" style="${style}">${inside}</div>`
const styled = (style) => card(`<div style="${style}">${SECRET}</div>`)
const under = (style) => `<div style="${style}">${card(SECRET)}</div>`
const covered = (style) =>
  `<div class="in" style="width:400px">${card(SECRET)}<i class="over" style="${style}"></i></div>`
const GLASS = '-webkit-backdrop-filter:blur(12px);backdrop-filter:blur(12px)'

const PAGES = {
  'a blur': styled('filter:blur(9px)'),
  'a blur on an ancestor': under('filter:blur(9px)'),
  'an SVG filter': `<svg width="0" height="0"><filter id="f"><feGaussianBlur stdDeviation="9"/></filter></svg>${styled('filter:url(#f)')}`,
  'frosted glass': card(
    `<div class="in">${SECRET}<i class="over" style="${GLASS};background:#fff8"></i></div>`,
    'background:#fff',
  ),
  'text security': styled('-webkit-text-security:disc'),
  'a clip': styled('clip-path:inset(0 100% 0 0)'),
  'a clip on an ancestor': under('clip-path:inset(0 0 0 250px)'),
  'a mask': styled('-webkit-mask:linear-gradient(90deg,#0000 80%,#000)'),
  'a mask on an ancestor': under('-webkit-mask:linear-gradient(90deg,#0000 260px,#000 0)'),
  'an ::after': `<style>p::after{content:"";position:absolute;inset:0;background:#222}</style>${card(`<p class="in">${SECRET}</p>`)}`,
  'an ::after that a box outside places': `<style>#t span::after{content:"";position:absolute;left:100px;top:0;width:300px;height:99px;background:#222}</style>
    <div class="in" style="padding-left:100px">${card(SECRET)}</div>`,
  'an earlier sibling': card(`<div class="in"><i class="over" style="background:#222"></i>${SECRET}</div>`),
  'the back of a card':
    card(`<div class="in" style="transform-style:preserve-3d;transform:rotateY(180deg);height:50px">
    <div class="over" style="backface-visibility:hidden;transform:rotateY(0)">${SECRET}</div><div class="over" style="backface-visibility:hidden;transform:rotateY(180deg)">Back</div></div>`),
  'hidden until found': card(`Why? <div hidden="until-found">${SECRET}</div>`),
  'closed details': card(`<details><summary>Why</summary>${SECRET}</details>`),
  'a scroller': card(
    `<div style="height:40px;overflow:hidden" id="s">${SECRET}<p>More<p>More</div><script>s.scrollTop=60</script>`,
  ),
  'a clear ancestor': under('opacity:0'),
  'a cover from outside': covered('background:#222;right:120px'),
  'a cover that lets the pointer through': covered('background:#222;pointer-events:none'),
  'glass from outside': covered(`${GLASS};background:#fff8;pointer-events:none`),
  "an ancestor's ::before": `<style>.in::before{content:"";position:absolute;inset:0 100px 0 0;background:#222;pointer-events:none}</style>
    <div class="in" style="width:400px">${card(SECRET)}</div>`,
  'a fixed header': `${card(`${SECRET}<p>Seen</p>`)}<div><div><header style="position:fixed;inset:0 0 auto;height:110px;background:#222"></header></div></div>`,
  "a dialog's backdrop": `<style>::backdrop{background:#222}</style>${card(SECRET)}<dialog>Wait</dialog><script>document.querySelector('dialog').showModal()</script>`,
  'a cover after 500 elements': card(
    `<div class="in">${SECRET}${`<p style="margin:0;height:1px">${'<i></i>'.repeat(20)}</p>`.repeat(25)}<i class="over" style="background:#222"></i></div>`,
  ),
}

const magenta = async (tab) => (await tab.ink()).count

/** The most magenta that shows as sand, as the stand-in of a removed element, and as motes. */
async function mostShown(tab) {
  await stir(tab, { shares: [0.1, 0.5, 0.8, 0.95] })
  const counts = [await magenta(tab)]
  await tab.run(() => {
    window.effect.destroy()
    window.lib.dissolve(window.t, { duration: 1e-4 })
    window.t.remove()
  })
  counts.push(await magenta(tab))
  await untilPainted(tab)
  await tab.run(() => window.step(1, 2))
  return [...counts, await magenta(tab)]
}

inTurns((tab) => {
  it.each(Object.keys(PAGES))('shows nothing that is hidden by %s', async (name) => {
    await openWith(tab, DUST, STYLE + PAGES[name])
    const seen = await magenta(tab)
    expect(Math.max(...(await mostShown(tab)))).toBeLessThanOrEqual(seen * 1.2 + 5)
    expect(await tab.logs()).toEqual([])
  })

  it.each([
    'a blur',
    'a blur on an ancestor',
    'an ::after',
    'an earlier sibling',
    'frosted glass',
    'the back of a card',
    'a mask',
  ])('sketches nothing that is hidden by %s, where a policy forbids pictures', async (name) => {
    await openWith(tab, DUST, STYLE + PAGES[name], {
      headers: { 'content-security-policy': "img-src 'none'" },
    })
    expect(Math.max(...(await mostShown(tab)))).toBeLessThanOrEqual(5)
  })
})

inBrowsers((tab) => {
  it.each([
    ['nothing', card(SECRET)],
    [
      'a decoration behind it',
      `<div class="in"><i class="over" style="background:linear-gradient(#eee,#ddd);pointer-events:none"></i>${card(SECRET, 'position:relative')}</div>`,
    ],
    ['a clear link over it', covered('')],
    [
      'confetti over the page',
      `${card(SECRET)}<canvas style="position:fixed;inset:0;pointer-events:none"></canvas>`,
    ],
  ])('shows what is hidden by %s', async (_, page) => {
    await openWith(tab, DUST, STYLE + page)
    const seen = await magenta(tab)
    expect(Math.min(...(await mostShown(tab)))).toBeGreaterThan(seen * 0.7)
  })

  it('gives text in the colour of the page no shade that would make it readable', async () => {
    await openWith(
      tab,
      DUST,
      '<body style="background:#000"><h1 id="t" style="color:#000">The butler did it</h1>',
    )
    await tab.run(() => void window.lib.dissolve(window.t, { duration: 1e-4 }))
    await untilPainted(tab)
    await tab.run(() => window.step(4))
    expect((await tab.picture()).find((red) => red > 12).count).toBeLessThan(10)
  })
})
