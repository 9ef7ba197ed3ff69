// What a visitor sees first of `stardust`: a fresh page, cold code, and a quality that has had no time to settle.
import { medianOfEachFigure } from './compare.js'
import { openPage } from './measure.js'

export const OPENING = {
  title: 'laptop: stardust, first seconds',
  page: 'text',
  screen: [1440, 900],
  ratio: 2,
}
/** Seconds after the effect's start between which it is measured. */
const [FROM, TO] = [1.5, 3.5]

/** Runs in the page. Sweeps the emitter about, and keeps the time and the canvas's resolution of each frame. */
export function sweepStardust() {
  const effect = new BubbleEffect({ preset: 'stardust' })
  const frames = []
  const start = performance.now()
  window.until = (seconds) =>
    new Promise((resolve) => setTimeout(() => resolve(frames), start + seconds * 1000 - performance.now()))
  requestAnimationFrame(function frame(now) {
    const time = (now - start) / 1000
    effect.emitter.x = 720 + 450 * Math.sin(1.7 * time)
    effect.emitter.y = 450 + 250 * Math.sin(2.7 * time)
    const canvas = document.querySelector('bubble-effect-overlay')?.shadowRoot.querySelector('canvas')
    frames.push({ time, count: effect.count, transform: canvas?.style.transform })
    requestAnimationFrame(frame)
  })
}

async function measureOpening(browser, origin, folder) {
  const page = await openPage(browser, origin, OPENING)
  const system = await browser.target().createCDPSession()
  const session = await page.createCDPSession()
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  await page.addScriptTag({ url: `${folder}/bubble-effect.full.min.js` })
  const readAt = async (seconds) => {
    await page.evaluate((seconds) => window.until(seconds).then(() => {}), seconds)
    const [{ processInfo }, { metrics }] = await Promise.all([
      system.send('SystemInfo.getProcessInfo'),
      session.send('Performance.getMetrics'),
    ])
    return { processInfo, main: metrics.find(({ name }) => name === 'ThreadTime').value }
  }
  await page.evaluate(sweepStardust)
  const before = await readAt(FROM)
  const after = await readAt(TO)
  const frames = (await page.evaluate(() => window.until(0))).filter(({ time }) => time >= FROM && time < TO)
  await page.close()
  const cpu = after.processInfo.reduce(
    (sum, { id, cpuTime }) => sum + cpuTime - (before.processInfo.find((old) => old.id === id)?.cpuTime ?? 0),
    0,
  )
  const mean = (read) => frames.reduce((sum, frame) => sum + read(frame), 0) / frames.length
  return {
    fps: frames.length / (TO - FROM),
    total: (cpu * 1000) / frames.length,
    main: ((after.main - before.main) * 1000) / frames.length,
    count: mean(({ count }) => count),
    ratio: mean(({ transform }) => 1 / transform.match(/[\d.]+/)[0]),
  }
}

/** Prints a line for each build in `folders`. They take turns, each time in a new page. */
export async function compareOpenings({ browser, origin, rounds }, folders) {
  const runs = Object.fromEntries(Object.keys(folders).map((name) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const name in folders) runs[name].push(await measureOpening(browser, origin, folders[name]))
  }
  console.log()
  for (const name in folders) {
    const { fps, total, main, count, ratio } = medianOfEachFigure(runs[name])
    const each = runs[name].map((run) => run.fps.toFixed(0)).join(', ')
    console.log(
      `${OPENING.title}, ${name}: ${fps.toFixed(0)} fps (${each}); ${total.toFixed(1)} ms of CPU a frame, ${main.toFixed(1)} on the main thread; ${count.toFixed(0)} motes at ${ratio.toFixed(1)}× on average`,
    )
  }
}
