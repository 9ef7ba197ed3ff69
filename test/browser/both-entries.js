// Runs in the page: the main entry beside the light one, as an app for production has them.
import { ParticlePool } from 'bubble-effect'
import { STILL_LOOK } from './still-look.js'

export { BubbleEffect, burst } from 'bubble-effect'
export * as mini from 'bubble-effect/mini'
export * as presets from 'bubble-effect/presets'

/** Every pool that has had a particle, oldest first. Neither a burst nor `play` tells of its own. */
export const pools = new Set()
const { spawn } = ParticlePool.prototype
ParticlePool.prototype.spawn = function (x, y) {
  pools.add(this)
  return spawn.call(this, x, y)
}

export const particles = () => [...pools].flatMap((pool) => [...pool])

export function mouse(type, clientX, clientY) {
  const event = new PointerEvent(type, { bubbles: true, pointerType: 'mouse', clientX, clientY })
  document.documentElement.dispatchEvent(event)
}

/** The pixels of each overlay, as they lie in the window. */
export function pictures() {
  return [...document.querySelectorAll('bubble-effect-overlay')].map(({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas')
    const context = new OffscreenCanvas(800, 600).getContext('2d', { willReadFrequently: true })
    const { x, y, width, height } = canvas.getBoundingClientRect()
    if (canvas.width && canvas.height) context.drawImage(canvas, x, y, width, height)
    return context.getImageData(0, 0, 800, 600).data
  })
}

/** How many pixels of a picture have ink, and the opacity of the densest. */
export function inkIn(picture = []) {
  let [count, densest] = [0, 0]
  for (let index = 3; index < picture.length; index += 4) {
    if (picture[index]) count++
    densest = Math.max(densest, picture[index] / 255)
  }
  return { count, densest }
}

/** Steps until a burst has ended, and gives the seconds. */
export async function secondsOf(promise, most = 20) {
  let hasEnded = false
  let frames = 0
  promise.then(() => (hasEnded = true))
  for (await null; !hasEnded && frames < most * 30; await null) window.step(1, frames++)
  return frames / 30
}

/** It neither grows nor fades. */
export const DISC = { ...STILL_LOOK, life: { duration: 1, start: () => () => {} } }
