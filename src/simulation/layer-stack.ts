import { same } from '../basics/same'
import { lifeCurveOf } from '../particles/life-curve'
import type { Part } from '../parts/part'
import { seedOfLayer, type LayerSettings } from './layer'
import { LiveLayer } from './live-layer'

/** Layers that are no longer wanted, but whose particles still finish. With more, the oldest go at once. */
const MOST_RETIRED = 16

function machineryOf({ behavior = [], maxParticles }: LayerSettings): unknown {
  return [maxParticles, behavior.map((each) => each.recipe?.[0] ?? each)]
}

/** Whether new settings are another preset, whose behaviours and capacity the particles in flight must be spared. */
function isAnotherKind(old: LayerSettings, next: LayerSettings): boolean {
  const looksOtherwise = !same([old.shape, old.life], [next.shape, next.life])
  return looksOtherwise && !same(machineryOf(old), machineryOf(next))
}

/** The layers of one effect, kept in step with its options. */
export class LayerStack {
  /** The layers of the options, the lowest first. */
  current: readonly LiveLayer[] = []
  /** Those, above the retired ones: all that are stepped and drawn. */
  all: readonly LiveLayer[] = []

  readonly #parts: Part
  readonly #wake: () => void
  #seed = NaN
  #made = 0

  constructor(parts: Part, wake: () => void) {
    this.#parts = parts
    this.#wake = wake
  }

  /** If it throws, nothing has changed. New layers are running. */
  configure(wanted: readonly LayerSettings[], seed: number): void {
    // Only this can throw.
    for (const { life } of wanted) lifeCurveOf(life)

    // An unchanged layer goes on wherever it now stands. The others take the changed options in order.
    const spare = new Set(this.current)
    const claim = (layer: LiveLayer | undefined): LiveLayer | undefined =>
      spare.delete(layer!) ? layer : undefined
    const unchanged = wanted.map((settings) => claim([...spare].find((old) => same(old.settings, settings))))
    this.current = wanted.map((settings, index) => {
      const layer =
        unchanged[index] ?? claim([...spare].find((old) => !isAnotherKind(old.settings, settings)))
      layer?.configure(settings)
      return layer ?? new LiveLayer(settings, seedOfLayer(seed, this.#made++), this.#parts, this.#wake)
    })
    if (seed !== this.#seed) this.current.forEach((layer, index) => layer.reseed(seedOfLayer(seed, index)))
    this.#seed = seed

    for (const layer of spare) layer.stop()
    const retired = this.all.filter((layer) => !this.current.includes(layer))
    for (const layer of retired.slice(0, -MOST_RETIRED)) layer.clear()
    this.all = [...retired.slice(-MOST_RETIRED), ...this.current]
  }

  /** Lets go of the retired layers that have run out. */
  prune(): void {
    if (this.all.length === this.current.length) return
    this.all = this.all.filter((layer) => {
      const stays = layer.pool.count > 0 || this.current.includes(layer)
      if (!stays) layer.clear()
      return stays
    })
  }
}
