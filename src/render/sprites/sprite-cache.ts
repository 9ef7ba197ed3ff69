export interface Sprite {
  canvas: HTMLCanvasElement
  width: number
  height: number
  /** Device pixels that the particle's size spans on the canvas. */
  pixels: number
  /** Half the canvas's diagonal, per pixel of the particle's size: how far it can reach at any angle. */
  reach: number
  /** When it was last painted, in milliseconds. */
  usedAt: number
}

/** Bytes in the whole cache. */
const CACHE_BYTES = 32 * 2 ** 20
/** Bytes that any canvas is taken to cost, so that tiny sprites are bounded in number too. */
const SPRITE_OVERHEAD = 8192
/** Milliseconds. A sprite that was painted since then is not dropped, or it would be drawn again and again. */
const IN_USE_FOR = 4000
const SWEEP_INTERVAL = 250

export function bytesOfArea(pixels: number): number {
  return pixels * 4 + SPRITE_OVERHEAD
}

/** Sprites by shape, paint and variant, bounded in bytes. */
export class SpriteCache {
  readonly #shapes = new Map<unknown, Map<string, Map<number, Sprite>>>()
  #bytes = 0
  #sweptAt = -Infinity

  get(shape: unknown, paint: string, variant: number): Sprite | undefined {
    return this.#shapes.get(shape)?.get(paint)?.get(variant)
  }

  /** The best that there is of a shape: in the same paint if possible. */
  standIn(shape: unknown, paint: string): Sprite | undefined {
    const paints = this.#shapes.get(shape)
    const variants = paints?.get(paint) ?? paints?.values().next().value
    return variants?.values().next().value
  }

  add(shape: unknown, paint: string, variant: number, sprite: Sprite): void {
    const paints = this.#shapes.get(shape) ?? new Map<string, Map<number, Sprite>>()
    const variants = paints.get(paint) ?? new Map<number, Sprite>()
    this.#shapes.set(shape, paints.set(paint, variants.set(variant, sprite)))
    this.#bytes += bytesOfArea(sprite.width * sprite.height)
  }

  /** Bytes that are free in a share of it. With fewer than `wanted`, it first drops what is not in use. */
  roomIn(share: number, now: number, wanted: number): number {
    if (this.#bytes + wanted > CACHE_BYTES * share && now - this.#sweptAt > SWEEP_INTERVAL) {
      this.#sweptAt = now
      this.drop((_, sprite) => now - sprite.usedAt > IN_USE_FOR)
    }
    return CACHE_BYTES * share - this.#bytes
  }

  drop(shouldDrop: (shape: unknown, sprite: Sprite) => boolean): void {
    for (const [shape, paints] of this.#shapes) {
      for (const [paint, variants] of paints) {
        for (const [variant, sprite] of variants) {
          if (!shouldDrop(shape, sprite)) continue
          variants.delete(variant)
          this.#bytes -= bytesOfArea(sprite.width * sprite.height)
        }
        if (!variants.size) paints.delete(paint)
      }
      if (!paints.size) this.#shapes.delete(shape)
    }
  }
}
