// What `dissolve` holds the page for: in its call, and in the frame after it.
import { medianOfEachFigure } from './compare.js'

const HEAD = `<!doctype html><link rel="stylesheet" href="/node_modules/bootstrap/dist/css/bootstrap.min.css">
  <script src="/dist/bubble-effect.full.min.js"></script>`

export const DUST_PAGES = {
  card: `${HEAD}<div id="target" class="card m-5" style="width:18rem"><div class="card-body"><h5>Winter boots</h5>
    <p>Lined with wool, and waterproof up to the ankle. Sent within two days.</p><a class="btn btn-primary">Buy</a></div></div>`,
  '50000-nodes': `${HEAD}<div id="target">${`<div>${'<span>word </span>'.repeat(4)}</div>`.repeat(10000)}</div>`,
}

/** Runs in the page. Times are in milliseconds. */
async function dissolveOnce() {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))
  await pause(1000)
  const began = performance.now()
  BubbleEffect.dissolve('#target')
  const call = performance.now() - began
  // This callback comes after the library's own, in the same frame.
  const frameBegan = await new Promise(requestAnimationFrame)
  const frame = performance.now() - Math.max(frameBegan, began + call)
  let frames = 0
  for (const end = performance.now() + 1000; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame)
  await BubbleEffect.assemble('#target', { duration: 0 })
  return { call, frame, frames }
}

/** A line for a page's first call and one for its second, with the medians of so many fresh pages. */
export async function measureDust({ browser, origin, rounds }, name) {
  const runs = { first: [], second: [] }
  for (let round = 0; round < rounds; round++) {
    const page = await browser.newPage()
    await page.goto(`${origin}/${name}`)
    for (const results of Object.values(runs)) results.push(await page.evaluate(dissolveOnce))
    await page.close()
  }
  return Object.entries(runs).map(([turn, results]) => {
    const { call, frame, frames } = medianOfEachFigure(results)
    return `${turn} call ${call.toFixed(0)} ms, its first frame ${frame.toFixed(0)} ms, then ${frames} fps`
  })
}
