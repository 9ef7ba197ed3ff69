// Usage: npm run bench -- [options], after a build.
//   --only <text>     the rows whose name has this text; may be repeated
//   --quick           one short round of each row; without --only, of the rows in QUICK_ROWS
//   --rounds 3 --seconds 3
//   --warm <seconds>  the least time that a contender runs before it is measured
//   --peers a,b       of the others in a row, only these; `full` and `mini` count among them
//   --presets a,b     only these in the row of every preset
//   --before <dist>   another build's folder, to run beside this one
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import * as presets from '../../dist/presets.js'
import { launchChromium } from '../browser/drivers/puppeteer.js'
import { compare, comparePresets, printHeader } from './compare.js'
import { measureConfetti } from './confetti.js'
import { DUST_ROWS, measureDust } from './dust.js'
import { awaitIdle, measureBehavior, measureFirstParticle, measureMemory, measureRest } from './measure.js'
import { compareOpenings, OPENING } from './opening.js'
import { serveSite } from './site.js'
import { measureSizes } from './sizes.js'
import { EVERY_PRESET, QUICK_ROWS, WORKLOADS } from './workloads.js'

const { values: args } = parseArgs({
  options: {
    only: { type: 'string', multiple: true },
    quick: { type: 'boolean' },
    rounds: { type: 'string' },
    seconds: { type: 'string' },
    warm: { type: 'string' },
    peers: { type: 'string' },
    presets: { type: 'string' },
    before: { type: 'string' },
  },
})
const rounds = Number(args.rounds ?? (args.quick ? 1 : 3))
const seconds = Number(args.seconds ?? (args.quick ? 1 : 3))
const wanted = args.only ?? (args.quick ? QUICK_ROWS : [''])
const isWanted = (title) => wanted.some((text) => title.toLowerCase().includes(text.toLowerCase()))
const listed = (text) => text?.split(/[\s,]+/)

const [bubbles] = Object.values(WORKLOADS)
const ACCELERATED = ['--use-angle=swiftshader', '--enable-gpu-rasterization', '--ignore-gpu-blocklist']
const { origin, close } = await serveSite(args.before)

/** The browser of the last row, which the next takes over if its screen is the same. */
let open

async function closeBrowser() {
  await open?.browser.close()
  open = undefined
}

async function openBrowser(ratio, accelerated) {
  await closeBrowser()
  const browser = await launchChromium({ ratio, args: accelerated ? ACCELERATED : ['--disable-gpu'] })
  open = { browser, ratio, accelerated }
  const system = await browser.target().createCDPSession()
  const status = (await system.send('SystemInfo.getInfo')).gpu.featureStatus['2d_canvas']
  if (status.startsWith('enabled') !== accelerated) throw new Error(`The accelerated canvas is ${status}`)
  await awaitIdle(system)
}

/** A row that fails is reported, and the others go on. */
async function withBrowser({ ratio = 1, accelerated = false }, work) {
  try {
    if (open?.ratio !== ratio || open.accelerated !== accelerated) await openBrowser(ratio, accelerated)
    await work({ browser: open.browser, origin, rounds, seconds, warm: Number(args.warm ?? 0) })
  } catch (error) {
    console.error(error)
    process.exitCode = 1
    await closeBrowser()
  }
}

/** Who runs beside ours. */
function othersIn({ mini, peers }) {
  const others = ['full', ...(mini ? ['mini'] : []), ...peers]
  return [
    ...(args.before ? ['before'] : []),
    ...others.filter((name) => listed(args.peers)?.includes(name) ?? true),
  ]
}

const OTHER_ROWS = {
  async 'first particle'({ browser }) {
    for (const name of ['ours', ...othersIn({ peers: ['cursor-effects'] })]) {
      const { frames, layouts, main, longest } = await measureFirstParticle(browser, origin, name)
      const task = longest ? `the longest task ${longest.toFixed(0)} ms` : 'no task over 50 ms'
      console.log(
        `The first particle on 200 cards, ${name}: ${task}; ${layouts} layouts, ${main.toFixed(0)} ms; all are there after ${frames} frames`,
      )
    }
  },
  async behaviors({ browser }) {
    for (const name of ['connect', 'repel', 'swirl']) {
      for (const count of [1000, 10000]) {
        const milliseconds = await measureBehavior(browser, origin, name, count)
        console.log(`${name}, ${count} particles: ${milliseconds.toFixed(2)} ms a step`)
      }
    }
  },
  async rest({ browser }) {
    for (const name of ['ours', ...othersIn(bubbles).filter((other) => other !== 'full')])
      console.log(
        `At rest, ${name}: ${await measureRest(browser, origin, name, bubbles)} frame callbacks in 2 s`,
      )
  },
  async memory({ browser }) {
    for (const live of [90, 2000, 20000]) {
      const { heap, perFrame } = await measureMemory(browser, origin, { ...bubbles, live })
      console.log(
        `${live} live: heap ${(heap / 1e6).toFixed(2)} MB, ${(perFrame / 1e3).toFixed(1)} kB allocated a frame`,
      )
    }
  },
  async size() {
    for (const [what, bytes] of await measureSizes()) console.log(`${what}: ${bytes} bytes gzipped`)
  },
}

await withBrowser({}, async ({ browser }) =>
  console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`),
)
const workloads = Object.entries(WORKLOADS).filter(([title]) => isWanted(title))
if (workloads.length) printHeader()
for (const [title, workload] of workloads)
  await withBrowser(workload, (run) => compare(run, title, workload, othersIn(workload)))

if (isWanted(OPENING.title)) {
  const folders = { ours: '/dist', ...(args.before && { before: '/before' }) }
  await withBrowser(OPENING, (run) => compareOpenings(run, folders))
}
if (isWanted('laptop: every preset')) {
  const names = listed(args.presets) ?? Object.keys(presets)
  await withBrowser(EVERY_PRESET, (run) => comparePresets(run, EVERY_PRESET, names))
}
for (const title of DUST_ROWS.filter((row) => isWanted(`dust: ${row}`))) {
  await withBrowser({ ratio: 2 }, async (run) => {
    for (const line of await measureDust(run, title)) console.log(`${title}: ${line}`)
  })
}
for (const ratio of isWanted('drop-in') ? [1, 2] : [])
  await withBrowser({ ratio }, async (run) =>
    console.log(`\n${(await measureConfetti(run, ratio)).join('\n')}`),
  )
for (const [title, row] of Object.entries(OTHER_ROWS)) {
  if (!isWanted(title)) continue
  console.log()
  await withBrowser({}, row)
}
await closeBrowser()
close()
