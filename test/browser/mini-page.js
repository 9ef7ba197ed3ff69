// Runs in the page, and puts `play` behind `window.still`. It gives no controller, so the tests' calls are
// made of what any page can do, and the particles are read from the pool that it spawns them in.
import { ParticlePool } from 'bubble-effect'
import { play } from 'bubble-effect/mini'

let pool = new ParticlePool()
const { spawn } = ParticlePool.prototype
ParticlePool.prototype.spawn = function (x, y) {
  pool = this // eslint-disable-line @typescript-eslint/no-this-alias
  return spawn.call(this, x, y)
}

function mouse(type, clientX, clientY) {
  const event = new PointerEvent(type, { bubbles: true, pointerType: 'mouse', clientX, clientY })
  document.documentElement.dispatchEvent(event)
}

window.startEffect = (options) => ({
  destroy: play(options),
  /** A stroke of one point. */
  emit: (x, y) => ['pointerout', 'pointermove', 'pointerout'].forEach((type) => mouse(type, x, y)),
  clear() {
    pool.clear()
    mouse('pointerout')
  },
  get count() {
    return pool.count
  },
  get particles() {
    return pool
  },
})
