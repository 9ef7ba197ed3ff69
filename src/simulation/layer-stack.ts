import { same } from '../basics/same'
import { lifeCurveOf } from '../particles/life-curve'
import { branchSeed } from '../particles/random'
import { Layer, type LayerSettings } from './layer'

/** Layers that are no longer wanted, but whose particles still finish. With more, the oldest go at once. */
const MOST_RETIRED = 16

/** The seed of the layer at `index`. The first has the effect's own, so a layer on top changes nothing below. */
export function seedOfLayer(seed: number, index: number): number {
  return index ? branchSeed(seed, -index - 1) : seed
}

/** The layers of one effect, kept in step with its options. */
export class LayerStack {
  /** The layers of the options, the lowest first. */
  current: readonly Layer[] = []
  /** Those, above the retired ones: all that are stepped and drawn. */
  all: readonly Layer[] = []

  readonly #wake: () => void
  #seed = NaN
  #made = 0

  constructor(wake: () => void) {
    this.#wake = wake
  }

  /** If it throws, nothing has changed. New layers are running. */
  configure(wanted: readonly LayerSettings[], seed: number): void {
    // Only this can throw.
    for (const { life } of wanted) lifeCurveOf(life)

    // An unchanged layer goes on wherever it now stands. The others take the changed options in order.
    const spare = new Set(this.current)
    const claim = (layer: Layer | undefined): Layer | undefined => (spare.delete(layer!) ? layer : undefined)
    const unchanged = wanted.map((settings) => claim([...spare].find((old) => same(old.settings, settings))))
    this.current = wanted.map((settings, index) => {
      const layer = unchanged[index] ?? claim([...spare][0])
      layer?.configure(settings)
      return layer ?? new Layer(settings, seedOfLayer(seed, this.#made++), this.#wake)
    })
    if (seed !== this.#seed) this.current.forEach((layer, index) => layer.reseed(seedOfLayer(seed, index)))
    this.#seed = seed

    for (const layer of spare) layer.stop()
    const retired = this.all.filter((layer) => !this.current.includes(layer))
    this.all = [...retired.slice(-MOST_RETIRED), ...this.current]
  }

  /** Lets go of the retired layers that have run out. */
  prune(): void {
    if (this.all.length === this.current.length) return
    this.all = this.all.filter((layer) => layer.pool.count || this.current.includes(layer))
  }
}
