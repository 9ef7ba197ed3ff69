import { same } from '../basics/same'
import { createLauncher } from '../particles/launcher'
import { renewLook } from '../particles/renew-look'
import type { Palette } from '../particles/traits'
import type { Frame } from './frame'
import { Layer, type LayerSettings } from './layer'

/** A layer under a controller: it takes new options, starts again, and takes input between two steps. */
export class LiveLayer extends Layer {
  override step(frame: Frame): boolean {
    const busy = super.step(frame)
    if (this.palettes.length > 1) this.#forgetOldPalettes()
    return busy
  }

  /** Makes the particles of input that has come between two steps. */
  takeIn(frame: Frame): void {
    this.launchFrom(frame)
    this.behaviors?.takeIn(frame)
  }

  /** Takes new options. Particles in flight keep their look and course, and unchanged behaviours go on. */
  configure(settings: Readonly<LayerSettings>): void {
    if (same(settings, this.settings)) return
    if (settings.maxParticles !== this.pool.capacity) {
      this.behaviors?.restart()
      this.pool.capacity = settings.maxParticles
    }
    const hasNewDuration = settings.duration !== this.settings.duration
    this.settings = settings
    const oldLook = this.look
    this.look = renewLook(settings, oldLook)
    const { palette } = this.look.traits
    if (!this.palettes.includes(palette)) this.palettes = [...this.palettes, palette]
    this.behaviors?.configure(oldLook)
    if (hasNewDuration) this.#begin()
  }

  reseed(seed: number): void {
    this.seed = seed
    this.launcher = createLauncher(seed)
  }

  start(): void {
    if (!this.isRunning) this.#begin()
  }

  #begin(): void {
    this.isRunning = true
    this.age = 0
    this.behaviors?.start()
  }

  #forgetOldPalettes(): void {
    const inUse = new Set<Palette | undefined>([this.look.traits.palette])
    for (let index = 0; index < this.pool.count; index++) inUse.add(this.pool.at(index).traits.palette)
    this.palettes = this.palettes.filter((palette) => inUse.has(palette))
  }
}
