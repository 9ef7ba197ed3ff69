import { isEmpty } from '../basics/box'
import type { Scope } from '../basics/scope'
import type { Space } from '../basics/space'
import type { LayoutReads, MountSteps } from '../page/frame-loop'
import { createOverlayNodes, type OverlayNodes } from '../page/overlay/nodes'
import type { Overlay, OverlaySettings } from '../page/overlay/overlay'
import type { Watcher } from '../page/watch/watcher'
import { isCircle } from '../render/figures'
import { probePaths, unmeasured } from '../render/outlines'
import { createPainter, type Painter } from '../render/painter'
import { isWeather, type Layer } from '../simulation/layer'
import type { PageWork } from '../simulation/page-work'
import type { BlendRescue } from './blend-rescue'
import type { PageParts } from './page-parts'
import { needsProbe, paintSetOf, probePalette, type ThemeOf } from './paint-supply'
import { createQuality, type PaintQuality } from './quality'

export interface StageSettings extends OverlaySettings {
  quality: 'auto' | 'full'
}

/** Where layers are shown: an overlay on the page, and a painter on its canvas. Each method belongs to one pass. */
export interface Stage {
  /** Reads where it is, and lets the layers' behaviours read the page. */
  measure(layers: readonly Layer[], settings: StageSettings, reads: LayoutReads): Space
  /** Gives the steps that mount the overlay, resolve colours and measure paths, if any of that is needed. */
  prepare(layers: readonly Layer[], themeOf: ThemeOf, reads: LayoutReads): MountSteps | undefined
  /** Paints, or with nothing to show leaves the page. `goesOn` says that another frame will follow. Gives whether a follower shows. */
  write(layers: readonly Layer[], goesOn: boolean): boolean
  /** For when nothing may show: takes everything off the page, and gives the memory back. */
  conceal(layers: readonly Layer[]): void
}

export function eachPageWork(layers: readonly Layer[], visit: (work: PageWork) => void): void {
  for (const { behaviors } of layers) behaviors?.eachPageWork(visit)
}

/** `wake` is called when what it shows has gone out of date. */
export function createStage(scope: Scope, overlay: Overlay, wake: () => void): Stage {
  const quality = createQuality()
  /** Made for the first particle. */
  let nodes: OverlayNodes | undefined
  let painter: Painter | undefined
  let rescue: BlendRescue | undefined
  let watcher: Watcher | undefined
  let settings: StageSettings
  let space: Space
  let paintQuality: PaintQuality
  let hasContent = false
  let showsFollower = false
  /** Milliseconds: of this frame, and of the last paint that still holds. */
  let time = 0
  let paintedAt = NaN

  function clear(): void {
    showsFollower = false
    paintedAt = NaN
    overlay.rest()
    painter?.release()
    rescue?.release()
  }

  function paint(layers: readonly Layer[]): void {
    const { hideCursor, blendMode = 'normal' } = settings
    const order = { ...space.area, ...paintQuality, withEdges: hideCursor }
    paintedAt = time
    showsFollower = painter!.paint(layers, paintSetOf, order)
    if (!showsFollower || blendMode === 'normal') return rescue?.release()
    rescue ??= (layers[0].parts as PageParts).blendRescue?.(nodes!)
    rescue?.paint(painter!.painted(), order, blendMode)
  }

  return {
    measure(layers, newSettings, reads) {
      const last = space
      settings = newSettings
      for (const { parts } of layers) watcher ??= (parts as PageParts).watcher?.(scope, wake)
      space = overlay.measure(reads, settings, !!watcher?.isCalm())
      if (space !== last) watcher?.noteChange()
      const isAllWeather =
        layers.some(({ pool }) => pool.count) && layers.every((layer) => isWeather(layer.settings))
      paintQuality =
        settings.quality === 'full'
          ? { ratio: space.ratio, gap: 0, share: 1 }
          : quality(space.ratio, reads.load, isAllWeather)
      eachPageWork(layers, (work) => work.read?.(scope, space, paintQuality.ratio / space.ratio))
      return space
    },

    prepare(layers, themeOf, reads) {
      hasContent = layers.some(({ pool, behaviors }) => pool.count || behaviors?.lines.count)
      if (!hasContent) return
      nodes ??= createOverlayNodes(scope.view)
      const context = nodes.canvas.getContext('2d')
      if (!context) return void (hasContent = false)
      painter ??= createPainter(context, wake)
      time = reads.time!

      const { scratch } = nodes
      const mounting = overlay.plan(nodes, settings, reads)
      const stale = layers.flatMap(({ palettes, parts }) =>
        palettes.filter((palette) => needsProbe(palette, themeOf(palette, parts))),
      )
      // Asking about a path puts it among the unmeasured, a frame before the painter would.
      if (mounting || stale.length)
        for (const { look } of layers) for (const shape of look.shapes) isCircle(shape, undefined)
      if (!stale.length && !unmeasured.size) return mounting
      let probes: (() => void)[]
      watcher?.noteChange()
      return {
        ...mounting,
        attach() {
          mounting?.attach()
          scratch.replaceChildren()
          probes = [...stale.map((palette) => probePalette(scratch, palette)), probePaths(scratch)]
        },
        finish() {
          mounting?.finish?.()
          for (const read of probes) read()
        },
      }
    },

    write(layers, goesOn) {
      const hasRoom = !isEmpty(space.area)
      eachPageWork(layers, (work) => work.write?.())
      // Weather that has no room yet must learn of it when it has.
      watcher?.watch(hasContent || (!hasRoom && layers.some((layer) => layer.settings.behavior)))
      if (!hasContent) clear()
      else if (overlay.place() || !goesOn || !(time - paintedAt < paintQuality.gap)) {
        paint(layers)
        if (unmeasured.size && hasRoom) wake()
      }
      return showsFollower
    },

    conceal(layers) {
      eachPageWork(layers, (work) => work.rest?.('concealed'))
      watcher?.watch(false)
      clear()
    },
  }
}
