import type { GivenOptions } from '../options/types'
import { resolveLight } from '../options/resolve'
import { canShow } from '../page/can-show'
import { loopOf, type FrameWork } from '../page/frame-loop'
import { Input } from '../page/input/input'
import { PageOverlay } from '../page/overlay/page-overlay'
import { createViewScope } from '../page/scope'
import { explainReducedMotion, readRefusals, watchRefusals } from '../page/watch/refusals'
import type { Frame } from '../simulation/frame'
import { Layer, seedOfLayer } from '../simulation/layer'
import { themesIn } from '../wiring/paint-supply'
import { Stage } from '../wiring/stage'

/** Plays options in long form over the whole page, and gives the function that ends them. */
export function playGiven(given: GivenOptions): () => void {
  if (typeof window === 'undefined' || !canShow(window)) return () => {}
  const settings = resolveLight(given)
  const { touch, ignore, seed = Math.random() } = settings
  const loop = loopOf(window)
  const scope = createViewScope(window)
  let mayShow = false
  const wake = (): void => void (mayShow && loop.request(work))

  const layers = settings.layers.map((own, index) => new Layer(own, seedOfLayer(seed, index), undefined, wake))
  const trails = layers.some((layer) => layer.settings.trail)
  const follows = layers.some((layer) => layer.behaviors)
  const hover = layers.find(({ parts }) => parts.hover)?.parts.hover
  const input = new Input(scope, wake)
  const stage = new Stage(scope, new PageOverlay(window), wake)
  const themeOf = themesIn(scope)
  let frame: Frame
  let goesOn: boolean

  const work: FrameWork = {
    read(dt, reads, time) {
      stage.beginFrame(layers, time, !dt)
      frame = input.read(stage.measure(layers, settings, reads), dt, false)
    },
    step() {
      goesOn = layers.filter((layer) => layer.step(frame)).length > 0
      if (goesOn) wake()
    },
    prepare: (reads) => stage.prepare(layers, themeOf, reads),
    write() {
      stage.write(layers, goesOn)
      if (layers.every(({ isRunning, pool }) => !isRunning && !pool.count)) scope.close()
    },
  }

  function halt(isForGood: boolean): void {
    mayShow = false
    loop.cancel(work)
    input.configure(undefined)
    stage.conceal(layers)
    if (isForGood) for (const layer of layers) layer.clear()
  }

  function follow(): void {
    const { hidden, film, visitor, reducedMotion } = readRefusals(window)
    const isUnwelcome = reducedMotion && settings.reducedMotion !== 'ignore'
    if (isUnwelcome) explainReducedMotion()
    if (hidden || film || visitor || isUnwelcome) return halt(visitor || isUnwelcome)
    mayShow = true
    input.configure({ touch, ignore, trails, follows, hover })
    wake()
  }

  watchRefusals(scope, follow)
  scope.onClose(() => halt(true))
  follow()
  return scope.close
}
