import { readFileSync } from 'node:fs'

const PEER = new URL('../../node_modules/canvas-confetti/dist/confetti.browser.js', import.meta.url)

/** Runs first: a clock that is turned by hand, seeded chance, and a reading of what the canvases show. */
function prepare() {
  const due = new Map()
  let [now, id, seed] = [0, 0, 1]
  performance.now = () => now
  window.requestAnimationFrame = (callback) => (due.set(++id, callback), id)
  window.cancelAnimationFrame = (id) => due.delete(id)
  window.step = (frames, fps = 60) => {
    while (frames--) {
      const callbacks = [...due.values()]
      due.clear()
      now += 1000 / fps
      for (const callback of callbacks) callback(now)
    }
    return due.size
  }
  window.skip = (milliseconds) => void (now += milliseconds)
  window.chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  Math.random = window.chance
  // Without a worker, both libraries draw where they can be seen and timed.
  window.Worker = undefined

  /** The ink of a canvas in the viewport's pixels: its amount, centre, spread, width and solid colours. */
  window.ink = (canvas = [...document.querySelectorAll('canvas')].at(-1)) => {
    if (!canvas?.width) return { amount: 0 }
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    const box = canvas.getBoundingClientRect()
    const unit = box.width / width
    const colors = new Set()
    let [sum, x, y, xx, yy, left, right, alpha] = [0, 0, 0, 0, 0, Infinity, 0, 0]
    for (let index = 0; index < data.length / 4; index++) {
      const weight = data[4 * index + 3]
      if (!weight) continue
      const across = box.left + ((index % width) + 0.5) * unit
      const down = box.top + (Math.floor(index / width) + 0.5) * unit
      sum += weight
      x += weight * across
      y += weight * down
      xx += weight * across ** 2
      yy += weight * down ** 2
      left = Math.min(left, across)
      right = Math.max(right, across)
      alpha = Math.max(alpha, weight / 255)
      if (weight > 250) colors.add([0, 1, 2].map((at) => Math.round(data[4 * index + at] / 255)).join(''))
    }
    if (!sum) return { amount: 0 }
    return {
      amount: (sum / 255) * unit ** 2,
      x: x / sum,
      y: y / sum,
      spreadX: Math.sqrt(xx / sum - (x / sum) ** 2),
      spreadY: Math.sqrt(yy / sum - (y / sum) ** 2),
      width: right - left + unit,
      alpha,
      colors: [...colors].sort(),
    }
  }
  /** One upright piece that stays where it starts. */
  window.STILL = {
    particleCount: 1,
    startVelocity: 0,
    gravity: 0,
    flat: true,
    ticks: Infinity,
    colors: ['f0f'],
  }
}

/** Opens a page with the drop-in as `confetti`, and canvas-confetti as `peer`. */
export function openBoth(tab, body = '') {
  tab.routes.set('/peer.js', { body: `(${prepare})();${readFileSync(PEER, 'utf8')};window.peer = confetti` })
  return tab.open(body, {
    script: '<script src="/peer.js"></script><script src="/dist/canvas-confetti.min.js"></script>',
  })
}

/** Opens a page with the drop-in alone, on the real clock. `workers` holds each that it has tried to start. */
export function openWithWorker(tab, body = '', { headers, before = '' } = {}) {
  tab.routes.set('/watch-workers.js', { body: `(${watchWorkers})()` })
  return tab.open(body, {
    headers,
    script: `<script src="/watch-workers.js"></script>${before}<script src="/dist/canvas-confetti.min.js"></script>`,
  })
}

function watchWorkers() {
  window.workers = []
  window.Worker = new Proxy(Worker, {
    construct(Native, args) {
      const record = { hasEnded: false }
      window.workers.push(record)
      const worker = new Native(...args)
      worker.terminate = () => ((record.hasEnded = true), Native.prototype.terminate.call(worker))
      return worker
    },
  })
  /** The page cannot draw on a canvas that a worker has. */
  window.isInWorker = (canvas = document.querySelector('canvas')) => {
    try {
      return !canvas.getContext('2d')
    } catch {
      return true
    }
  }
  /** A magenta square of 40 px that stays where it starts. */
  window.SQUARE = {
    particleCount: 1,
    startVelocity: 0,
    gravity: 0,
    flat: true,
    ticks: Infinity,
    scalar: 4,
    shapes: ['square'],
    colors: ['f0f'],
  }
}
