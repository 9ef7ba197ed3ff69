import { native } from '../../basics/native'
import { FRAMES, isElement } from '../../page/dom'
import { holdsFixed } from '../place/containing'
import { generatedBoxes } from '../place/generated'
import { rectOf } from '../place/rect'
import { isRendered, isText, renderedChildren } from './children'
import { styledNode, type CopyNode, type Declarations, type Styles } from './copy'
import { flattenFace, noteGlass } from './depth'
import { declareBarParts, declareNative, fieldState, hasNativeLook, shownText } from './fields'
import type { Job, Surroundings } from './job'
import * as layout from './layout'
import { isLongList, pinsOf, type Pin } from './pins'
import { declareGenerated, declareTextPseudos } from './pseudos'
import { takeStill } from './stills'
import { declareAll, readStyles, WASH } from './styles'
import { copyShape, svgAttributes } from './svg'

/** Tags that lay out or paint in a way that no style gives. Every other element becomes a `span`. */
const KEPT_TAGS = /^(t[dh]|col|colgroup|button|fieldset|legend|w?br|li|svg)$/
const KEPT_ATTRIBUTES = ['colspan', 'rowspan', 'span', 'lang']
/** Children of one element beyond which even finding those in view takes too long. */
const MOST_CHILDREN = 3000
/** Shapes of an `<svg>` that cost as much as one element. */
const SHAPES_PER_ELEMENT = 4

/**
 * How an element's content is copied. `sealed` is what no script can read: a frame, or a closed shadow root.
 * `hollow` is a block that only takes its room, and `list` has so many children that only some are copied.
 */
type Kind = 'field' | 'picture' | 'svg' | 'sealed' | 'hollow' | 'list' | 'box'

/** An element as it is being copied. */
interface Original {
  element: Element
  kind: Kind
  children: Node[]
  hasText: boolean
  styles: Styles
}

function examine(job: Job, element: Element, style: CSSStyleDeclaration, isFiller: boolean): Original {
  const own = native(element)
  const { localName } = own
  const styles = readStyles(style)
  const as = (kind: Kind, children: Node[] = []): Original => {
    const hasText = children.some((child) => isText(child) && /\S/.test(child.data))
    const isList = kind === 'box' && !hasText && isLongList(children, styles)
    return { element, kind: isList ? 'list' : kind, children, hasText, styles }
  }
  if (
    isFiller &&
    element !== job.root &&
    !/inline|contents/.test(styles.display) &&
    !own.contains(job.subject)
  )
    return as('hollow')
  // A field's copy could not be scrolled.
  if (localName === 'textarea' && own.scrollTop)
    return as('box', [new Text((element as HTMLTextAreaElement).value)])
  if (/^(input|textarea|select|progress|meter)$/.test(localName)) return as('field')
  if (/^(img|video|canvas)$/.test(localName)) return as('picture')
  if (own.matches(`${FRAMES},audio`)) return as('sealed')
  if (own.childElementCount > MOST_CHILDREN) job.allowance = -1
  const children = job.allowance < 0 ? [] : renderedChildren(element, style)
  const mayBeClosed = !children.length && !own.shadowRoot && !!customElements.get(localName)
  if (mayBeClosed && !generatedBoxes(element).length) return as('sealed')
  return as(localName === 'svg' ? 'svg' : 'box', children)
}

/** Mends an element's styles, so that its copy is laid out as it is. */
function mendLayout({ root }: Job, { element, kind, hasText, styles }: Original, around: Surroundings): void {
  const { localName, scrollLeft } = native(element)
  if (element !== root) {
    layout.keepAutoMargins(element, styles, around.parent)
    layout.dropEscapedMargin(element, root, styles)
    layout.placeFromRoot(styles, around.origins)
    if (kind === 'box') layout.freeHeight(element, styles)
  }
  if (hasText) layout.keepOnOneLine(element, styles)
  layout.keepLineClamp(styles)
  if (localName === 'input' && scrollLeft) styles['text-indent'] = `${-scrollLeft}px`
  if (kind === 'list' && styles.position === 'static') styles.position = 'relative'
  // Its copy may be a `span`, which has no size of its own.
  if ((kind === 'sealed' || kind === 'picture') && styles.display === 'inline')
    styles.display = 'inline-block'
}

