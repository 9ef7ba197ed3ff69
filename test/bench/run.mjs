// Usage: npm run bench -- [--rounds 5] [--seconds 3] [--only <part of a workload's name>] [--peers a,b]
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { serve } from '../../scripts/static-server.mjs'
import { launchChromium } from '../browser/drivers/puppeteer.js'
import { measureCpu, measureMemory, measureRest, PAGE } from './measure.js'
import { measureSizes } from './sizes.js'

const { values: args } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    peers: { type: 'string' },
  },
})

const bubbles = { kind: 'bubbles', live: 90, area: [800, 440], peers: ['cursor-effects', 'tsParticles'] }
const WORKLOADS = {
  '90 live, 800×440': bubbles,
  '90 live, whole screen': { ...bubbles, area: [1900, 1060] },
  '90 live, 2× screen': { ...bubbles, ratio: 2 },
  '2,000 live': { ...bubbles, live: 2000 },
  // At this rate tsParticles falls to a frame a second and piles up particles, so there is no like to compare.
  '20,000 live': { ...bubbles, live: 20000, peers: ['cursor-effects'] },
  '110 rotating glyphs': { ...bubbles, kind: 'glyphs', peers: ['cursor-effects'] },
  'confetti, 120 a second': { ...bubbles, kind: 'confetti', peers: ['canvas-confetti'] },
}
/** How far a peer's count and mean radius may be from ours before the comparison is void. */
const CENSUS_TOLERANCE = 0.15

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const server = await serve({
  folders: ['dist', 'test/bench', 'node_modules'],
  routes: new Map([['/bench', { body: PAGE }]]),
})

async function withBrowser(ratio, work) {
  const browser = await launchChromium({ ratio, args: ['--disable-gpu'] })
  await work(browser).finally(() => browser.close())
}

async function compare(browser, title, workload) {
  const names = [
    'page',
    'ours',
    ...workload.peers.filter((peer) => args.peers?.split(',').includes(peer) ?? true),
  ]
  const runs = Object.fromEntries(names.map((name) => [name, []]))
  // Interleaved, so that a slow spell of the machine falls on every side.
  for (let round = 0; round < args.rounds; round++) {
    for (const name of names)
      runs[name].push(await measureCpu(browser, server.origin, name, workload, args.seconds))
  }
  const middle = (name, key) => median(runs[name].map((run) => run[key]))
  const abovePage = (name, key) => middle(name, key) - middle('page', key)
  for (const name of names.slice(1)) {
    const count = middle(name, 'count')
    const radius = workload.kind === 'bubbles' ? middle(name, 'radius') : undefined
    const times =
      name === 'ours' ? '' : `${(abovePage(name, 'total') / abovePage('ours', 'total')).toFixed(2)}×`
    print(
      title,
      name,
      abovePage(name, 'total').toFixed(2),
      abovePage(name, 'main').toFixed(2),
      middle(name, 'fps').toFixed(0),
      count ?? '',
      radius?.toFixed(1) ?? '',
      times,
    )
    if (
      [count / middle('ours', 'count'), radius / middle('ours', 'radius')].some(
        (share) => Math.abs(share - 1) > CENSUS_TOLERANCE,
      )
    ) {
      console.error(`${name} does not show the same particles as we do, so this row is void`)
      process.exitCode = 1
    }
  }
}

await withBrowser(1, async (browser) =>
  console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`),
)
print('Workload', 'Library', 'CPU ms', 'Main thread ms', 'fps', 'Live', 'Mean radius', 'Its CPU ÷ ours')
print(...Array(8).fill('---'))
for (const [title, workload] of Object.entries(WORKLOADS)) {
  if (title.includes(args.only))
    await withBrowser(workload.ratio, (browser) => compare(browser, title, workload))
}

await withBrowser(1, async (browser) => {
  if ('rest'.includes(args.only)) {
    console.log()
    for (const name of ['ours', ...bubbles.peers]) {
      console.log(
        `At rest, ${name}: ${await measureRest(browser, server.origin, name, bubbles)} frame callbacks in 2 s`,
      )
    }
  }
  if ('memory'.includes(args.only)) {
    console.log()
    for (const live of [90, 2000, 20000]) {
      const { heap, perFrame } = await measureMemory(browser, server.origin, { ...bubbles, live })
      console.log(
        `${live} live: heap ${(heap / 1e6).toFixed(2)} MB, ${(perFrame / 1e3).toFixed(1)} kB allocated a frame`,
      )
    }
  }
})
server.close()

if ('size'.includes(args.only)) {
  console.log()
  for (const [what, bytes] of await measureSizes()) console.log(`${what}: ${bytes} bytes gzipped`)
}
