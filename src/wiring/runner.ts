import type { Settings } from '../options/types'
import { canShow } from '../page/can-show'
import { bodyOf, isShadowRoot } from '../page/dom'
import { loopOf, type FrameLoop, type FrameWork, type LayoutReads, type MountSteps } from '../page/frame-loop'
import { Input } from '../page/input/input'
import { createCursorHider, isSeenOver } from '../page/overlay/cursor'
import type { Overlay } from '../page/overlay/overlay'
import { createPace } from '../page/pace'
import type { Scope } from '../page/scope'
import type { PageFrame } from '../simulation/frame'
import { isWeather, type Layer } from '../simulation/layer'
import type { Scene } from '../simulation/scene'
import { createOverlay } from './any-overlay'
import { themeAt, type ThemeOf } from './paint-supply'
import { createStage, eachPageWork, type Stage } from './stage'
import type { Status } from './status'

/** Where nothing can be seen, as in an app's tests, what would go on for ever ends this many frames after its last cause. */
const MOST_UNSEEN_FRAMES = 3600

function hasPageWork(layers: readonly Layer[]): boolean {
  let hasAny = false
  eachPageWork(layers, () => (hasAny = true))
  return hasAny
}

/** Takes one effect through each frame: the page's input to its scene, and the scene's layers to the stage. */
export class Runner implements FrameWork {
  readonly #scope: Scope
  readonly #scene: Scene
  readonly #loop: FrameLoop
  readonly #input: Input
  readonly #overlay: Overlay
  readonly #stage: Stage
  readonly #pace = createPace()
  readonly #themeOf: ThemeOf
  readonly #hideCursor: ReturnType<typeof createCursorHider>
  readonly #afterFrame: () => void
  #settings!: Settings
  #status: Status | undefined
  /** What was read for the frame under way. Nothing in a frame that `maxFps` skips. */
  #frame: PageFrame | undefined
  #goesOn = false
  /** Whether a follower would be seen where the mouse is. */
  #isSeenAtCursor = false
  #unseenFrames = 0

  constructor(scope: Scope, scene: Scene, afterFrame: () => void) {
    this.#scope = scope
    this.#scene = scene
    this.#afterFrame = afterFrame
    this.#loop = loopOf(scope.view)
    this.#input = new Input(scope, this.renew)
    this.#overlay = createOverlay(scope, this.wake)
    this.#stage = createStage(scope, this.#overlay, this.wake)
    this.#themeOf = (palette) => themeAt(scope.wrapper ?? bodyOf(scope.view.document), palette)
    this.#hideCursor = createCursorHider(scope.view)
    scope.onClose(() => {
      this.#status = undefined
      this.#halt()
    })
  }

  /** Asks for a frame, unless nothing could be seen of it. */
  readonly wake = (): void => {
    if (this.#status && !this.#status.concealed) this.#loop.request(this)
  }

  /** The same, for a new cause from outside. */
  readonly renew = (): void => {
    this.#unseenFrames = 0
    this.wake()
  }

  /** Takes the effect's options and state, whenever either has changed. */
  configure(settings: Settings, status: Status, isRunning: boolean): void {
    const { touch, ignore, autoplay, layers } = settings
    const trails = layers.some(({ trail }) => trail)
    const follows = !!autoplay || layers.some(({ behavior }) => behavior?.length)
    const scene = this.#scene
    this.#settings = settings
    this.#status = status
    this.#input.configure(isRunning ? { touch, ignore, trails, follows } : undefined)
    if (status.pausedBy.includes('blur')) this.forgetPointers()
    if (!isRunning || !settings.hideCursor) this.#hideCursor()
    if (status.concealed) return this.#halt()
    if (status.frozen) eachPageWork(scene.layers, (work) => work.rest?.('paused'))
    const isIdleWeather =
      !scene.mayMoveEmitter && scene.layers.every((layer) => isWeather(layer.settings) && !layer.pool.count)
    if (canShow(this.#scope.view) || !isIdleWeather || settings.duration) this.renew()
  }

  /** Makes the particles of the input that has come since the last frame. */
  catchUp(): void {
    if (!this.#input.hasReports) return
    const space = this.#stage.measure([], this.#settings, {})
    this.#scene.takeIn(this.#input.read(space, undefined, false))
  }

  /** Or a follower would be back in the next frame, under a pointer that has not moved. */
  forgetPointers(): void {
    this.#input.reset()
  }

  read(dt: number, reads: LayoutReads, time: number): void {
    const { layers, mayMoveEmitter } = this.#scene
    const seconds = this.#pace(this.#status!.frozen ? 0 : dt, time, this.#settings.maxFps)
    this.#frame = undefined
    if (seconds === undefined) return this.wake()
    this.#frame = this.#input.read(
      this.#stage.measure(layers, this.#settings, reads),
      seconds,
      mayMoveEmitter,
    )
    this.#isSeenAtCursor = this.#settings.hideCursor && this.#readCursor()
  }

  step(): void {
    const { frozen, pausedBy } = this.#status!
    this.#goesOn = false
    if (!this.#frame || frozen) return
    const unseen = !canShow(this.#scope.view)
    this.#goesOn = this.#scene.step(this.#frame, pausedBy.includes('blur'), unseen)
    this.#unseenFrames = unseen && this.#goesOn ? (this.#unseenFrames + 1) % MOST_UNSEEN_FRAMES : 0
    if (this.#goesOn && (!unseen || this.#unseenFrames)) this.wake()
    // What the step itself has asked for is done, but for the behaviours' work on the page.
    else if (!hasPageWork(this.#scene.layers)) this.#loop.cancel(this, true)
  }

  prepare(reads: LayoutReads): MountSteps | undefined {
    return this.#frame && canShow(this.#scope.view)
      ? this.#stage.prepare(this.#scene.layers, this.#themeOf, reads)
      : undefined
  }

  write(): void {
    if (!this.#frame) return
    const showsFollower = this.#stage.write(this.#scene.layers, this.#goesOn)
    const isReplaced = this.#isSeenAtCursor && showsFollower && !this.#scene.emitterLeads
    this.#hideCursor(isReplaced ? this.#input.cursorPath?.filter(isShadowRoot) : undefined)
    this.#afterFrame()
  }

  #readCursor(): boolean {
    const { wrapper, view } = this.#scope
    const path = this.#input.cursorPath
    if (!path || !canShow(view)) return false
    const inside = wrapper ? path.slice(0, path.indexOf(wrapper)) : path
    return isSeenOver(inside, this.#overlay.level(), this.#settings.blendMode, !wrapper)
  }

  #halt(): void {
    this.#loop.cancel(this)
    this.#stage.conceal(this.#scene.layers)
    this.#hideCursor()
  }
}
