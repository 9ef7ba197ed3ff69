import type { Settings } from '../options/types'
import { canShow } from '../page/can-show'
import { isShadowRoot } from '../page/dom'
import { createLayoutReads, loopOf, type FrameLoop, type FrameWork, type LayoutReads, type MountSteps } from '../page/frame-loop'
import { hoveredBox } from '../page/input/hover'
import { Input } from '../page/input/input'
import { QuietZoneFinder } from '../page/input/quiet-zone-finder'
import { createCursorHider, isSeenOver } from '../page/overlay/cursor'
import type { Overlay } from '../page/overlay/overlay'
import { Pace } from '../page/pace'
import type { Scope } from '../page/scope'
import type { PageFrame } from '../simulation/frame'
import { isWeather } from '../simulation/layer'
import type { Scene } from '../simulation/scene'
import { createOverlay } from './any-overlay'
import { themesIn, type ThemeOf } from './paint-supply'
import { Stage } from './stage'
import type { Status } from './status'

/** Where nothing can be seen, as in an app's tests, what would go on for ever ends this many frames after its last cause. */
const MOST_UNSEEN_FRAMES = 3600

/** Takes one effect through each frame: the page's input to its scene, and the scene's layers to the stage. */
export class Runner implements FrameWork {
  readonly #scope: Scope
  readonly #scene: Scene
  readonly #loop: FrameLoop
  readonly #input: Input
  readonly #overlay: Overlay
  readonly #stage: Stage
  readonly #pace = new Pace()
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
    this.#input = new Input(scope, this.renew, new QuietZoneFinder(scope))
    this.#overlay = createOverlay(scope, this.wake)
    this.#stage = new Stage(scope, this.#overlay, this.wake)
    this.#themeOf = themesIn(scope)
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
    this.#input.configure(isRunning ? { touch, ignore, trails, follows, hover: hoveredBox } : undefined)
    if (status.pausedBy.includes('blur')) this.forgetPointers()
    if (!isRunning || !settings.hideCursor) this.#hideCursor()
    if (status.concealed) return this.#halt()
    if (status.frozen) for (const { behaviors } of scene.layers) behaviors?.eachPageWork((work) => work.rest?.('paused'))
    const isIdleWeather = !scene.mayMoveEmitter && scene.layers.every((layer) => isWeather(layer.settings) && !layer.pool.count)
    if (canShow(this.#scope.view) || !isIdleWeather || settings.duration) this.renew()
  }

  /** Makes the particles of the input that has come since the last frame. */
  catchUp(): void {
    if (!this.#input.hasReports) return
    const space = this.#stage.measure([], this.#settings, createLayoutReads())
    this.#scene.takeIn(this.#input.read(space, undefined, false))
  }

  /** Or a follower would be back in the next frame, under a pointer that has not moved. */
  forgetPointers(): void {
    this.#input.reset()
  }

  read(dt: number, reads: LayoutReads, time: number): void {
    const { layers, mayMoveEmitter } = this.#scene
    const seconds = this.#pace.take(this.#status!.frozen ? 0 : dt, time, this.#settings.maxFps)
    this.#stage.beginFrame(layers, time, !dt)
    this.#frame = undefined
    if (seconds === undefined) return this.wake()
    this.#frame = this.#input.read(this.#stage.measure(layers, this.#settings, reads), seconds, mayMoveEmitter)
    this.#isSeenAtCursor = this.#settings.hideCursor && this.#readCursor()
  }

  step(): void {
    const { frozen, pausedBy } = this.#status!
    this.#goesOn = false
    if (!this.#frame || frozen) return
    const unseen = !canShow(this.#scope.view)
    this.#goesOn = this.#scene.step(this.#frame, pausedBy.includes('blur'), unseen)
    if (unseen && ++this.#unseenFrames >= MOST_UNSEEN_FRAMES) {
      this.#unseenFrames = 0
      this.#loop.withdraw(this)
    } else if (this.#goesOn) this.wake()
    else if (!this.#scene.layers.some(({ behaviors }) => behaviors?.hasPageWork)) this.#loop.withdraw(this)
  }

  prepare(reads: LayoutReads): MountSteps | undefined {
    return this.#frame && this.#stage.prepare(this.#scene.layers, this.#themeOf, reads)
  }

  write(): void {
    if (!this.#frame) return
    this.#stage.write(this.#scene.layers, this.#goesOn)
    const isReplaced = this.#isSeenAtCursor && this.#stage.showsFollower && !this.#scene.emitterLeads
    this.#hideCursor(isReplaced ? this.#input.cursorPath?.filter(isShadowRoot) : undefined)
    this.#afterFrame()
  }

  #readCursor(): boolean {
    const { wrapper, view } = this.#scope
    const path = this.#input.cursorPath
    if (!path || !canShow(view)) return false
    const inside = wrapper ? path.slice(0, path.indexOf(wrapper)) : path
    return isSeenOver(inside, this.#overlay.level, this.#settings.blendMode, !wrapper)
  }

  #halt(): void {
    this.#loop.cancel(this)
    this.#stage.conceal(this.#scene.layers)
    this.#hideCursor()
  }
}
