import type { Action, Point } from './actions/action'
import type { Playback } from './actions/scheduler'
import { createSimulation } from './controller/simulation'
import { createStage, toWrapper, type Stage } from './controller/stage'
import type { Settings } from './controller/settings'
import type { PresetCatalog } from './options/catalog'
import { checkOptions } from './options/check'
import { resolveSettings } from './options/resolve'
import type { BubbleOptions, GivenOptions } from './options/types'
import { cancelTick, requestTick } from './page/frame-loop'
import { watchPauseReasons, type PauseReason } from './page/pause-reasons'
import { watchPointers } from './page/pointer'
import { createScope, type Scope } from './page/scope'
import { isEnabled, setEnabled } from './page/visitor'
import type { Particle } from './particles/particle'

export type EffectState = 'running' | 'paused' | 'stopped' | 'destroyed'

/** `statechange` follows a change of `state` or `pausedBy`; `idle`, the going of the last particle. */
type EffectEvent = 'statechange' | 'idle'

type Listen<Options> = (
  type: EffectEvent,
  listener: EventListenerOrEventListenerObject | null,
  options?: boolean | Options,
) => void

const instances = new Set<BubbleEffect>()
let hintedReducedMotion = false

/** Particles that follow the pointer, over the page or inside one element. */
export class BubbleEffect extends EventTarget {
  /** @internal The presets that can be asked for by name. */
  declare static presets?: PresetCatalog

  /** Every effect that has not been destroyed. */
  static get instances(): readonly BubbleEffect[] {
    return [...instances]
  }

  /** The visitor's switch for all effects. Setting it stores nothing; a `data-bubbles-toggle` button does. */
  static get enabled(): boolean {
    return isEnabled()
  }

  static set enabled(value: boolean) {
    setEnabled(value)
  }

  /** Stops and clears every effect. */
  static stopAll(): void {
    for (const effect of [...instances]) {
      effect.stop()
      effect.clear()
    }
  }

  static destroyAll(): void {
    for (const effect of [...instances]) effect.destroy()
  }

  declare addEventListener: Listen<AddEventListenerOptions>
  declare removeEventListener: Listen<EventListenerOptions>

  #given: GivenOptions = {}
  #settings!: Settings
  #scope?: Scope
  #stage!: Stage
  #readReasons!: ReturnType<typeof watchPauseReasons>
  #started = false
  #userPaused = false
  #state: EffectState = 'stopped'
  #pausedBy: PauseReason[] = []
  /** Time stands still. */
  #frozen = false
  /** Nothing can or may be seen, so there are no frames and no canvas. */
  #concealed = false
  #hadParticles = false

  readonly #wake = (): void => {
    this.#hadParticles ||= this.count > 0
    if (!this.#concealed) requestTick(this.#tick)
  }

