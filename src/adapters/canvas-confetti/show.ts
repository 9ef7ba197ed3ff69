import { createViewScope } from '../../basics/scope'
import { outsideZone } from '../../basics/zone'
import { isEnabled, watchSwitch } from '../../page/watch/visitor'
import { readCall } from './call'
import { connect } from './connect'
import type { CanvasSize, FlightReport } from './orders'
import type { OpenStage } from './stage'
import type { Options } from './types'

/** The page's side of all the confetti on one stage, from the first call until none is left. It needs no frames. */
export interface ConfettiShow {
  add(options: Options, respectsMotion: boolean): void
  end(): void
  ended: Promise<void>
}

export const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion)')

export function startShow(openStage: OpenStage, onEnd: () => void): ConfettiShow {
  const scope = createViewScope(window)
  const stage = openStage(scope, askToMeasure)
  const flight = connect(stage, scope, hear)
  let size: CanvasSize | undefined
  let mostRatio = Infinity
  let lastSerial = 0
  let allRespectMotion = true
  let frame = 0

  /**
   * The page gives every new size, the drop to 1× too. In Chromium a worker that resized its canvas by itself would
   * show no more frames until the page's script was free.
   */
  function sendSize(): void {
    flight({ size: size && { ...size, ratio: Math.min(size.ratio, mostRatio) } })
  }

  function measure(): void {
    size = stage.measure()
    sendSize()
  }

  function giveUpSharpness(): void {
    mostRatio = 1
    sendSize()
  }

  function hear({ landed, isCostly }: FlightReport): void {
    if (isCostly) giveUpSharpness()
    // A later call may have been on its way.
    if (landed === lastSerial) end()
  }

  /** Not at once: an observer may not change what it observes, and a dialog's event comes before it has opened. */
  function askToMeasure(): void {
    cancelAnimationFrame(frame)
    frame = outsideZone(() => requestAnimationFrame(measure))
  }

  function end(): void {
    // As canvas-confetti leaves it, for a program that reads its `width`.
    giveUpSharpness()
    flight({ ends: true })
    scope.close()
  }

  measure()
  // It also hears when the canvas leaves the page. An offscreen canvas has no size to observe.
  const observer = new ResizeObserver(askToMeasure)
  if (stage.canvas.nodeType) outsideZone(() => observer.observe(stage.canvas))
  scope.listen(window, 'resize', askToMeasure)
  scope.listen(reducedMotion(), 'change', ({ matches }: MediaQueryListEvent) => {
    if (matches && allRespectMotion) end()
  })
  scope.onClose(() => {
    observer.disconnect()
    cancelAnimationFrame(frame)
    onEnd()
  })
  scope.onClose(watchSwitch(window, () => isEnabled() || end()))

  return {
    add(options, respectsMotion) {
      const call = readCall(options, stage.colorHolder)
      lastSerial = call.serial
      allRespectMotion &&= respectsMotion
      flight({ call })
    },
    end,
    ended: new Promise((resolve) => scope.onClose(resolve)),
  }
}
