// The rows in which several contenders take turns at one workload.
import { measureCpu } from './measure.js'

/** How far a peer's count and mean radius may be from ours before the comparison is void. */
const CENSUS_TOLERANCE = 0.15
const COLUMNS = [
  'Workload',
  'Library',
  'CPU ms a frame',
  'Main thread ms',
  'Share of a core',
  'fps',
  'Level',
  'Live',
  'Mean radius',
  'Its CPU ÷ ours',
  'Its main thread ÷ ours',
]

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
export const medianOfEachFigure = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]))
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`)
const percent = (share) => `${(share * 100).toFixed(0)}%`

const levelOf = ({ pixelRatio, paintShare, fps }) =>
  pixelRatio ? `${+pixelRatio.toFixed(2)}×, ${(paintShare * fps).toFixed(0)} paints/s` : ''

/** Resolution is the first thing that an effect gives up. */
const gaveWay = ({ pixelRatio, paintShare }, { ratio = 1 }) => pixelRatio < ratio - 0.05 || paintShare < 0.8

/** The median of each figure, for each contender. They are interleaved, so that a slow spell of the machine falls on all. */
async function takeTurns({ browser, origin, rounds, seconds, warm }, names, workload) {
  const runs = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const name of names) {
      // Where ours keeps its quality, `full` is the same thing.
      if (name === 'full' && runs.ours && !runs.ours.some((run) => gaveWay(run, workload))) continue
      const warmed = { ...workload, warm: Math.max(warm, workload.warm ?? 0) }
      runs[name].push(await measureCpu(browser, origin, name, warmed, seconds))
    }
  }
  return Object.fromEntries(
    names.filter((name) => runs[name].length).map((name) => [name, medianOfEachFigure(runs[name])]),
  )
}

export function printHeader() {
  print(...COLUMNS)
  print(...COLUMNS.map(() => '---'))
}

/** Prints a line for ours and for each of `others`. A share of a core is the whole browser's; the other costs are above the bare page's. */
export async function compare(run, title, workload, others) {
  const { page, ...results } = await takeTurns(run, ['page', 'ours', ...others], workload)
  const abovePage = (result, key) => result[key] - page[key]
  for (const [name, result] of Object.entries(results)) {
    const isRound = ['bubbles', 'emit', 'cards', 'snow'].includes(workload.kind)
    const radius = isRound ? result.radius : undefined
    const times = (key) =>
      name === 'ours' ? '' : `${(abovePage(result, key) / abovePage(results.ours, key)).toFixed(2)}×`
    // Without a GPU, the other processes of an accelerated canvas only measure its emulation.
    const ifMeaningful = (cell) => (workload.accelerated ? '' : cell)
    print(
      title,
      name,
      ifMeaningful(abovePage(result, 'total').toFixed(2)),
      abovePage(result, 'main').toFixed(2),
      ifMeaningful(percent(result.core)),
      result.fps.toFixed(0),
      levelOf(result),
      result.count ?? '',
      radius?.toFixed(1) ?? '',
      ifMeaningful(times(workload.bySecond ? 'core' : 'total')),
      times(workload.bySecond ? 'mainCore' : 'main'),
    )
    // Each library makes its own number of particles of a move, or of a frame, and that is part of what is compared.
    if (['move', 'emit'].includes(workload.kind)) continue
    const shares = [result.count / results.ours.count, workload.bySecond ? 1 : radius / results.ours.radius]
    if (shares.some((share) => Math.abs(share - 1) > CENSUS_TOLERANCE)) {
      console.error(`${name} does not show the same particles as we do, so this row is void`)
      process.exitCode = 1
    }
  }
}

/** Prints a short line for each preset; with the figures at `quality: 'full'` where it gave way. */
export async function comparePresets(run, workload, presets) {
  const describe = (result) => `${result.fps.toFixed(0)} fps, ${percent(result.core)} of a core`
  console.log(`\nThe page alone: ${describe((await takeTurns(run, ['page'], workload)).page)}`)
  for (const preset of presets) {
    const { ours } = await takeTurns(run, ['ours'], { ...workload, preset })
    const { full } = gaveWay(ours, workload) ? await takeTurns(run, ['full'], { ...workload, preset }) : {}
    const level = levelOf(ours) || 'nothing painted'
    console.log(`${preset}: ${describe(ours)} (${level})${full ? `; full: ${describe(full)}` : ''}`)
  }
}
