// What the jsdom tests share: a frame clock that they turn by hand, and pointers.
import { afterEach, beforeEach, vi } from 'vitest'
import { BubbleEffect } from '../../src/index'
import { Layer } from '../../src/simulation/layer'

const requests = new Map()
let lastId = 0
let now = 0

export const pendingFrames = () => requests.size

export function frame(seconds = 1 / 60) {
  now += seconds * 1000
  const due = [...requests.values()]
  requests.clear()
  for (const callback of due) callback(now)
}

export function advance(seconds, hz = 60) {
  for (let left = Math.round(seconds * hz); left > 0; left--) frame(1 / hz)
}

export function pointer(type, clientX, clientY, { target = document.body, ...init } = {}) {
  target.dispatchEvent(
    new PointerEvent(type, {
      clientX,
      clientY,
      pointerType: 'mouse',
      bubbles: true,
      composed: true,
      ...init,
    }),
  )
}

export const move = (x, y, init) => pointer('pointermove', x, y, init)
export const leave = () => pointer('pointerout', 0, 0)

export function click(x, y, init) {
  pointer('pointerdown', x, y, init)
  pointer('pointerup', x, y, init)
}

/** `fingers` are `[identifier, x, y]`. */
export function touch(type, ...fingers) {
  const changedTouches = fingers.map(([identifier, clientX, clientY]) => ({ identifier, clientX, clientY }))
  document.body.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), { changedTouches }))
}

export const positions = (effect) => [...effect.particles].map(({ x, y }) => [x, y])
export const silence = (method) => vi.spyOn(console, method).mockImplementation(() => {})

/** From now on, the result gives the particles of each layer that has thrown some. A burst has no handle to ask. */
export function watchThrows() {
  const { mock } = vi.spyOn(Layer.prototype, 'emit')
  return () => [...new Set(mock.contexts)].map(({ pool }) => [...pool])
}

export function usePage() {
  beforeEach(() => {
    vi.stubGlobal('requestAnimationFrame', (callback) => requests.set(++lastId, callback) && lastId)
    vi.stubGlobal('cancelAnimationFrame', (id) => requests.delete(id))
  })
  afterEach(() => {
    BubbleEffect.destroyAll()
    BubbleEffect.enabled = true
    document.body.replaceChildren()
    vi.unstubAllGlobals()
  })
}

export function add(tag, attributes = {}, parent = document.body) {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  return parent.appendChild(element)
}

/** Says that something can show here, so that weather and bursts run. There is still no canvas to paint on. */
export function useScreen() {
  beforeEach(() => {
    HTMLElement.prototype.togglePopover = () => {}
    vi.stubGlobal('Path2D', class {})
    vi.stubGlobal(
      'IntersectionObserver',
      class {
        observe() {}
        unobserve() {}
        disconnect() {}
      },
    )
    vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null)
  })
  afterEach(() => delete HTMLElement.prototype.togglePopover)
}
