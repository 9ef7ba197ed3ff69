import type { Action } from './actions/action'
import type { Playback } from './actions/scheduler'
import type { Point } from './basics/point'
import { same } from './basics/same'
import { createScope, viewOf, type Scope } from './basics/scope'
import { knownPresets } from './options/catalog'
import { checkOptions } from './options/check'
import { resolveSettings } from './options/resolve'
import type { BubbleOptions, GivenOptions, Settings } from './options/types'
import { explainReducedMotion } from './page/watch/blockers'
import { watchPauseReasons, type PauseReason } from './page/watch/pause-reasons'
import type { Particle } from './particles/particle'
import { ALL_PARTS } from './parts/all'
import { createScene } from './simulation/scene'
import { createRunner, type Runner } from './wiring/runner'
import { statusOf } from './wiring/status'

export type EffectState = 'running' | 'paused' | 'stopped' | 'destroyed'

/** `statechange` follows a change of `state` or `pausedBy`; `idle`, the going of the last particle. */
type EffectEvent = 'statechange' | 'idle'

type Listen<Options> = (
  type: EffectEvent,
  listener: EventListenerOrEventListenerObject | null,
  options?: boolean | Options,
) => void

export const instances = new Set<Controller>()

/** One effect. `BubbleEffect` adds the static members, which the drop-in for cursor-effects need not ship. */
export class Controller<Name extends string = never> extends EventTarget {
  declare addEventListener: Listen<AddEventListenerOptions>
  declare removeEventListener: Listen<EventListenerOptions>

  #given: GivenOptions = {}
  #settings!: Settings
  readonly #scene = createScene(ALL_PARTS, () => this.#place?.runner.wake())
  /** What ties it to its wrapper and window. */
  #place?: { scope: Scope; runner: Runner; readReasons: ReturnType<typeof watchPauseReasons> }
  #started = false
  #userPaused = false
  #state: EffectState = 'stopped'
  #pausedBy: PauseReason[] = []
  #hadParticles = false