function copyChildren(job: Job, children: Node[], within: Surroundings): CopyNode['children'] {
  return children.flatMap((child): CopyNode['children'] =>
    isText(child) ? [shownText(child.data, within.parent ?? {})] : copyElement(job, child as Element, within),
  )
}

/** What an element's copy holds, and the attributes that it needs. */
function copyContent(
  job: Job,
  { element, kind, children, styles }: Original,
  within: Surroundings,
): Partial<CopyNode> {
  const own = native(element)
  if (kind === 'field') return { tag: own.localName, ...fieldState(element, styles) }
  if (kind === 'picture')
    return within.isFiller ? {} : { still: takeStill(element, styles, rectOf(element), job.ratio) }
  if (kind === 'svg') {
    job.allowance -= own.querySelectorAll('*').length / SHAPES_PER_ELEMENT
    const copyForeign = (holder: Element): CopyNode['children'] =>
      copyChildren(job, [...holder.children], { ...within, parent: undefined })
    const shapes = within.isFiller || job.allowance < 0 ? [] : children.filter(isElement)
    return {
      isSvg: true,
      attributes: svgAttributes(element),
      children: shapes.flatMap((shape) => copyShape(job.copy, shape, false, copyForeign)),
    }
  }
  const kept = KEPT_ATTRIBUTES.filter((name) => own.hasAttribute(name))
  return {
    attributes: Object.fromEntries(kept.map((name) => [name, own.getAttribute(name)!])),
    children:
      kind === 'list'
        ? pinsOf(element, children, job.box).flatMap(([child, pin]) => copyElement(job, child, within, pin))
        : copyChildren(job, children, within),
  }
}

/** Copies an element and what it holds. One that is not rendered gives nothing. */
export function copyElement(job: Job, element: Element, around: Surroundings, pin?: Pin): CopyNode[] {
  if (job.allowance < 0) return []
  const { copy } = job
  const { localName } = native(element)
  const style = getComputedStyle(element)
  if (!isRendered(element, style) || --job.allowance < 0) return []
  const isFiller = around.isFiller && element !== job.subject
  const original = examine(job, element, style, isFiller)
  const { kind, hasText, styles } = original

  if (kind === 'sealed') styles['background-image'] = WASH
  if (isFiller) Object.assign(styles, { visibility: 'hidden', 'background-image': 'none' })
  else copy.hasWash ||= kind === 'sealed'
  if (hasText || kind === 'field') copy.fonts.add(styles['font-family'])
  const { fixed } = around.origins
  const origins = holdsFixed(style) ? {} : styles.position === 'static' ? around.origins : { fixed }
  mendLayout(job, original, around)
  const scene = flattenFace(style, styles, around.scene)
  const isGlass =
    element !== job.subject && noteGlass(copy, styles, () => rectOf(element), around.isUnderGlass)
  const scrolled = kind === 'field' ? undefined : layout.unscroll(element, styles)
  const sheet = kind === 'box' ? scrolled : undefined
  pin?.(styles)
  job.adjust(element, styles)

  const within = {
    parent: sheet ?? styles,
    origins,
    scene,
    isFiller,
    isUnderGlass: around.isUnderGlass || isGlass,
  }
  const isNative = (kind === 'field' || localName === 'button') && hasNativeLook(element, styles)
  const declarations: Declarations = {
    '': isNative ? declareNative(styles) : declareAll(styles, around.parent),
    ...(localName === 'progress' && !isNative && declareBarParts(styles)),
    ...(kind !== 'picture' && declareGenerated(copy, element, styles, within)),
    ...declareTextPseudos(element, styles, hasText),
  }
  const node = styledNode(copy, KEPT_TAGS.test(localName) ? localName : 'span', declarations)
  const { attributes, children = [], ...content } = copyContent(job, original, within)
  const marks = { ...(isGlass && { 'data-glass': '' }), ...(isNative && { 'data-native': '' }) }
  const held = sheet ? [styledNode(copy, 'span', { '': declareAll(sheet, styles) }, children)] : children
  return [
    { ...node, ...content, attributes: { ...attributes, ...node.attributes, ...marks }, children: held },
  ]
}
