/** Runs in the page. Covers all of it, or of its wrapper `#w`, with particles. */
export function flood(options) {
  window.still({ element: window.w, size: 200, ...options })
  for (let x = -100; x < 900; x += 100) for (let y = -100; y < 700; y += 100) window.effect.emit(x, y)
}
