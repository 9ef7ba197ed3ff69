import { setTimeout as sleep } from 'node:timers/promises'

const SENTENCE = 'A page of ordinary text lies under the particles, as it does on a blog. '
export const PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="font:16px/1.5 sans-serif;margin:0;padding:20px;height:1040px;overflow:hidden">${`<p>${SENTENCE.repeat(14)}</p>`.repeat(9)}`

/** Opens the page and runs a contender until its population is steady. */
async function warmUp(browser, origin, name, workload) {
  const page = await browser.newPage()
  page.on('pageerror', (error) => console.error(name, error))
  await page.setViewport({ width: 1920, height: 1080, deviceScaleFactor: workload.ratio ?? 1 })
  await page.goto(`${origin}/bench`)
  await page.evaluate(
    async (name, workload) => {
      const { drive } = await import('/test/bench/drive.js')
      window.stats = await drive(name, workload)
    },
    name,
    workload,
  )
  await page.waitForFunction(() => window.stats.clock > 3, { polling: 200, timeout: 170_000 })
  return page
}

/** Milliseconds of CPU per frame, over all of the browser's processes and on the page's main thread. */
export async function measureCpu(browser, origin, name, workload, seconds) {
  const page = await warmUp(browser, origin, name, workload)
  const system = await browser.target().createCDPSession()
  const session = await page.createCDPSession()
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const read = async () => {
    const { frames, time } = await page.evaluate(() => ({
      frames: window.stats.frames,
      time: performance.now(),
    }))
    const [{ processInfo }, { metrics }] = await Promise.all([
      system.send('SystemInfo.getProcessInfo'),
      session.send('Performance.getMetrics'),
    ])
    return { frames, time, processInfo, main: metrics.find((metric) => metric.name === 'ThreadTime').value }
  }
  const before = await read()
  await sleep(seconds * 1000)
  const after = await read()
  const frames = after.frames - before.frames
  // By process, because the one of the last page may end meanwhile and take its total along.
  const cpu = after.processInfo.reduce(
    (sum, { id, cpuTime }) =>
      sum + cpuTime - (before.processInfo.find((process) => process.id === id)?.cpuTime ?? 0),
    0,
  )
  const census = await page.evaluate(() => window.stats.census?.())
  await page.close()
  return {
    total: (cpu * 1000) / frames,
    main: ((after.main - before.main) * 1000) / frames,
    fps: (frames * 1000) / (after.time - before.time),
    ...census,
  }
}

/** Frame callbacks in two seconds, once the pointer has stopped and the particles are gone. */
export async function measureRest(browser, origin, name, workload) {
  const page = await warmUp(browser, origin, name, workload)
  await page.evaluate(() => (window.stats.moving = false))
  await sleep(3000)
  const callbacks = await page.evaluate(async () => {
    const request = requestAnimationFrame
    let count = 0
    window.requestAnimationFrame = (callback) => (count++, request(callback))
    await new Promise((resolve) => setTimeout(resolve, 2000))
    return count
  })
  await page.close()
  return callbacks
}

/** Our live heap in bytes, and the bytes that our script allocates in a warm frame. */
export async function measureMemory(browser, origin, workload) {
  const page = await warmUp(browser, origin, 'ours', workload)
  const session = await page.createCDPSession()
  // The compiler needs this long to reach the code that a frame runs once.
  await sleep(10_000)
  const frames = () => page.evaluate(() => window.stats.frames)
  const before = await frames()
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await sleep(3000)
  const { profile } = await session.send('HeapProfiler.stopSampling')
  const sum = (node, ours) => {
    const within = ours || node.callFrame.url.includes('/dist/')
    return node.children.reduce((total, child) => total + sum(child, within), within ? node.selfSize : 0)
  }
  const perFrame = sum(profile.head, false) / ((await frames()) - before)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  await page.close()
  return { heap: usedSize, perFrame }
}
