import { native } from '../../basics/native'
import { generatedBoxes, pseudoBoxOf } from '../place/generated'
import type { Copy, Declarations, Styles } from './copy'
import { flattenFace, noteGlass } from './depth'
import type { Surroundings } from './job'
import { placeFromRoot } from './layout'
import { declare, declareAll, readStyles } from './styles'

const OF_TEXT = 'color -webkit-text-fill-color font-family font-size font-style font-weight'.split(' ')
const OF_FIRST_LETTER = [
  ...OF_TEXT,
  ...'float line-height margin padding initial-letter text-transform'.split(' '),
]

/** Engines differ on whether `attr()` is resolved in a computed style. */
function resolveAttributes(content: string, element: Element): string {
  return content.replace(/attr\(([\w-]+)\)/g, (_, name: string) =>
    JSON.stringify(native(element).getAttribute(name) ?? ''),
  )
}

/** The declarations of an element's `::before` and `::after`. */
export function declareGenerated(
  copy: Copy,
  element: Element,
  styles: Styles,
  within: Surroundings,
): Declarations {
  const declarations: Declarations = {}
  for (const [pseudo, style] of generatedBoxes(element)) {
    const own = readStyles(style)
    own.content = resolveAttributes(own.content, element)
    if (within.isFiller) own.visibility = 'hidden'
    if (own.content !== '""') copy.fonts.add(own['font-family'])
    flattenFace(style, own, within.scene)
    noteGlass(copy, own, () => pseudoBoxOf(element, style), within.isUnderGlass)
    placeFromRoot(own, within.origins)
    declarations[pseudo] = declareAll(own, styles)
  }
  return declarations
}

/** The few styles of the pseudo-elements that restyle text: a list's marker, a placeholder and a drop cap. */
export function declareTextPseudos(element: Element, styles: Styles, hasText: boolean): Declarations {
  const read = (pseudo: string, names: string[]): [string, Styles] => [
    pseudo,
    readStyles(getComputedStyle(element, pseudo), names),
  ]
  const found: [string, Styles][] = []
  if (styles.display === 'list-item') found.push(read('::marker', [...OF_TEXT, 'content']))
  if (native(element).hasAttribute('placeholder')) found.push(read('::placeholder', [...OF_TEXT, 'opacity']))
  if (hasText && styles.display === 'block') {
    const { fontSize, color } = getComputedStyle(element, '::first-letter')
    if (fontSize !== styles['font-size'] || color !== styles.color)
      found.push(read('::first-letter', OF_FIRST_LETTER))
  }
  return Object.fromEntries(found.map(([pseudo, few]) => [pseudo, declare(few)]))
}

/** An element that is copied without its earlier siblings must still have its own number. */
export function keepCount(element: Element, styles: Styles): void {
  const { parentElement } = native(element)
  const [counter] = styles['counter-increment'].split(' ')
  const isNumbered = styles.display === 'list-item' && parentElement?.localName === 'ol'
  if (!isNumbered && counter === 'none') return
  let before = 0
  for (let next: Element | null = element; (next = native(next).previousElementSibling);) before++
  if (isNumbered)
    styles['counter-set'] =
      `list-item ${(element as HTMLLIElement).value || (parentElement as HTMLOListElement).start + before}`
  else styles['counter-reset'] = `${counter} ${before}`
}
