/** Runs in the page. From then on only `step` makes frames, so a scene is the same on any machine. */
export function takeClock() {
  const due = new Map()
  let now = 0
  let id = 0
  window.requestAnimationFrame = (callback) => (due.set(++id, callback), id)
  window.cancelAnimationFrame = (id) => due.delete(id)
  window.step = (frames, milliseconds = 1000 / 30) => {
    while (frames--) {
      const callbacks = [...due.values()]
      due.clear()
      now += milliseconds
      for (const callback of callbacks) callback(now)
    }
    return due.size
  }
}

/** Runs in the page. From then on it is always one moment of 20 October 2026, in local time. */
export function stopDate() {
  const moment = new Date(2026, 9, 20, 10, 8, 37).getTime()
  window.Date = class extends Date {
    static now = () => moment
    constructor(...given) {
      super(...(given.length ? given : [moment]))
    }
  }
}
