import { overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { FRAMES, isElement } from '../../page/dom'
import { holdsFixed } from '../place/containing'
import { generatedBoxes, pseudoBoxOf } from '../place/generated'
import { ownMatrix } from '../place/placement'
import { rectOf } from '../place/rect'
import { isRendered, isText, renderedChildren } from './children'
import { styledNode, type Copy, type CopyNode, type Declarations, type Styles } from './copy'
import { declareBarParts, declareNative, fieldState, hasNativeLook, shownText } from './fields'
import * as layout from './layout'
import { keepCount, resolveAttributes, textPseudos } from './pseudos'
import { takeStill } from './stills'
import { declare, declareAll, readStyles, WASH } from './styles'
import { copyShape, svgAttributes } from './svg'

/** Tags that lay out or paint in a way that no style gives. Every other element becomes a `span`. */
const KEPT_TAGS = /^(t[dh]|col|colgroup|button|fieldset|legend|w?br|li|svg)$/
const FIELDS = /^(input|textarea|select|progress|meter)$/
const PICTURES = /^(img|video|canvas)$/
/** Children beyond which those out of view are left out, and the others are set down where they are. */
const MANY_CHILDREN = 40

/** What stays the same while one copy is made. */
export interface Job {
  copy: Copy
  /** What is to be seen. */
  subject: Element
  /** The subject, or for one that lies within a line of text, the block that lays it out. */
  root: Element
  /** The part of the viewport that counts. */
  box: Box
  /** Device pixels to a CSS pixel. */
  ratio: number
  /** Elements that may still be copied. Below 0, the copy lacks some and is of no use. */
  allowance: number
  /** Lets the caller overrule the styles that were read. */
  adjust(element: Element, styles: Styles): void
}

/** What an element takes from those round it. */
export interface Surroundings {
  parent?: Styles
  origins: layout.Origins
  /** The turns of the 3D scene that it stands in, if any. */
  scene?: DOMMatrix
  /** It is outside the subject, and there only to take its room. */
  isFiller: boolean
  isUnderGlass: boolean
}

/** A picture is painted flat, so the copy itself must leave out what faces away, and put what is nearer on top. */
function flattenFace(style: CSSStyleDeclaration, styles: Styles, scene?: DOMMatrix): DOMMatrix | undefined {
  const isDeep = style.transformStyle === 'preserve-3d'
  const hasNoBack = style.backfaceVisibility === 'hidden'
  if (!scene && !isDeep && !hasNoBack) return
  const turned = (scene ?? new DOMMatrix()).multiply(ownMatrix(style))
  if (hasNoBack && !(turned.inverse().m33 > 0)) styles.opacity = '0'
  if (scene && Math.round(turned.m43)) styles['z-index'] = `${Math.round(turned.m43)}`
  return isDeep ? turned : undefined
}

/** Notes a box that blurs what is behind it, and gives whether it is one. */
function noteGlass({ copy }: Job, styles: Styles, boxOf: () => Box, isNested: boolean): boolean {
  const filter = styles['backdrop-filter'] || styles['-webkit-backdrop-filter'] || 'none'
  if (filter === 'none' || styles.visibility !== 'visible' || styles.opacity === '0') return false
  copy.glass.push({ box: boxOf(), blur: Number(/blur\(([\d.]+)/.exec(filter)?.[1] ?? 0), isNested })
  return true
}

function declarePseudos(job: Job, element: Element, styles: Styles, within: Surroundings): Declarations {
  const declarations: Declarations = {}
  for (const [pseudo, style] of generatedBoxes(element)) {
    const own = readStyles(style)
    own.content = resolveAttributes(own.content, element)
    if (within.isFiller) own.visibility = 'hidden'
    if (own.content !== '""') job.copy.fonts.add(own['font-family'])
    flattenFace(style, own, within.scene)
    noteGlass(job, own, () => pseudoBoxOf(element, style), within.isUnderGlass)
    layout.placeFromRoot(own, within.origins)
    declarations[pseudo] = declareAll(own, styles)
  }
  return declarations
}

/** Sets the children of a long list down where they are, and leaves out those that are out of view. */
function copyPinned(job: Job, element: Element, children: Element[], within: Surroundings): CopyNode[] {
  const own = native(element as HTMLElement)
  const frame = own.getBoundingClientRect()
  const scale =
    own.offsetWidth && Math.abs(frame.width - own.offsetWidth) > 1 ? frame.width / own.offsetWidth : 1
  return children.flatMap((child) => {
    if (job.allowance < 0) return []
    const rect = native(child).getBoundingClientRect()
    if (rect.height && !overlaps(rect, job.box)) return []
    return copyElement(job, child, within, (styles) => {
      keepCount(child, styles)
      Object.assign(styles, {
        position: 'absolute',
        left: `${(rect.left - frame.left) / scale - own.clientLeft}px`,
        top: `${(rect.top - frame.top) / scale - own.clientTop}px`,
        'margin-left': '0px',
        'margin-top': '0px',
        'grid-row-start': 'auto',
        'grid-column-start': 'auto',
        transform: 'none',
        translate: 'none',
      })
      if (styles.display === 'table-row') styles.display = 'table'
    })
  })
}

function copyChildren(job: Job, children: Node[], within: Surroundings): CopyNode['children'] {
  return children.flatMap((child): CopyNode['children'] =>
    isText(child) ? [shownText(child.data, within.parent ?? {})] : copyElement(job, child as Element, within),
  )
}

/** Whether an element shows something that no script can read: a frame, or a closed shadow root. */
function isSealed(element: Element, children: Node[]): boolean {
  const own = native(element)
  const isCustom = own.localName.includes('-') && !own.shadowRoot && !!customElements.get(own.localName)
  return own.matches(`${FRAMES},audio`) || (isCustom && !children.length && !generatedBoxes(element).length)
}

/** Copies an element and what it holds. One that is not rendered gives nothing. */
export function copyElement(
  job: Job,
  element: Element,
  around: Surroundings,
  pin?: (styles: Styles) => void,
): CopyNode[] {
  const { copy } = job
  const own = native(element)
  const { localName } = own
  const style = getComputedStyle(element)
  if (!isRendered(element, style) || --job.allowance < 0) return []
  const rect = rectOf(element)
  const styles = readStyles(style)
  const isFiller = around.isFiller && element !== job.subject
  const isField = FIELDS.test(localName) && !(localName === 'textarea' && own.scrollTop)
  // A block that only takes its room needs nothing in it.
  const isHollow =
    isFiller && !/inline|contents/.test(styles.display) && !own.contains(job.subject) && element !== job.root
  let children = isHollow || isField || PICTURES.test(localName) ? [] : renderedChildren(element, style)
  if (localName === 'textarea' && !isField) children = [new Text((element as HTMLTextAreaElement).value)]
  const hasText = children.some((child) => isText(child) && /\S/.test(child.data))
  const isLong = children.length > MANY_CHILDREN && !hasText && !/^(inline|contents)$/.test(styles.display)
  const listed = isLong && localName !== 'svg' ? children.filter(isElement) : []
  const isPinning = listed.length > MANY_CHILDREN && getComputedStyle(listed[0]).display !== 'inline'

  if (isFiller) Object.assign(styles, { visibility: 'hidden', 'background-image': 'none' })
  if (hasText || isField) copy.fonts.add(styles['font-family'])
  if (element !== job.root) {
    layout.keepAutoMargins(element, styles, around.parent)
    layout.dropEscapedMargin(element, job.root, styles)
    layout.placeFromRoot(styles, around.origins)
    if (!isPinning && !isHollow) layout.freeHeight(element, styles)
  }
  if (hasText) layout.keepOnOneLine(element, styles)
  layout.keepLineClamp(styles)
  if (localName === 'input' && own.scrollLeft) styles['text-indent'] = `${-own.scrollLeft}px`
  const scene = flattenFace(style, styles, around.scene)
  const isGlass = element !== job.subject && noteGlass(job, styles, () => rect, around.isUnderGlass)
  const origins = holdsFixed(style)
    ? {}
    : styles.position === 'static'
      ? around.origins
      : { fixed: around.origins.fixed }
  const scrolled = isField ? undefined : layout.unscroll(element, styles)
  const sheet = isPinning ? undefined : scrolled
  if (isPinning && styles.position === 'static') styles.position = 'relative'
  const still =
    PICTURES.test(localName) && !isFiller ? takeStill(element, styles, rect, job.ratio) : undefined
  const isWash = !isHollow && isSealed(element, children)
  if (isWash) styles['background-image'] = WASH
  copy.hasWash ||= isWash && !isFiller
  if ((isWash || (PICTURES.test(localName) && !still)) && styles.display === 'inline')
    styles.display = 'inline-block'
  pin?.(styles)
  job.adjust(element, styles)

  const within = {
    parent: sheet ?? styles,
    origins,
    scene,
    isFiller,
    isUnderGlass: around.isUnderGlass || isGlass,
  }
  const isNative = (isField || localName === 'button') && hasNativeLook(element, styles)
  const declarations: Declarations = {
    '': isNative ? declareNative(styles) : declareAll(styles, around.parent),
    ...(localName === 'progress' && !isNative && declareBarParts(styles)),
    ...((isField && isNative) || PICTURES.test(localName)
      ? {}
      : declarePseudos(job, element, styles, within)),
  }
  for (const [pseudo, few] of textPseudos(element, styles, hasText)) declarations[pseudo] = declare(few)
  const node = styledNode(copy, isField || KEPT_TAGS.test(localName) ? localName : 'span', declarations)
  const attributes = {
    ...node.attributes,
    ...(isGlass && { 'data-glass': '' }),
    ...(isNative && { 'data-native': '' }),
  }

  if (isField) {
    const state = fieldState(element, styles)
    return [{ ...node, attributes: { ...state.attributes, ...attributes }, children: state.children }]
  }
  if (localName === 'svg') {
    const foreign = (holder: Element): CopyNode['children'] =>
      copyChildren(job, [...holder.children], { ...within, parent: undefined })
    const shapes = isFiller
      ? []
      : children.filter(isElement).flatMap((child) => copyShape(copy, child, false, foreign))
    return [
      { ...node, isSvg: true, attributes: { ...svgAttributes(element), ...attributes }, children: shapes },
    ]
  }
  const spans = ['colspan', 'rowspan', 'span', 'lang'].filter((name) => own.hasAttribute(name))
  const content = isWash
    ? []
    : isPinning
      ? copyPinned(job, element, listed, within)
      : copyChildren(job, children, within)
  return [
    {
      ...node,
      still,
      attributes: {
        ...Object.fromEntries(spans.map((name) => [name, own.getAttribute(name)!])),
        ...attributes,
      },
      children: sheet ? [styledNode(copy, 'span', { '': declareAll(sheet, styles) }, content)] : content,
    },
  ]
}
