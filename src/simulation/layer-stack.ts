import type { Part } from '../basics/part'
import { same } from '../basics/same'
import { lifeCurveOf } from '../particles/life-curve'
import { seedOfLayer } from './layer'
import type { LayerSettings } from './layer-settings'
import { LiveLayer } from './live-layer'

/** Layers that are no longer wanted, but whose particles still finish. With more, the oldest go at once. */
const MOST_RETIRED = 16

function kindOf({ behavior = [], maxParticles }: LayerSettings): unknown {
  return [maxParticles, behavior.map((each) => each.recipe?.[0] ?? each)]
}

/** Whether new settings are another preset, whose behaviours and capacity the particles in flight must be spared. */
function isAnotherKind(old: LayerSettings, next: LayerSettings): boolean {
  const looksOtherwise = !same([old.shape, old.life], [next.shape, next.life])
  return looksOtherwise && !same(kindOf(old), kindOf(next))
}

/** The layers of one effect, kept in step with its options. */
export interface LayerStack {
  /** The layers of the options, the lowest first. */
  current: readonly LiveLayer[]
  /** Those, above the retired ones: all that are stepped and drawn. */
  all: readonly LiveLayer[]
  /** If it throws, nothing has changed. New layers are running. */
  configure(wanted: readonly LayerSettings[], seed: number): void
  /** Lets go of the retired layers that have run out. */
  prune(): void
}

export function createLayerStack(parts: Part, wake: () => void): LayerStack {
  let lastSeed = NaN
  let made = 0

  const stack: LayerStack = {
    current: [],

    all: [],

    configure(wanted, seed) {
      // Only this can throw.
      for (const { life } of wanted) lifeCurveOf(life)

      // An unchanged layer goes on wherever it now stands. The others take the changed options in order.
      const spare = new Set(stack.current)
      const claim = (layer: LiveLayer | undefined): LiveLayer | undefined =>
        spare.delete(layer!) ? layer : undefined
      const unchanged = wanted.map((settings) =>
        claim([...spare].find((old) => same(old.settings, settings))),
      )
      stack.current = wanted.map((settings, index) => {
        const layer =
          unchanged[index] ?? claim([...spare].find((old) => !isAnotherKind(old.settings, settings)))
        layer?.configure(settings)
        return layer ?? new LiveLayer(settings, seedOfLayer(seed, made++), parts, wake)
      })
      if (seed !== lastSeed) stack.current.forEach((layer, index) => layer.reseed(seedOfLayer(seed, index)))
      lastSeed = seed

      for (const layer of spare) layer.stop()
      const retired = stack.all.filter((layer) => !stack.current.includes(layer))
      for (const layer of retired.slice(0, -MOST_RETIRED)) layer.clear()
      stack.all = [...retired.slice(-MOST_RETIRED), ...stack.current]
    },

    prune() {
      if (stack.all.length === stack.current.length) return
      stack.all = stack.all.filter((layer) => {
        const stays = layer.pool.count > 0 || stack.current.includes(layer)
        if (!stays) layer.clear()
        return stays
      })
    },
  }

  return stack
}
