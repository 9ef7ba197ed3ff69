import { native } from '../basics/native'
import type { Scope } from '../page/scope'
import { probeColors } from '../page/theme/colors'
import { readTheme, themePropertiesOf, type Theme } from '../page/theme/theme'
import type { Palette } from '../particles/traits'
import { colorsOf, createPaintSet, type PaintSet } from '../render/paints'

/** Tells what a palette takes from the page. It gives the same object for as long as it knows that to be unchanged. */
export type ThemeOf = (palette: Palette) => Theme

/** Sets that are kept for palettes to come. A colour in transition makes a new one each frame. */
const MOST_SHARED = 64

const properties = new WeakMap<Palette, string[]>()

/** The theme of a palette at an element, now. */
export function themeAt(element: Element, palette: Palette): Theme {
  if (!properties.has(palette)) properties.set(palette, themePropertiesOf(colorsOf(palette)))
  return readTheme(element, properties.get(palette)!, palette.glow > 0)
}

/** The themes of an effect are those at its wrapper, or at the body. */
export function themesIn({ view, wrapper }: Scope): ThemeOf {
  return (palette) => {
    const { body, documentElement } = native(view.document)
    return themeAt(wrapper ?? body ?? documentElement, palette)
  }
}

/** Keeps the paints of each palette true to the page's theme. */
export class PaintSupply {
  readonly #known = new WeakMap<Palette, { theme: Theme; themeKey: string; paintSet?: PaintSet }>()
  /** By palette and theme as text, so that a thousand like bursts resolve their colours once. */
  readonly #shared = new Map<string, PaintSet>()
  #wanted: Palette[] = []

  get(palette: Palette): PaintSet | undefined {
    return this.#known.get(palette)?.paintSet
  }

  /** Reads the themes, and gives whether any palette needs `resolve`. */
  check(layers: readonly { palettes: readonly Palette[] }[], themeOf: ThemeOf): boolean {
    this.#wanted = []
    for (const { palettes } of layers) {
      for (const palette of palettes) {
        const theme = themeOf(palette)
        const known = this.#known.get(palette)
        if (known?.paintSet && known.theme === theme) continue
        const themeKey = JSON.stringify(theme)
        if (known?.paintSet && known.themeKey === themeKey) continue
        this.#known.set(palette, { theme, themeKey })
        this.#wanted.push(palette)
      }
    }
    return this.#wanted.length > 0
  }

  /** Writes probes into `holder`. The result reads them, once that is on the page. */
  resolve(holder: HTMLElement): () => void {
    if (this.#shared.size > MOST_SHARED) this.#shared.clear()
    const probes = new Map<string, ReturnType<typeof probeColors>>()
    const orders = this.#wanted.map((palette) => {
      const known = this.#known.get(palette)!
      const key = JSON.stringify(palette) + known.themeKey
      if (!this.#shared.has(key) && !probes.has(key))
        probes.set(key, probeColors(holder, colorsOf(palette), known.theme))
      return { palette, known, key }
    })
    return () => {
      for (const { palette, known, key } of orders) {
        if (!this.#shared.has(key)) {
          const { colors, onDark } = probes.get(key)!()
          this.#shared.set(key, createPaintSet(palette, colors, onDark))
        }
        known.paintSet = this.#shared.get(key)
      }
    }
  }
}
