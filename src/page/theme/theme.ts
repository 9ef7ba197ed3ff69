import { lineageOf } from '../dom'

/** What colours take from the place in the page where they are used. */
export interface Theme {
  /** CSS properties with their values there. */
  inherited: [name: string, value: string][]
  /** The colour behind that place, if it is asked for and one colour can tell. */
  backdrop?: string
}

const PLAIN: Theme = { inherited: [] }

/** Of a computed colour. */
export function alphaOf(color: string): number {
  return Number(color.match(/(?:^rgba.*,|\/) ?([\d.]+)\)$/)?.[1] ?? 1)
}

/** The colour behind an element, if one colour can tell. */
export function backdropOf(element: Element): string | undefined {
  for (const ancestor of lineageOf(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(ancestor)
    if (backgroundImage !== 'none') return
    if (alphaOf(backgroundColor) > 0.5) return backgroundColor
  }
}

/** Reads what some `colors` depend on at an element. With `findBackdrop`, also what tells a dark page from a light one. */
export function readTheme(element: Element, colors: string, findBackdrop?: typeof backdropOf): Theme {
  if (!findBackdrop && !/var\(|currentcolor|light-dark\(|canvas/i.test(colors)) return PLAIN
  const style = getComputedStyle(element)
  const names = ['color', 'color-scheme', ...(colors.match(/--[^\s,()]+/g) ?? [])]
  return {
    inherited: names.map((name) => [name, style.getPropertyValue(name) || 'initial']),
    backdrop: findBackdrop?.(element),
  }
}
