import type { Scope } from '../basics/scope'
import type { Settings } from '../options/types'
import { canShow } from '../page/can-show'
import { bodyOf, isShadowRoot } from '../page/dom'
import { loopOf, type FrameWork, type LayoutReads, type MountSteps } from '../page/frame-loop'
import { createInput } from '../page/input/input'
import { createCursorHider, isSeenOver } from '../page/overlay/cursor'
import { createPace } from '../page/pace'
import type { PageFrame } from '../simulation/frame'
import { isWeather, type Layer } from '../simulation/layer'
import type { Scene } from '../simulation/scene'
import { createOverlay } from './any-overlay'
import { createNearnessCheck } from './follower-nearness'
import { themeAt } from './paint-supply'
import { createStage, eachPageWork } from './stage'
import type { Status } from './status'

/** Where nothing can be seen, as in an app's tests, an endless effect sleeps after this many frames without input. */
const MOST_UNSEEN_FRAMES = 3600

function hasPageWork(layers: readonly Layer[]): boolean {
  let hasAny = false
  eachPageWork(layers, () => (hasAny = true))
  return hasAny
}

/** Takes one effect through each frame: the page's input to its scene, and the scene's layers to the stage. */
export interface Runner extends FrameWork {
  /** Asks for a frame, unless nothing could be seen of it. */
  wake(): void
  /** As `wake`, for new input or options. It also restarts the count of unseen frames. */
  renew(): void
  /** Takes the effect's options and state, whenever either has changed. */
  configure(newSettings: Settings, newStatus: Status, isRunning: boolean): void
  /** Makes the particles of the input that has come since the last frame. */
  catchUp(): void
  /** Forgets where the pointers are, so that a cleared follower does not come back until one moves. */
  forgetPointers(): void
  read(dt: number, reads: LayoutReads, time: number): void
  step(): void
  prepare(reads: LayoutReads): MountSteps | undefined
  write(): void
}

export function createRunner(scope: Scope, scene: Scene, afterFrame: () => void): Runner {
  const loop = loopOf(scope.view)
  const input = createInput(scope, renew)
  const overlay = createOverlay(scope, wake)
  const stage = createStage(scope, overlay, wake)
  const pace = createPace()
  const hideCursor = createCursorHider(scope.view)
  const isFollowerNear = createNearnessCheck()
  let settings: Settings
  let status: Status | undefined
  /** What was read for the frame under way. Nothing in a frame that `maxFps` skips. */
  let frame: PageFrame | undefined
  let goesOn = false
  /** Whether a follower would be seen where the mouse is. */
  let isSeenAtCursor = false
  let unseenFrames = 0
  /** Its particles wait for their turn to get an overlay. Its time stands still, or they might never be seen. */
  let isQueued: boolean | undefined

  function wake(): void {
    if (status && !status.concealed) loop.request(runner)
  }

  function renew(): void {
    unseenFrames = 0
    wake()
  }

  function readCursor(): boolean {
    const { wrapper, view } = scope
    const path = input.cursorPath
    if (!path || !canShow(view)) return false
    const inside = wrapper ? path.slice(0, path.indexOf(wrapper)) : path
    return isSeenOver(inside, overlay.level(), settings.blendMode, !wrapper)
  }

  function halt(): void {
    loop.cancel(runner)
    stage.conceal(scene.layers)
    hideCursor()
  }

  const runner: Runner = {
    wake,
    renew,
    forgetPointers: input.reset,

    configure(newSettings, newStatus, isRunning) {
      const { touch, ignore, takesTap, autoplay, layers } = newSettings
      const trails = layers.some(({ trail }) => trail)
      const follows = !!autoplay || layers.some(({ behavior }) => behavior?.length)
      settings = newSettings
      status = newStatus
      input.configure(isRunning ? { touch, ignore, takesTap, trails, follows } : undefined)
      if (status.pausedBy.includes('blur')) input.reset()
      if (!isRunning || !settings.hideCursor) hideCursor()
      if (status.concealed) return halt()
      if (status.frozen) eachPageWork(scene.layers, (work) => work.rest?.('paused'))
      const isIdleWeather =
        !scene.mayMoveEmitter && scene.layers.every((layer) => isWeather(layer.settings) && !layer.pool.count)
      if (canShow(scope.view) || !isIdleWeather || settings.duration) renew()
      else loop.cancel(runner, true)
    },

    catchUp() {
      if (!input.hasReports) return
      const space = stage.measure([], settings, {})
      scene.takeIn(input.read(space, undefined, false))
    },

    read(dt, reads, time) {
      const { layers, mayMoveEmitter } = scene
      const seconds = pace(status!.frozen ? 0 : dt, time, settings.maxFps)
      frame = undefined
      isQueued &&= overlay.mustWait!(reads)
      if (seconds === undefined || isQueued) return wake()
      frame = input.read(stage.measure(layers, settings, reads), seconds, mayMoveEmitter)
      isSeenAtCursor = settings.hideCursor && readCursor()
    },

    step() {
      const { frozen, pausedBy } = status!
      goesOn = false
      if (!frame || frozen) return
      const unseen = !canShow(scope.view)
      goesOn = scene.step(frame, pausedBy.includes('blur'), unseen)
      unseenFrames = unseen && goesOn ? (unseenFrames + 1) % MOST_UNSEEN_FRAMES : 0
      if (goesOn && (!unseen || unseenFrames)) wake()
      // What the step itself has asked for is done, but for the behaviours' work on the page.
      else if (!hasPageWork(scene.layers)) loop.cancel(runner, true)
    },

    prepare(reads) {
      if (!frame || !canShow(scope.view)) return
      isQueued = scene.layers.some(({ pool }) => pool.count) && overlay.mustWait?.(reads)
      if (isQueued) return void wake()
      return stage.prepare(
        scene.layers,
        (palette, parts) => themeAt(scope.wrapper ?? bodyOf(scope.view.document), palette, parts),
        reads,
      )
    },

    write() {
      if (!frame || isQueued) return
      const showsFollower = stage.write(scene.layers, goesOn)
      const isReplaced =
        isSeenAtCursor && showsFollower && !scene.emitterLeads && isFollowerNear(scene.layers, frame, goesOn)
      hideCursor(isReplaced ? input.cursorPath?.filter(isShadowRoot) : undefined)
      afterFrame()
    },
  }

  scope.onClose(() => {
    status = undefined
    halt()
  })
  return runner
}
