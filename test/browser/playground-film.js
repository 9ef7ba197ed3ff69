// Effects that are the same give the same pixels under one seed, clock, sweep and click.

/** Runs in the page. Replaces its clocks and its chance, and defines `shoot`, which plays what has been started since. */
export function takeClock() {
  const real = { requestAnimationFrame, cancelAnimationFrame, Date }
  const { random } = Math
  let callbacks = []
  let now = 1e6
  performance.now = () => now
  Math.random = () => 0.7
  Object.assign(window, {
    requestAnimationFrame: (callback) => callbacks.push(callback),
    cancelAnimationFrame: () => (callbacks = []),
  })
  window.stopDate()
  const root = document.documentElement
  root.style.cssText = 'overflow: hidden; color: navy; color-scheme: light; --accent: teal'

  window.shoot = async (end) => {
    for (let frame = 0; frame < 24; frame++) {
      const point = {
        bubbles: true,
        pointerType: 'mouse',
        isPrimary: true,
        clientX: 40 + frame * 12,
        clientY: 250,
      }
      for (const type of frame === 16 ? ['pointerdown', 'pointerup'] : ['pointermove'])
        root.dispatchEvent(new PointerEvent(type, point))
      now += 25
      for (const callback of callbacks.splice(0)) callback(now)
    }
    const canvases = [...document.querySelectorAll('bubble-effect-overlay')].map(({ shadowRoot }) =>
      shadowRoot.querySelector('canvas'),
    )
    // A canvas is cut to its content, with some room to spare, so each is laid where it stands in the view.
    const pixels = canvases
      .filter(({ width }) => width)
      .map((canvas) => {
        const view = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d')
        const { x, y } = canvas.getBoundingClientRect()
        view.drawImage(canvas, x, y)
        return view.getImageData(0, 0, innerWidth, innerHeight).data
      })
    end?.()
    Object.assign(window, real)
    Math.random = random
    delete performance.now
    const digests = await Promise.all(pixels.map((data) => crypto.subtle.digest('SHA-1', data)))
    return {
      isBlank: !pixels.some((data) => data.some(Boolean)),
      pixels: digests.map((digest) => new Uint32Array(digest).join()),
    }
  }
}

/** Runs in the playground. Plays the options of its newest effect over the whole page. It ends the page's own effects. */
export async function filmOptions() {
  const options = window.given.get(window.newest())
  const hide = (isHidden) =>
    document.querySelectorAll('header, main').forEach((part) => (part.hidden = isHidden))
  hide(true)
  document.documentElement.style.overflow = 'hidden'
  // An example that was just seen starts in this frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  // The loop must be asleep before its clock is replaced.
  BubbleEffect.destroyAll()
  window.takeClock()
  const played = new BubbleEffect({ ...options, element: undefined, autoplay: false, quality: 'full' })
  return window.shoot(() => {
    played.destroy()
    hide(false)
  })
}
