import { native } from '../basics/native'
import type { Settings } from '../options/types'
import { createLayoutReads, type LayoutReads } from '../page/geometry/ancestry'
import { createCursorHider } from '../page/overlay/cursor'
import { loopOf, type FrameLoop, type FrameWork } from '../page/frame-loop'
import { Input } from '../page/input/input'
import { Pace } from '../page/pace'
import type { Scope } from '../page/scope'
import type { Palette } from '../particles/traits'
import type { PageFrame } from '../simulation/frame'
import type { Scene } from '../simulation/scene'
import { themeAt } from './paint-supply'
import { Stage } from './stage'
import type { Status } from './status'

/** Takes one effect through each frame: the page's input to its scene, and the scene's layers to the stage. */
export class Runner implements FrameWork {
  readonly #scope: Scope
  readonly #scene: Scene
  readonly #loop: FrameLoop
  readonly #input: Input
  readonly #stage: Stage
  readonly #pace = new Pace()
  readonly #hideCursor: ReturnType<typeof createCursorHider>
  readonly #afterFrame: () => void
  #settings!: Settings
  #status: Status | undefined
  /** What was read for the frame under way. Nothing in a frame that `maxFps` skips. */
  #frame: PageFrame | undefined

  constructor(scope: Scope, scene: Scene, afterFrame: () => void) {
    this.#scope = scope
    this.#scene = scene
    this.#afterFrame = afterFrame
    this.#loop = loopOf(scope.view)
    this.#input = new Input(scope, this.wake)
    this.#stage = new Stage(scope, this.wake)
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

  /** Takes the effect's options and state, whenever either has changed. */
  configure(settings: Settings, status: Status, isRunning: boolean): void {
    const { touch, ignore, autoplay, layers } = settings
    const trails = layers.some(({ trail }) => trail)
    const follows = !!autoplay || layers.some(({ behavior }) => behavior?.length)
    this.#settings = settings
    this.#status = status
    this.#input.configure(isRunning ? { touch, ignore, trails, follows } : undefined)
    if (status.pausedBy.includes('blur')) this.forgetPointers()
    if (!isRunning || !settings.hideCursor) this.#hideCursor()
    if (status.concealed) this.#halt()
    else this.wake()
  }

  /** Makes the particles of the input that has come since the last frame. */
  catchUp(): void {
    if (!this.#input.hasNews) return
    const space = this.#stage.measure(createLayoutReads(), this.#settings)
    this.#scene.takeIn(this.#input.read(space, undefined, false))
  }

  /** Or a follower would be back in the next frame, under a pointer that has not moved. */
  forgetPointers(): void {
    this.#input.reset()
  }

  read(dt: number, reads: LayoutReads, time: number): void {
    const seconds = this.#pace.take(this.#status!.frozen ? 0 : dt, time, this.#settings.maxFps)
    this.#frame = undefined
    if (seconds === undefined) return this.wake()
    const space = this.#stage.measure(reads, this.#settings)
    this.#frame = this.#input.read(space, seconds, this.#scene.mayMoveEmitter)
  }

  step(): void {
    const { frozen, pausedBy } = this.#status!
    if (!this.#frame || frozen) return
    if (this.#scene.step(this.#frame, pausedBy.includes('blur'))) this.wake()
    else this.#loop.withdraw(this)
  }

  prepare(reads: LayoutReads): Iterator<void> | undefined {
    return this.#frame && this.#stage.prepare(this.#scene.layers, this.#themeOf, this.#settings, reads)
  }

  write(): void {
    if (!this.#frame) return
    this.#stage.write(this.#scene.layers)
    if (this.#stage.isSettling) this.wake()
    const isReplaced = this.#settings.hideCursor && this.#stage.showsFollower && !this.#scene.emitterLeads
    this.#hideCursor(isReplaced ? this.#input.cursorRoots : undefined)
    this.#afterFrame()
  }

  readonly #themeOf = (palette: Palette): ReturnType<typeof themeAt> => {
    const { body, documentElement } = native(this.#scope.view.document)
    return themeAt(this.#scope.wrapper ?? body ?? documentElement, palette)
  }

  #halt(): void {
    this.#loop.cancel(this)
    this.#stage.rest()
    this.#hideCursor()
  }
}
