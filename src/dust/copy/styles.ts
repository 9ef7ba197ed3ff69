import type { Styles } from './copy'

/**
 * Properties that are not copied, since reading them is the cost of a copy. They paint nothing, repeat a physical
 * property in logical terms, or only lead to the size and place that the copy is given outright.
 */
const NEEDLESS = [
  '^(--|-moz-|animation|transition|view-|scroll-|overscroll|timeline|trigger|anchor|position-|interest|caret|cursor)',
  '^(pointer-events|touch-|interactivity|app-region|speak|will-change|contain-|container|content-vis|reading-|math-)',
  '^(m(in|ax)-|flex-(basis|grow)|offset|orphans|widows|page|transform-style|backface|overlay|dynamic-range|print-|ime-)',
  '^(stop-|flood-|lighting-|marker|color-(interp|render)|buffered|vector-|[cr]?[xy]$|[rd]$|field-sizing|interpolate)',
  '^-webkit-(user|tap|rtl|app|print|cursor|nbsp|line-(align|grid|snap)|column|hyphenate|box-(flex|ordinal|direction))',
  '(^|-)(inline|block)(-|$)|-(start|end)-(start|end)-|user-|^(row|column)-rule-(?!color|style|width)|text-size-adjust',
].join('|')

const FILL = '-webkit-text-fill-color'

/** Some engines leave these out of their list. */
const UNLISTED = [
  'content',
  'counter-increment',
  'counter-reset',
  'counter-set',
  'font-feature-settings',
  'font-variation-settings',
  'text-underline-offset',
  FILL,
  '-webkit-text-stroke-color',
  '-webkit-text-stroke-width',
]

/** `all` leaves out the first. The second is overruled for some texts, whose children must not inherit that. */
const NEVER_INHERITED = ['unicode-bidi', FILL]

let copiedNames: string[] | undefined

export function readStyles(style: CSSStyleDeclaration, names?: string[]): Styles {
  const styles: Styles = {}
  names ??= copiedNames ??= [...new Set([...style, ...UNLISTED])].filter((name) => !name.match(NEEDLESS))
  for (const name of names) styles[name] = style.getPropertyValue(name)
  // Spelled out, it would outrank the colour of a list's marker, which can have no fill of its own.
  if (styles.color && styles[FILL] === styles.color) styles[FILL] = 'currentcolor'
  return styles
}

/** Declarations for these values. With `inherited`, the values that a parent has too are left to inheritance. */
export function declare(styles: Styles, inherited?: Styles): string {
  let text = ''
  for (const name in styles) {
    const value = styles[name]
    if (value && (value !== inherited?.[name] || NEVER_INHERITED.includes(name))) text += `${name}:${value};`
  }
  return text
}

/** Declarations that settle every property of an element, whatever the browser's own sheet says of its tag. */
export function declareAll(styles: Styles, parent?: Styles): string {
  return `all:${parent ? 'inherit' : 'initial'};${declare(styles, parent)}flex-shrink:0;`
}

/** A faint neutral patch, which stands for what cannot be copied. */
export const WASH = 'linear-gradient(#8b8f9859,#8b8f9859)'
