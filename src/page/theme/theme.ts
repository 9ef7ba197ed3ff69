import { lineageOf } from '../dom'

/** What colours take from the place in the page where they are used. */
export interface Theme {
  /** CSS properties with their values there. */
  inherited: [name: string, value: string][]
  /** The colour behind that place, if it is asked for and one colour can tell. */
  backdrop?: string
}

const PLAIN: Theme = { inherited: [] }

/** The properties on which some colours depend; none for colours that are the same anywhere. */
export function themePropertiesOf(colors: readonly string[]): string[] {
  const text = colors.join()
  if (!/var\(|currentcolor|light-dark\(|canvas/i.test(text)) return []
  return ['color', 'color-scheme', ...new Set(text.match(/--[^\s,()]+/g))]
}

function backdropOf(element: Element): string | undefined {
  for (const ancestor of lineageOf(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(ancestor)
    if (backgroundImage !== 'none') return
    const alpha = backgroundColor.match(/(?:^rgba.*,|\/) ?([\d.]+)\)$/)?.[1] ?? 1
    if (Number(alpha) > 0.5) return backgroundColor
  }
}

/** Reads `properties` at an element. With `withBackdrop`, also what tells a dark page from a light one. */
export function readTheme(element: Element, properties: readonly string[], withBackdrop: boolean): Theme {
  if (!properties.length && !withBackdrop) return PLAIN
  const style = getComputedStyle(element)
  const names = properties.length ? properties : ['color']
  return {
    inherited: names.map((name) => [name, style.getPropertyValue(name) || 'initial']),
    backdrop: withBackdrop ? backdropOf(element) : undefined,
  }
}