  /** Throws a `TypeError` or `RangeError` for a wrong option, and then leaves nothing on the page. */
  constructor(options: BubbleOptions<NoInfer<Name>> = {}) {
    super()
    this.update(options)
    instances.add(this)
    if (this.#settings.autoStart) this.start()
  }

  get state(): EffectState {
    return this.#state
  }

  /** Why nothing shows. With `unfocused: 'drain'`, `'blur'` only rests autoplay and the state stays `'running'`. */
  get pausedBy(): PauseReason[] {
    return [...this.#pausedBy]
  }

  /** The number of live particles. */
  get count(): number {
    this.#catchUp()
    return this.#liveCount()
  }

  /** The live particles, layer by layer and oldest first. They are recycled, so copy what you want to keep. */
  get particles(): Iterable<Readonly<Particle>> {
    return { [Symbol.iterator]: () => this.#eachParticle() }
  }

  /** A virtual pointer. Moving it, by hand or with `run`, leaves a trail. */
  get emitter(): Point {
    return this.#scene.emitter.point
  }

  /** Listens and emits. */
  start(): void {
    if (this.#state === 'destroyed') return
    this.#started = true
    this.#scene.start()
    this.#sync()
  }

  /** Emits no more. Live particles finish, and endless ones go. */
  stop(): void {
    this.#catchUp()
    this.#started = false
    this.#scene.stop()
    this.#sync()
  }

  /** Freezes time. */
  pause(): void {
    this.#userPaused = true
    this.#sync()
  }

  /** Undoes `pause`. */
  resume(): void {
    this.#userPaused = false
    this.#sync()
  }

  /** Removes every particle now. */
  clear(): void {
    this.#catchUp()
    this.#place!.runner.forgetPointers()
    this.#scene.clear()
    this.#sync()
  }

  /** Undoes everything. Safe at any time; later calls of any method do nothing. */
  destroy(): void {
    if (this.#state === 'destroyed') return
    this.#state = 'destroyed'
    this.#pausedBy = []
    instances.delete(this)
    this.#place!.scope.close()
    this.#scene.stop()
    this.#scene.clear()
    this.#scene.scheduler.clear()
    this.#announce('statechange')
  }

  /** Merges options in, and keeps the live particles. `undefined` restores a default. If it throws, nothing has changed. */
  update(options: BubbleOptions<Name>): void {
    if (this.#state === 'destroyed') return
    const given = { ...this.#given, ...checkOptions(options, knownPresets.catalog) }
    const settings = resolveSettings(given)
    this.#catchUp()
    this.#scene.configure(settings)
    const hasMoved = settings.element !== this.#settings?.element
    this.#given = given
    this.#settings = settings
    if (hasMoved || !this.#place) this.#attach()
    this.#sync()
  }

  /** Emits in the first layer, at a point of the wrapper, or of the viewport without one. Does nothing unless running. */
  emit(x: number, y: number, count: number = 1): void {
    if (this.#state !== 'running') return
    this.#catchUp()
    this.#scene.emit(x, y, count)
    this.#hadParticles ||= this.#liveCount() > 0
    this.#place!.runner.renew()
  }

  /** Runs an action on this effect's clock, on the emitter unless a target is given. The emitter's actions wait while it is stopped. */
  run(action: Action<Point>): Playback<Point>
  run<T>(action: Action<NoInfer<T>>, target: T): Playback<T>
  run(action: Action<never>, target: unknown = this.emitter): Playback {
    const playback = this.#scene.scheduler.run(target, action)
    if (this.#state === 'destroyed') playback.cancel()
    return playback
  }

  #attach(): void {
    this.#place?.scope.close()
    this.#scene.emitter.reset()
    for (const layer of this.#scene.layers) layer.behaviors?.restart()
    const scope = createScope(this.#settings.element)
    // First, so that the pointer move that ends a blur leaves its trail too.
    const readReasons = watchPauseReasons(scope, () => this.#sync())
    this.#place = { scope, readReasons, runner: createRunner(scope, this.#scene, () => this.#afterFrame()) }
    // A wrapper's own listeners go with it to another document, where those of its old window hear nothing.
    scope.listen(scope.wrapper, 'pointerover', () => this.#hasChangedWindow() && this.#sync())
  }

  #hasChangedWindow(): boolean {
    const { view, wrapper } = this.#place!.scope
    return !!wrapper && viewOf(wrapper) !== view
  }

  /** Derives the state from its causes, and tells the listeners last, since they may change anything. */
  #sync(): void {
    if (this.#state === 'destroyed') return
    if (this.#hasChangedWindow()) this.#attach()
    this.#catchUp()
    const { runner, readReasons } = this.#place!
    const status = statusOf(this.#settings, readReasons(this.#settings), this.#userPaused)
    const state = !this.#started ? 'stopped' : status.frozen ? 'paused' : 'running'
    const hasChanged = state !== this.#state || !same(status.pausedBy, this.#pausedBy)
    this.#state = state
    this.#pausedBy = status.pausedBy

    if (status.refused) this.#scene.clear()
    if (status.frozen || status.pausedBy.includes('blur')) this.#scene.emitter.reset()
    runner.configure(this.#settings, status, state === 'running')

    if (this.#started && status.pausedBy.includes('reduced-motion')) explainReducedMotion()
    if (hasChanged) this.#announce('statechange')
    this.#checkIdle()
  }

  #afterFrame(): void {
    if (this.#scene.isOver) this.stop()
    else if (this.#hasChangedWindow()) this.#sync()
    else this.#checkIdle()
  }

  /** Takes in the input that has arrived, so that it comes before whatever is done or read next. */
  #catchUp(): void {
    if (this.#state !== 'running') return
    this.#place!.runner.catchUp()
    this.#hadParticles ||= this.#liveCount() > 0
  }

  #liveCount(): number {
    let count = 0
    for (const { pool } of this.#scene.layers) count += pool.count
    return count
  }

  *#eachParticle(): Iterator<Particle> {
    this.#catchUp()
    for (const { pool } of this.#scene.layers) yield* pool
  }

  #checkIdle(): void {
    const hadParticles = this.#hadParticles
    this.#hadParticles = this.#liveCount() > 0
    if (hadParticles && !this.#hadParticles && this.#state !== 'destroyed') this.#announce('idle')
  }

  /** Not `new Event`: MooTools replaces that global with a class of its own. */
  #announce(type: EffectEvent): void {
    this.dispatchEvent(new CustomEvent(type))
  }
}
