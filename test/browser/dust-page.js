import { buildSync } from 'esbuild'
import { projectRoot } from '../../scripts/static-server.mjs'
import { takeClock } from './clock.js'

const bundles = new Map()

/** Opens a page on a clock that `step` turns at 30 Hz. What `source` exports is in its global `lib`. */
export async function openWith(tab, source, body, options) {
  if (!bundles.has(source)) {
    const { outputFiles } = buildSync({
      stdin: { contents: source, resolveDir: projectRoot },
      bundle: true,
      globalName: 'lib',
      target: 'es2022',
      write: false,
    })
    bundles.set(source, outputFiles[0].text)
  }
  tab.routes.set('/lib.js', { body: bundles.get(source) })
  await tab.open(body, { script: '<script src="/lib.js"></script>', ...options })
  await tab.run(takeClock)
}

export const step = (tab, frames) => tab.run((frames) => window.step(frames), frames)

export const overlays = (tab) => tab.run(() => document.querySelectorAll('bubble-effect-overlay').length)

/** The share of a picture's pixels that clearly differ from another's, among those that are not white in either. */
export function difference({ data: first }, { data: second }) {
  let [inked, changed] = [0, 0]
  for (let at = 0; at < first.length; at += 4) {
    const channels = [at, at + 1, at + 2]
    if (channels.some((channel) => first[channel] < 250 || second[channel] < 250)) inked++
    if (channels.some((channel) => Math.abs(first[channel] - second[channel]) > 90)) changed++
  }
  return changed / inked
}
