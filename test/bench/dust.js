// What dust holds the page for, and how smoothly it runs, on a laptop's screen.
import { medianOfEachFigure } from './compare.js'

const DUST_SCREEN = { width: 1440, height: 900, deviceScaleFactor: 2 }

const HEAD = `<!doctype html><link rel="stylesheet" href="/node_modules/bootstrap/dist/css/bootstrap.min.css">
  <script src="/dist/bubble-effect.full.min.js"></script>`
const list = (rows) =>
  `${HEAD}<ul id="target" class="list-group m-5" style="width:30rem">${'<li class="list-group-item">Water the plants <button class="btn-close float-end"></button></li>'.repeat(rows)}</ul><p>After</p>`

const plainList = (rows) =>
  `<!doctype html><script src="/dist/bubble-effect.full.min.js"></script><style>li{padding:10px;border-bottom:1px solid #ccc}</style>
  <ul id="target" style="width:30rem">${'<li>Water the plants <button>Delete</button></li>'.repeat(rows)}</ul><p>After</p>`

export const DUST_PAGES = {
  card: `${HEAD}<div id="target" class="card m-5" style="width:18rem"><div class="card-body"><h5>Winter boots</h5>
    <p>Lined with wool, and waterproof up to the ankle. Sent within two days.</p><a class="btn btn-primary">Buy</a></div></div>`,
  '50000-nodes': `${HEAD}<div id="target">${`<div>${'<span>word </span>'.repeat(4)}</div>`.repeat(10000)}</div>`,
  headline: `${HEAD}<h1 class="m-5 fw-bold" style="font-size:96px">Make it <span id="target" class="text-primary">faster</span></h1>`,
  '10-rows': list(10),
  '1000-rows': plainList(1000),
  '10000-rows': plainList(10000),
  '1000-bootstrap-rows': list(1000),
}

/** Each runs in the page: `prepare` once, and `act` for each call. `seconds` is how long its frames are counted. */
const dissolving = {
  act: () => BubbleEffect.dissolve('#target'),
  after: () => BubbleEffect.assemble('#target', { duration: 0 }),
  seconds: 1.5,
}
const removing = {
  prepare: () => BubbleEffect.autoDust('#target'),
  act: () => window.target.children[3].remove(),
  seconds: 0.75,
}
const ROWS = {
  'dissolve, a Bootstrap card': { page: 'card', ...dissolving },
  'dissolve, 50,000 nodes': { page: '50000-nodes', ...dissolving },
  'morph, a headline': {
    page: 'headline',
    act: () =>
      BubbleEffect.morph(
        '#target',
        () => (window.target.textContent = window.target.textContent === 'faster' ? 'lighter' : 'faster'),
      ),
    seconds: 0.9,
  },
  'autoDust, a row of 10': { page: '10-rows', ...removing },
  'auto-animate, a row of 10': {
    page: '10-rows',
    ...removing,
    prepare: async () =>
      void (await import('/node_modules/@formkit/auto-animate/index.mjs')).default(window.target),
    seconds: 0.25,
  },
  'autoDust, a row of 1,000': { page: '1000-rows', ...removing },
  "autoDust, a row of 1,000 in Bootstrap's list group": { page: '1000-bootstrap-rows', ...removing },
  'autoDust, a row of 10,000': { page: '10000-rows', ...removing },
}

export const DUST_ROWS = Object.keys(ROWS)

/** Runs in the page. Times are in milliseconds. */
async function timeOnce(act, seconds) {
  await new Promise((resolve) => setTimeout(resolve, 1500))
  let callbacks = 0
  const originals = ['requestAnimationFrame', 'setTimeout', 'setInterval'].map((name) => [name, window[name]])
  await new Promise((resolve) => {
    setTimeout(resolve, 1000)
    for (const [name, original] of originals) window[name] = (...given) => (callbacks++, original(...given))
  })
  for (const [name, original] of originals) window[name] = original

  const began = performance.now()
  console.timeStamp('call')
  act()
  // An observer's callback runs here, and so does the start of the painting.
  await null
  console.timeStamp('called')
  const call = performance.now() - began
  const times = []
  while (performance.now() < began + call + seconds * 1000)
    times.push(await new Promise(requestAnimationFrame))
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]))
  return { call, fps: (1000 * (times.length - 1)) / (times.at(-1) - times[0]), longest, callbacks }
}

/** A line for a page's first call and one for its second, with the medians of so many fresh pages. */
export async function measureDust({ browser, origin, rounds }, title) {
  const { page: name, prepare = () => {}, act, after = () => {}, seconds } = ROWS[title]
  const runs = { first: [], second: [] }
  for (let round = 0; round < rounds; round++) {
    const page = await browser.newPage()
    await page.setViewport(DUST_SCREEN)
    await page.goto(`${origin}/${name}`)
    await page.evaluate(prepare)
    for (const results of Object.values(runs)) {
      const stamps = []
      page.on('metrics', ({ metrics }) =>
        stamps.push(1000 * (metrics.LayoutDuration + metrics.RecalcStyleDuration)),
      )
      const result = await page.evaluate(`(${timeOnce})(${act}, ${seconds})`)
      page.off('metrics')
      results.push({ ...result, layout: stamps[1] - stamps[0] })
      await page.evaluate(after)
    }
    await page.close()
  }
  return Object.entries(runs).map(([turn, results]) => {
    const { call, layout, fps, longest, callbacks } = medianOfEachFigure(results)
    return `${turn} call ${call.toFixed(0)} ms, of which ${layout.toFixed(0)} is the page's style and layout, then ${fps.toFixed(0)} fps, the longest frame ${longest.toFixed(0)} ms; before it, ${callbacks} frames or timers in a second`
  })
}
