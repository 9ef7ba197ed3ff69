// Usage: npm run bench -- [--rounds 3] [--seconds 3] [--only <part of a workload's name>] [--peers a,b]
//   [--before <another build's dist folder, to run beside this one in the rows of plain trails>]
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { serve } from '../../scripts/static-server.mjs'
import { launchChromium } from '../browser/drivers/puppeteer.js'
import { measureBehavior, measureCpu, measureFirstParticle, measureMemory, measureRest } from './measure.js'
import { PAGES } from './pages.js'
import { measureSizes } from './sizes.js'
import { WORKLOADS } from './workloads.js'

const { values: args } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    peers: { type: 'string' },
    before: { type: 'string' },
  },
})

const [bubbles] = Object.values(WORKLOADS)
const ACCELERATED = ['--use-angle=swiftshader', '--enable-gpu-rasterization', '--ignore-gpu-blocklist']
/** How far a peer's count and mean radius may be from ours before the comparison is void. */
const CENSUS_TOLERANCE = 0.15

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const server = await serve({
  folders: ['dist', 'test/bench', 'node_modules'],
  routes: new Map(Object.entries(PAGES).map(([name, body]) => [`/${name}`, { body }])),
})
for (const file of args.before ? ['bubble-effect.min.js', 'bubble-effect.full.min.js'] : [])
  server.routes.set(`/before/${file}`, { body: readFileSync(`${args.before}/${file}`) })

async function withBrowser({ ratio, accelerated = false }, work) {
  const browser = await launchChromium({ ratio, args: accelerated ? ACCELERATED : ['--disable-gpu'] })
  try {
    const { gpu } = await (await browser.target().createCDPSession()).send('SystemInfo.getInfo')
    const status = gpu.featureStatus['2d_canvas']
    if (status.startsWith('enabled') !== accelerated) throw new Error(`The accelerated canvas is ${status}`)
    await work(browser)
  } finally {
    await browser.close()
  }
}

async function compare(browser, title, workload) {
  const names = [
    'page',
    'ours',
    ...(args.before && ['bubbles', 'glyphs'].includes(workload.kind) && !workload.accelerated
      ? ['before']
      : []),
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
    const isRound = ['bubbles', 'cards', 'snow'].includes(workload.kind)
    const radius = isRound ? middle(name, 'radius') : undefined
    const times = (key) =>
      name === 'ours' ? '' : `${(abovePage(name, key) / abovePage('ours', key)).toFixed(2)}×`
    // Without a GPU, the other processes of an accelerated canvas only measure its emulation.
    const ifMeaningful = (cell) => (workload.accelerated ? '' : cell)
    print(
      title,
      name,
      ifMeaningful(abovePage(name, 'total').toFixed(2)),
      abovePage(name, 'main').toFixed(2),
      middle(name, 'fps').toFixed(0),
      count ?? '',
      radius?.toFixed(1) ?? '',
      ifMeaningful(times('total')),
      times('main'),
    )
    // Each library makes its own number of particles of a move, and that is part of what is compared.
    if (workload.kind === 'move') continue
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

await withBrowser({}, async (browser) =>
  console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`),
)
print(
  'Workload',
  'Library',
  'CPU ms',
  'Main thread ms',
  'fps',
  'Live',
  'Mean radius',
  'Its CPU ÷ ours',
  'Its main thread ÷ ours',
)
print(...Array(9).fill('---'))
for (const [title, workload] of Object.entries(WORKLOADS)) {
  if (title.includes(args.only)) await withBrowser(workload, (browser) => compare(browser, title, workload))
}

await withBrowser({}, async (browser) => {
  if ('first particle'.includes(args.only)) {
    const { layouts, main } = await measureFirstParticle(browser, server.origin)
    console.log(`\nThe first particle on 200 cards: ${layouts} layouts, ${main.toFixed(0)} ms`)
  }
  if ('behaviors'.includes(args.only)) {
    console.log()
    for (const name of ['connect', 'repel', 'swirl']) {
      for (const count of [1000, 10000]) {
        const milliseconds = await measureBehavior(browser, server.origin, name, count)
        console.log(`${name}, ${count} particles: ${milliseconds.toFixed(2)} ms a step`)
      }
    }
  }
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
