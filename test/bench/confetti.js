// The confetti drop-in beside canvas-confetti: what each thread pays, and what is seen while the page is busy.
import { setTimeout as sleep } from 'node:timers/promises'
import { medianOfEachFigure } from './compare.js'

const SCRIPTS = {
  ours: '/dist/canvas-confetti.min.js',
  'canvas-confetti': '/node_modules/canvas-confetti/dist/confetti.browser.js',
}

// These three run in the page.
const burst = () => window.confetti({ particleCount: 100, spread: 70, origin: { y: 0.6 } })

async function sideCannons() {
  let ended
  for (const end = performance.now() + 4000; performance.now() < end;) {
    for (const x of [0, 1])
      ended = window.confetti({ particleCount: 2, angle: 60 + 60 * x, spread: 55, origin: { x } })
    await new Promise(requestAnimationFrame)
  }
  await ended
}

function holdThePage(milliseconds) {
  const from = Date.now()
  while (Date.now() < from + milliseconds);
  return { from, to: Date.now() }
}

async function openPage({ browser, origin }, name, ratio) {
  const page = await browser.newPage()
  await page.setViewport({ width: 1440, height: 900, deviceScaleFactor: ratio })
  await page.goto(`${origin}/text`)
  await page.addScriptTag({ url: SCRIPTS[name] })
  await sleep(1000)
  return page
}

/** Milliseconds of CPU from the first call until the last piece has gone, and the seconds that this takes. */
async function cpuOf({ browser }, page, play) {
  const [system, session] = await Promise.all([browser.target().createCDPSession(), page.createCDPSession()])
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const read = async () => {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo')
    const { metrics } = await session.send('Performance.getMetrics')
    const main = metrics.find(({ name }) => name === 'ThreadTime').value
    return { processes: processInfo, main, time: performance.now() }
  }
  const before = await read()
  await page.evaluate(play)
  const after = await read()
  const spent = ({ id, cpuTime }) => cpuTime - (before.processes.find((old) => old.id === id)?.cpuTime ?? 0)
  const sum = (processes) => 1000 * processes.reduce((total, process) => total + spent(process), 0)
  const main = 1000 * (after.main - before.main)
  return {
    main,
    worker: sum(after.processes.filter(({ type }) => type === 'renderer')) - main,
    total: sum(after.processes),
    seconds: (after.time - before.time) / 1000,
  }
}

/** The frames that reach the screen during a task of 3 s, which begins 0.2 s after the call. */
async function framesWhileBusy(page) {
  const session = await page.createCDPSession()
  const times = []
  session.on('Page.screencastFrame', ({ sessionId, metadata }) => {
    times.push(metadata.timestamp * 1000)
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {})
  })
  await session.send('Page.startScreencast', { quality: 10, maxWidth: 160, maxHeight: 100 })
  await page.evaluate(`void (${burst})()`)
  await sleep(200)
  const { from, to } = await page.evaluate(holdThePage, 3000)
  return times.filter((time) => time > from && time < to).length
}

/** Lines of a table, with the medians of so many fresh pages. The two libraries take turns. */
export async function measureConfetti(run, ratio) {
  const rows = { 'the first burst': {}, 'a later burst': {}, 'a call in every frame for 4 s': {} }
  const frames = {}
  for (let round = 0; round < run.rounds; round++) {
    for (const name of Object.keys(SCRIPTS)) {
      const page = await openPage(run, name, ratio)
      const plays = [burst, burst, sideCannons]
      for (const row of Object.values(rows)) (row[name] ??= []).push(await cpuOf(run, page, plays.shift()))
      ;(frames[name] ??= []).push({ count: await framesWhileBusy(page) })
      await page.close()
    }
  }
  const lines = Object.entries(rows).flatMap(([title, row]) =>
    Object.entries(row).map(([name, results]) => {
      const { main, worker, total, seconds } = medianOfEachFigure(results)
      const figures = [main, worker, total].map((milliseconds) => milliseconds.toFixed(0))
      return `| ${[title, name, ...figures, seconds.toFixed(1)].join(' | ')} |`
    }),
  )
  return [
    `| Drop-in at ${ratio}× | Library | Main thread ms | Worker and compositor ms | Whole browser ms | Seconds |`,
    `|${' --- |'.repeat(6)}`,
    ...lines,
    ...Object.entries(frames).map(
      ([name, counts]) => `Frames shown during a task of 3 s, ${name}: ${medianOfEachFigure(counts).count}`,
    ),
  ]
}
