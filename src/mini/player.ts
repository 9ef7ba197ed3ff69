import { native } from '../basics/native'
import { createViewScope } from '../basics/scope'
import { resolveLight } from '../options/resolve-light'
import type { GivenOptions } from '../options/types'
import { canShow } from '../page/can-show'
import { bodyOf } from '../page/dom'
import { loopOf, type FrameWork } from '../page/frame-loop'
import { createContacts } from '../page/input/contacts'
import type { PointerReport } from '../page/input/pointer-report'
import { createPageOverlay } from '../page/overlay/page-overlay'
import { mayShow, watchBlockers } from '../page/watch/blockers'
import type { Frame } from '../simulation/frame'
import { Layer, seedOfLayer } from '../simulation/layer'
import type { PageParts } from '../wiring/page-parts'
import { themeAt } from '../wiring/paint-supply'
import { createStage } from '../wiring/stage'
import { listenToPointers } from './pointers'

/** Plays options in long form over the whole page, and gives the function that ends them. */
export function playGiven(given: GivenOptions): () => void {
  if (!canShow(window)) return () => {}
  const settings = resolveLight(given)
  const { seed = Math.random() } = settings
  const loop = loopOf(window)
  const scope = createViewScope(window)
  const wake = (): void => void (isShown && loop.request(work))
  const layers = settings.layers.map(
    (own, index) => new Layer(own, seedOfLayer(seed, index), undefined, wake),
  )
  const hover = layers.map(({ parts }): PageParts => parts).find(({ hover }) => hover)?.hover
  const stage = createStage(scope, createPageOverlay(window, wake), wake)
  const contacts = createContacts()
  const queue: PointerReport[] = []
  let isShown: boolean
  let frame: Frame
  let goesOn: boolean

  const work: FrameWork = {
    read(dt, reads) {
      const space = stage.measure(layers, settings, reads)
      const reports = queue.splice(0)
      const strokes = contacts.follow(reports, space, dt)
      const taps = reports.filter(({ type }) => type === 'tap')
      frame = { dt, area: space.area, pointer: contacts.pointer(space, hover), strokes, taps }
    },
    step() {
      goesOn = layers.filter((layer) => layer.step(frame)).length > 0
      if (goesOn) wake()
    },
    prepare: (reads) =>
      stage.prepare(layers, (palette, parts) => themeAt(bodyOf(document), palette, parts), reads),
    write: () => stage.write(layers, goesOn),
  }

  function show(isWanted: boolean, keepsParticles?: boolean): void {
    isShown = isWanted
    if (isWanted) return wake()
    loop.cancel(work)
    contacts.clear()
    stage.conceal(layers)
    if (!keepsParticles) for (const layer of layers) layer.clear()
  }

  const follow = (): void => show(mayShow(window, settings), native(document).hidden)
  listenToPointers(scope, settings, (report) => {
    if (!isShown || (report.type === 'tap' && given.takesTap?.(report.path) === false)) return
    queue.push(report)
    wake()
  })
  scope.listen(window, 'resize', wake)
  watchBlockers(scope, follow)
  scope.onClose(() => show(false))
  follow()
  return scope.close
}
