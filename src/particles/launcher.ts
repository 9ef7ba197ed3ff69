import { sampleLife, type LifeCurve } from './life-curve'
import type { Particle } from './particle'
import type { Random } from './random'
import type { Shape, TextShape } from './shape'
import type { Style } from './style'

type Span = readonly [min: number, max: number]

/** The options that decide how a particle starts out. */
export interface LaunchSettings {
  colors: readonly string[]
  colorMode: string
  shape: readonly Shape[]
  size: Span
  lifespan: Span
  speed: Span
  angle: Span
  spin: Span
  gravity: number
  drag: number
  wobble: number
  life: LifeCurve
}

export interface Launcher {
  style: Style
  /** Gives a particle its size, colour and shape. */
  dress(particle: Particle): Particle
  /** Dresses a new particle, and sends it on its way. */
  launch(particle: Particle): Particle
}

/** Draws the values of new particles from the ranges of one set of options. */
export function createLauncher(settings: LaunchSettings, random: Random): Launcher {
  const { gravity, drag, wobble, life, colors, colorMode } = settings
  const style: Style = { gravity, drag, wobble, life, blends: colorMode === 'life', inks: [] }
  // The spaces of a text matter to a follower that spells it out, but make no particle.
  const shapes = settings.shape.filter((shape) => !/^\s+$/.test((shape as TextShape).text as string))
  const within = (span: Span): number => span[0] + (span[1] - span[0]) * random()
  let turn = 0

  const dress = (particle: Particle): Particle => {
    particle.style = style
    particle.size = within(settings.size)
    particle.color = colorMode === 'random' ? Math.floor(random() * colors.length) : turn % colors.length
    particle.shape = shapes[turn++ % shapes.length]
    return particle
  }

  const launch = (particle: Particle): Particle => {
    const speed = within(settings.speed)
    const radians = (within(settings.angle) * Math.PI) / 180
    particle.vx = speed * Math.sin(radians)
    particle.vy = -speed * Math.cos(radians)
    particle.spin = within(settings.spin)
    particle.lifespan = within(settings.lifespan)
    sampleLife(life, 0, particle, 1)
    return dress(particle)
  }

  return { style, dress, launch }
}
