import { setTimeout as sleep } from 'node:timers/promises'

/** A slow contender is watched for longer, until it has drawn so many. */
const LEAST_FRAMES = 12

export async function openPage(
  browser,
  origin,
  { page: name, ratio = 1, screen: [width, height] = [1920, 1080] },
) {
  const page = await browser.newPage()
  page.on('pageerror', (error) => console.error(error))
  await page.setViewport({ width, height, deviceScaleFactor: ratio })
  await page.goto(`${origin}/${name}`)
  return page
}

/** Moves a real mouse round a hexagon with sides of 200 px, a side in each frame, and fails once the page is closed. */
async function circleMouse(page) {
  for (let turn = 0; ; turn += Math.PI / 3) {
    await page.mouse.move(960 + 200 * Math.cos(turn), 540 + 200 * Math.sin(turn))
  }
}

/** A browser works for some seconds after it has started, which would count against whoever runs first. */
export async function awaitIdle(system) {
  const cpuSeconds = async () =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    )
  for (let tries = 0; tries < 20; tries++) {
    const before = await cpuSeconds()
    await sleep(500)
    if ((await cpuSeconds()) - before < 0.025) return
  }
}

/** Opens the page and runs a contender until its population is steady. */
export async function warmUp(browser, origin, name, workload) {
  const page = await openPage(browser, origin, workload)
  await page.evaluate(
    async (name, workload) => {
      const { drive } = await import('/test/bench/drive.js')
      window.stats = await drive(name, workload)
    },
    name,
    workload,
  )
  if (workload.kind === 'move') circleMouse(page).catch(() => {})
  // A little over the longest life.
  const lives = { confetti: 4.5, stardust: 3.5, glyphs: 2.5 }
  const seconds = name === 'page' ? 1 : Math.max(lives[workload.kind] ?? 2.1, workload.warm ?? 0)
  await page.waitForFunction(
    (seconds) => window.stats.clock > seconds,
    { polling: 200, timeout: 170_000 },
    seconds,
  )
  return page
}

/**
 * CPU over all of the browser's processes, and on the page's main thread: in milliseconds per frame or per
 * real move (`total`, `main`), and in shares of a core (`core`, `mainCore`).
 */
export async function measureCpu(browser, origin, name, workload, seconds) {
  const page = await warmUp(browser, origin, name, workload)
  const system = await browser.target().createCDPSession()
  const session = await page.createCDPSession()
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const read = async () => {
    const { frames, moves, time } = await page.evaluate(() => ({
      frames: window.stats.frames,
      moves: window.stats.moves,
      time: performance.now(),
    }))
    const [{ processInfo }, { metrics }] = await Promise.all([
      system.send('SystemInfo.getProcessInfo'),
      session.send('Performance.getMetrics'),
    ])
    return {
      frames,
      moves,
      time,
      processInfo,
      main: metrics.find((metric) => metric.name === 'ThreadTime').value,
    }
  }
  const before = await read()
  await sleep(seconds * 1000)
  await page.waitForFunction(
    (frames) => window.stats.frames >= frames,
    { polling: 200 },
    before.frames + LEAST_FRAMES,
  )
  const after = await read()
  const frames = after.frames - before.frames
  const units = workload.kind === 'move' ? after.moves - before.moves : frames
  // By process, because the one of the last page may end meanwhile and take its total along.
  const cpu = after.processInfo.reduce(
    (sum, { id, cpuTime }) =>
      sum + cpuTime - (before.processInfo.find((process) => process.id === id)?.cpuTime ?? 0),
    0,
  )
  const census = await page.evaluate(() => window.stats.census?.())
  const level =
    name !== 'page' && (await page.evaluate(async () => (await import('/test/bench/level.js')).watchLevel()))
  await page.close()
  const elapsed = (after.time - before.time) / 1000
  return {
    core: cpu / elapsed,
    mainCore: (after.main - before.main) / elapsed,
    total: (cpu * 1000) / units,
    main: ((after.main - before.main) * 1000) / units,
    fps: frames / elapsed,
    ...level,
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

/** What the first particle on every card takes: frames, layouts, and milliseconds of the main thread in all and in its longest task. */
export async function measureFirstParticle(browser, origin, name) {
  const page = await openPage(browser, origin, { page: 'cards' })
  await page.evaluate(async (name) => {
    const { contenders } = await import('/test/bench/contenders.js')
    window.contender = await contenders[name]({ kind: 'cards', pathSpeed: 1000 })
  }, name)
  await sleep(500)
  const before = await page.metrics()
  const { longest, frames } = await page.evaluate(async () => {
    const tasks = []
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })
    const cards = [...document.querySelectorAll('.card')].map((card) => [card, card.getBoundingClientRect()])
    // In a task of the page's own, since the debugger's are not reported.
    await new Promise((resolve) => setTimeout(resolve))
    for (const [index, [card, { left, top }]] of cards.entries()) {
      card.dispatchEvent(new MouseEvent('mousemove', { clientX: left + 45, clientY: top + 90 }))
      window.contender.feedCard?.(index, 45, 90)
    }
    // The work may be spread over frames, so this waits until every card has had a canvas.
    const shown = new Set()
    let frames = 0
    for (; frames < 300 && shown.size < cards.length; frames++) {
      await new Promise(requestAnimationFrame)
      for (const node of document.querySelectorAll('bubble-effect-overlay, canvas')) shown.add(node)
    }
    for (let more = 0; more < 5; more++) await new Promise(requestAnimationFrame)
    return { frames, longest: Math.max(0, ...tasks.map(({ duration }) => duration)) }
  })
  const after = await page.metrics()
  await page.close()
  return {
    longest,
    frames,
    layouts: after.LayoutCount - before.LayoutCount,
    main: (after.TaskDuration - before.TaskDuration) * 1000,
  }
}

/** Milliseconds that one step of a behaviour takes, for a crowd spread over the screen and a circling pointer. */
export async function measureBehavior(browser, origin, name, count) {
  const page = await openPage(browser, origin, { page: 'text' })
  await page.addScriptTag({ url: '/dist/bubble-effect.full.min.js' })
  const milliseconds = await page.evaluate(
    async (name, count) => {
      const times = []
      const behavior = (context) => {
        const step = BubbleEffect.behaviors[name]()(context)
        return (dt) => {
          const began = performance.now()
          step(dt)
          return times.push(performance.now() - began) > 0
        }
      }
      const options = { trail: false, speed: 0, lifespan: 30, size: 3, maxParticles: count }
      const effect = new BubbleEffect({ ...options, behavior })
      for (let index = 0; index < count; index++)
        effect.emit(Math.random() * innerWidth, Math.random() * innerHeight)
      for (let turn = 0; times.length < 360; turn += 0.06) {
        Object.assign(effect.emitter, { x: 960 + 400 * Math.cos(turn), y: 540 + 400 * Math.sin(turn) })
        await new Promise(requestAnimationFrame)
      }
      return times.slice(-180).reduce((sum, time) => sum + time) / 180
    },
    name,
    count,
  )
  await page.close()
  return milliseconds
}
