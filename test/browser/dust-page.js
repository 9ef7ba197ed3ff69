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

/** Waits, with the clock standing still, until a look's picture is painted and its motes can set out. */
export const untilPainted = (tab) =>
  tab.run(async () => {
    for (let tries = 0; tries < 300; tries++) {
      window.step(1, 0)
      if (window.overlayCanvas()?.width) return true
      if (!window.step(0)) return false
      await window.wait(1)
    }
    return false
  })

const CELL = 12

/**
 * The share of the inked cells of 12 px in which two screenshots differ, by how much ink a cell has or by its colour.
 * Ink is what differs from the screenshot `blank`, of the page without the element.
 */
export function unlikeness(real, dust, blank) {
  const width = real.width
  let [inked, unlike] = [0, 0]
  const inkOf = ({ data }, left, top) => {
    const sums = [0, 0, 0]
    let count = 0
    for (let y = top; y < top + CELL; y++) {
      for (let x = left; x < left + CELL; x++) {
        const at = (y * width + x) * 4
        if (!sums.some((_, channel) => Math.abs(data[at + channel] - blank.data[at + channel]) > 24)) continue
        sums.forEach((_, channel) => (sums[channel] += data[at + channel]))
        count++
      }
    }
    return { share: count / CELL ** 2, color: sums.map((sum) => sum / count) }
  }
  for (let top = 0; top + CELL <= real.data.length / 4 / width; top += CELL) {
    for (let left = 0; left + CELL <= width; left += CELL) {
      const [first, second] = [real, dust].map((picture) => inkOf(picture, left, top))
      if (Math.max(first.share, second.share) < 0.05) continue
      inked++
      const isOtherColor =
        Math.min(first.share, second.share) > 0.15 &&
        first.color.some((value, channel) => Math.abs(value - second.color[channel]) > 70)
      if (isOtherColor || Math.abs(first.share - second.share) > 0.25) unlike++
    }
  }
  return inked ? unlike / inked : 0
}

export const DUST = `export * from './src/dust/index'; export { BubbleEffect } from './src/index'
  export { sand } from './src/presets/index'`

/** Starts sand on `#t`, and moves the pointer level through it, so slowly that the grains are pushed but stay put. */
export async function stir(tab, { settings, timeScale = 0.001, shares = [0.1, 0.3, 0.5, 0.7, 0.9] } = {}) {
  await tab.run(
    (settings, timeScale, shares) => {
      const preset = window.lib.sand({ selector: '#t', ...settings })
      window.effect = new window.lib.BubbleEffect({ preset, timeScale })
      const { x, y, width, height } = window.t.getBoundingClientRect()
      for (const share of shares) {
        const place = { clientX: x + width * share, clientY: y + height / 2 }
        const init = { ...place, pointerType: 'mouse', isPrimary: true, bubbles: true }
        document.body.dispatchEvent(new PointerEvent('pointermove', init))
        window.step(1)
      }
      window.step(2)
    },
    settings ?? {},
    timeScale,
    shares,
  )
  return untilStirred(tab)
}

/** Waits for the picture that sand is made of, and gives whether grains are then in the air. */
export const untilStirred = (tab, frames = 40) =>
  tab.run(async (frames) => {
    while (frames-- && !window.overlayCanvas()?.width) {
      await window.wait(1)
      window.step(1)
    }
    return !!window.overlayCanvas()?.width
  }, frames)