  readonly #simulation = createSimulation(
    () => this.#stage,
    () => this.#state === 'running',
    this.#wake,
  )

  /** Throws a `TypeError` or `RangeError` for a wrong option, and then leaves nothing on the page. */
  constructor(options: BubbleOptions = {}) {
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
    return this.#simulation.pool.count
  }

  /** The live particles, oldest first. They are recycled, so copy what you want to keep. */
  get particles(): Iterable<Readonly<Particle>> {
    return { [Symbol.iterator]: () => this.#simulation.pool[Symbol.iterator]() }
  }

  /** A virtual pointer. Moving it, by hand or with `run`, leaves a trail. */
  get emitter(): Point {
    return this.#simulation.sources.emitter
  }

  /** Listens and emits. */
  start(): void {
    if (!this.#started) this.#simulation.sources.reset()
    this.#started = true
    this.#sync()
  }

  /** Emits no more. Live particles finish, and endless ones go. */
  stop(): void {
    this.#started = false
    this.#simulation.stop()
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
    this.#simulation.clear()
    this.#sync()
  }

  /** Undoes everything. Safe at any time; later calls of any method do nothing. */
  destroy(): void {
    if (this.#state === 'destroyed') return
    this.#state = 'destroyed'
    this.#pausedBy = []
    this.#concealed = true
    instances.delete(this)
    cancelTick(this.#tick)
    this.#simulation.clear()
    this.#simulation.scheduler.clear()
    this.#scope!.close()
    this.dispatchEvent(new Event('statechange'))
  }

  /** Merges options in, and keeps the live particles. `undefined` restores a default. If it throws, nothing has changed. */
  update(options: BubbleOptions): void {
    if (this.#state === 'destroyed') return
    const given = { ...this.#given, ...checkOptions(options, BubbleEffect.presets) }
    const { layers, ...shared } = resolveSettings(given)
    const settings = { ...shared, ...layers[0] }
    const style = this.#simulation.configure(settings)
    const moved = !this.#scope || settings.element !== this.#settings.element
    this.#given = given
    this.#settings = settings
    if (moved) this.#attach()
    this.#stage.restyle(settings, style)
    this.#sync()
  }

  /** Emits at a point of the wrapper, or of the viewport without one. Does nothing unless running. */
  emit(x: number, y: number, count: number = 1): void {
    this.#simulation.emit(x, y, count)
  }

  /** Runs an action on this effect's clock, on the emitter unless a target is given. The emitter's actions wait while it is stopped. */
  run(action: Action<Point>): Playback<Point>
  run<T>(action: Action<NoInfer<T>>, target: T): Playback<T>
  run(action: Action<never>, target: unknown = this.emitter): Playback {
    const playback = this.#simulation.scheduler.run(target, action)
    if (this.#state === 'destroyed') playback.cancel()
    return playback
  }

  #attach(): void {
    const { sources } = this.#simulation
    this.#scope?.close()
    sources.reset()
    const scope = (this.#scope = createScope(this.#settings.element))
    this.#stage = createStage(scope, this.#wake)
    // First, so that the pointer move that ends a blur leaves its trail too.
    this.#readReasons = watchPauseReasons(scope, () => this.#sync())
    watchPointers(scope, {
      accepting: () => (this.#state === 'running' ? this.#settings : undefined),
      move: sources.move,
      lift: sources.lift,
      tap: (x, y) => {
        const point = toWrapper(this.#stage, x, y)
        this.emit(point.x, point.y, this.#settings.burst)
      },
    })
  }

  /** Derives the state from its causes, and tells the listeners last, since they may change anything. */
  #sync(): void {
    if (this.#state === 'destroyed') return
    const { unfocused, reducedMotion } = this.#settings
    const { scheduler, sources, pool } = this.#simulation
    const holds = { user: this.#userPaused, ...this.#readReasons() }
    holds.blur &&= unfocused !== 'run'
    holds['reduced-motion'] &&= reducedMotion === 'respect'
    const refused = holds['reduced-motion'] || holds.visitor
    const before = `${this.#state},${this.#pausedBy}`

    this.#pausedBy = (Object.keys(holds) as PauseReason[]).filter((reason) => holds[reason])
    this.#concealed = !!(refused || holds.hidden || holds.offscreen)
    this.#frozen = this.#concealed || holds.user || (!!holds.blur && unfocused === 'pause')
    this.#state = !this.#started ? 'stopped' : this.#frozen ? 'paused' : 'running'

    if (this.#started) scheduler.resume(sources.emitter)
    else scheduler.pause(sources.emitter)
    if (this.#frozen || holds.blur) sources.reset()
    if (refused) this.#simulation.clear()
    if (this.#concealed) {
      cancelTick(this.#tick)
      this.#stage.present()
    } else this.#wake()

    if (holds['reduced-motion'] && this.#started && !hintedReducedMotion) {
      hintedReducedMotion = true
      console.info(
        "bubble-effect: nothing shows because this device asks for reduced motion; reducedMotion: 'ignore' overrides that",
      )
    }
    if (before !== `${this.#state},${this.#pausedBy}`) this.dispatchEvent(new Event('statechange'))
    if (!pool.count) this.#announceIdle()
  }

  readonly #tick = (elapsed: number): void => {
    const moving = !this.#frozen && this.#simulation.step(elapsed, this.#pausedBy.includes('blur'))
    if (!this.#concealed) this.#stage.present(this.#simulation.pool)
    this.#wake()
    if (!moving) cancelTick(this.#tick)
    if (!this.count) this.#announceIdle()
  }

  #announceIdle(): void {
    if (!this.#hadParticles || this.#state === 'destroyed') return
    this.#hadParticles = false
    this.dispatchEvent(new Event('idle'))
  }
}
