import type { Point } from '../actions/action'
import type { Settings } from './settings'
import { isThemed, probeColors } from '../page/colors'
import { elementAt, isOpen } from '../page/hit-test'
import { createOverlay } from '../page/overlay'
import type { Scope } from '../page/scope'
import type { Space } from '../page/space'
import type { ParticlePool } from '../particles/particle-pool'
import type { Style } from '../particles/style'
import { createInks } from '../render/inks'
import { createPainter } from '../render/painter'
import { createSprites } from '../render/sprites'

/** Where an effect is shown: its overlay, colours and painter. */
export interface Stage {
  /** Brings the space up to date. Layout is read at most once a frame, however often this is called. */
  measure(): Space
  /** Whether a quiet zone lies at a point of the wrapper. */
  isQuiet(x: number, y: number): boolean
  /** Takes the options of the particles to come, and will fill in the inks of their style. */
  restyle(settings: Settings, style: Style): void
  /** Ends a frame by showing `pool`. With nothing to show, the stage rests. */
  present(pool?: ParticlePool): void
}

/** A point of the viewport as a point of the wrapper. */
export function toWrapper(stage: Stage, x: number, y: number): Point {
  return stage.measure().toWrapper?.transformPoint({ x, y }) ?? { x, y }
}

/** `wake` asks for a frame. Nothing is added to the page before the first `measure`. */
export function createStage(scope: Scope, wake: () => void): Stage {
  const { view, listen, observe, onClose } = scope
  const space: Space = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight, ratio: 1 }
  // In jsdom, or a browser that is too old, the effect runs unseen.
  if (!view.HTMLElement.prototype.togglePopover)
    return { measure: () => space, isQuiet: () => false, restyle() {}, present() {} }

  let settings: Settings
  let style: Style
  let themed: boolean
  let readColors: () => number[][]
  let measured = false
  let inked = false
  let occupied = false

  const repaint = (): void => {
    measured = false
    if (occupied) wake()
  }
  const overlay = createOverlay(scope, repaint)
  const redraw = (): void => {
    sprites.clear()
    repaint()
  }
  const sprites = createSprites(overlay.scratch, redraw)
  const painter = createPainter(overlay.canvas, sprites)

  // Particles that stand still have no frames, but must follow the page all the same.
  listen(view, 'scroll resize', repaint)
  listen(view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`), 'change', repaint)
  observe(view.ResizeObserver, repaint)
  listen(view.document.fonts, 'loadingdone', redraw)
  listen(overlay.scratch, 'transitionend', () => {
    inked = false
    repaint()
  })
  onClose(painter.release)
  onClose(sprites.clear)

  const measure = (): Space => {
    if (!measured) {
      if (overlay.show(space, settings.zIndex, themed)) inked = false
      // That frame ends the measurement's validity, and puts the overlay back to rest if it stays empty.
      wake()
    }
    if (!inked) {
      const [stroke, ...fills] = readColors()
      style.inks = createInks(fills, settings.strokeColor === 'auto' ? undefined : stroke, style.blends)
    }
    measured = inked = true
    return space
  }

  return {
    measure,
    isQuiet(x, y) {
      const point = measure().toWrapper?.inverse().transformPoint({ x, y }) ?? { x, y }
      const element = Number.isFinite(point.x + point.y) && elementAt(scope, point.x, point.y)
      return isOpen(scope, element) && !isOpen(scope, element, settings.ignore)
    },
    restyle(nextSettings, nextStyle) {
      settings = nextSettings
      style = nextStyle
      const colors = [settings.strokeColor.replace(/^(auto|none)$/, '#0000'), ...settings.colors]
      themed = colors.some(isThemed)
      readColors = probeColors(overlay.scratch, colors)
      inked = false
      repaint()
    },
    present(pool) {
      occupied = !!pool?.count
      if (!occupied || !painter.paint(pool!, measure())) painter.release()
      if (!occupied) {
        sprites.clear()
        overlay.hide()
      }
      measured = false
    },
  }
}
