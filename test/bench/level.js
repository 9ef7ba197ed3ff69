// Runs in the benchmark's page, once the timing is over.

const PAINTING_CALLS = ['clearRect', 'drawImage', 'putImageData', 'fill', 'stroke']
const WATCHED_MILLISECONDS = 400

/**
 * The quality that a library paints at, seen from outside: the most canvas pixels to a CSS pixel, and the
 * share of the page's frames in which it paints. Nothing for one that paints in a worker.
 */
export async function watchLevel() {
  const { prototype } = CanvasRenderingContext2D
  const painted = new Set()
  for (const name of PAINTING_CALLS) {
    const original = prototype[name]
    prototype[name] = function (...args) {
      painted.add(this.canvas)
      original.apply(this, args)
    }
  }
  let [frames, paints, ratio] = [0, 0, 0]
  for (
    const end = performance.now() + WATCHED_MILLISECONDS;
    frames < 4 || performance.now() < end;
    frames++
  ) {
    await new Promise(requestAnimationFrame)
    const shown = [...painted].filter((canvas) => canvas.isConnected && canvas.width)
    painted.clear()
    if (!shown.length) continue
    paints++
    ratio = Math.max(ratio, shown[0].width / shown[0].getBoundingClientRect().width)
  }
  return paints ? { pixelRatio: ratio, paintShare: Math.min(paints / (frames - 1), 1) } : {}
}
