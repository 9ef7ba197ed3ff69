import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import { lineageOf } from '../../page/dom'
import {
  carriersOf,
  containingBoxOf,
  paddingBoxOf,
  paintedAncestorsOf,
  textPainterOf,
} from '../place/containing'
import { placementOf } from '../place/placement'
import { zoomOf } from '../place/rect'
import { styledNode, type Copy, type CopyNode, type Styles } from './copy'
import { copyElement } from './copy-element'
import type { Job } from './job'
import { keepCount } from './pseudos'
import { copyReferences } from './references'
import { declare, readStyles } from './styles'

/** Elements in view of which a copy is still quick to make. */
const MOST_ELEMENTS = 400

/** What an ancestor does to all that it holds, and the value of each with which it does nothing. */
const EFFECTS: Styles = {
  opacity: '1',
  filter: 'none',
  'clip-path': 'none',
  clip: 'auto',
  'mask-image': 'none',
  '-webkit-mask-image': 'none',
}
const EFFECT_DETAILS = [
  ...['size', 'position', 'repeat', 'composite'].flatMap((name) => [`-webkit-mask-${name}`, `mask-${name}`]),
  'mask-mode',
  'border-radius',
]
const PLACED = 'all:initial;display:block;position:absolute;left:0;top:0;transform-origin:0 0;'

/** The element whose copy lays the subject out: itself, or the block in whose lines it lies. */
function layoutRootOf(subject: Element): Element {
  const isReplaced = native(subject).matches('img,video,canvas,svg,iframe')
  const isBlock = (element: Element): boolean =>
    !/^(inline|contents)$/.test(getComputedStyle(element).display)
  return (isReplaced ? subject : lineageOf(subject).find(isBlock)) ?? subject
}

/** The root stands at the corner of a box that has its place and its transforms. */
function adjustRoot(root: Element, styles: Styles): void {
  for (const name in styles)
    if (/^(margin-|transform$|translate|rotate|scale)/.test(name)) styles[name] = 'initial'
  const isTablePart = styles.display.startsWith('table-')
  Object.assign(styles, { position: isTablePart ? 'relative' : 'absolute', left: '0px', top: '0px' })
  styles.zoom = isTablePart ? '1' : `${zoomOf(root)}`
  // Its backdrop is the page, which the copy does not hold.
  styles['backdrop-filter'] = 'none'
  if (native(root).matches('html,body')) styles['overflow-x'] = styles['overflow-y'] = 'visible'
  if (styles.display === 'table') styles.height = 'auto'
  keepCount(root, styles)
}

/** Text may be painted by an ancestor: with its underline, or with a gradient that is clipped to it. */
function adoptTextPaint(subject: Element, root: Element, styles: Styles): void {
  const rect = native(subject).getBoundingClientRect()
  const ancestors = paintedAncestorsOf(subject)
  const painter = textPainterOf(subject)
  if (painter && styles['background-image'] === 'none') {
    const { x, y, width, height } = native(painter).getBoundingClientRect()
    Object.assign(styles, {
      'background-image': getComputedStyle(painter).backgroundImage,
      'background-clip': 'text',
      '-webkit-background-clip': 'text',
      'background-size': `${width}px ${height}px`,
      'background-position': `${x - rect.x}px ${y - rect.y}px`,
    })
  }
  if (subject !== root || styles.display !== 'block' || styles['text-decoration-line'] !== 'none') return
  const lined = ancestors
    .map((each) => getComputedStyle(each))
    .find((style) => style.textDecorationLine !== 'none')
  if (lined?.display === 'block')
    Object.assign(styles, readStyles(lined, ['text-decoration-line', 'text-decoration-color']))
}

/** A row or a cell lays out only inside a table. */
function inTable(copy: Copy, root: Element, nodes: CopyNode[]): CopyNode[] {
  const { display, borderCollapse, borderSpacing } = getComputedStyle(root)
  if (!display.startsWith('table-')) return nodes
  const [across, down = across] = borderCollapse === 'collapse' ? ['0px'] : borderSpacing.split(' ')
  const table = `${PLACED}display:table;width:max-content;zoom:${zoomOf(root)};border-collapse:${borderCollapse};border-spacing:${borderSpacing};left:-${across};top:-${down}`
  return [styledNode(copy, 'span', { '': table }, nodes)]
}

/** Wraps the root's copy in a box for each ancestor that blurs, fades, clips or masks it. */
function inAncestors(copy: Copy, root: Element, nodes: CopyNode[], adjust: Job['adjust']): CopyNode {
  const carriers = carriersOf(root)
  const place = (element: Element, styles: Styles, inside: CopyNode[]): CopyNode => {
    const { matrix, width, height } = placementOf(element)
    const own = `${PLACED}width:${width}px;height:${height}px;transform:${matrix};${declare(styles)}`
    const back = (): CopyNode =>
      styledNode(copy, 'span', { '': `${PLACED}transform:${matrix.inverse()}` }, inside)
    return styledNode(copy, 'span', { '': own }, element === root ? inside : [back()])
  }
  let node = place(root, {}, nodes)
  for (const ancestor of paintedAncestorsOf(root)) {
    const style = getComputedStyle(ancestor)
    const effects = readStyles(style, Object.keys(EFFECTS))
    adjust(ancestor, effects)
    const isRounded =
      style.overflow !== 'visible' && style.borderRadius !== '0px' && carriers.includes(ancestor)
    if (isRounded) effects.overflow = 'hidden'
    if (Object.entries(effects).some(([name, value]) => value && value !== EFFECTS[name]))
      node = place(ancestor, { ...readStyles(style, EFFECT_DETAILS), ...effects }, [node])
  }
  return node
}

/**
 * Copies what lies in `box` of an element. Gives nothing if that is too many elements: with some left out, one
 * might be a cover. Those that `isFadingIn` are copied as they will be, and not as clear.
 */
export function takeCopy(
  subject: Element,
  box: Box,
  ratio: number,
  isFadingIn: (element: Element) => boolean,
): Copy | undefined {
  const root = layoutRootOf(subject)
  const copy: Copy = {
    root: { tag: 'span', attributes: {}, children: [] },
    classes: new Map(),
    fonts: new Set(),
    glass: [],
    hasWash: false,
  }
  const lineage = lineageOf(subject)
  const adjust: Job['adjust'] = (element, styles) => {
    if (element === subject) adoptTextPaint(subject, root, styles)
    if (element === root) adjustRoot(root, styles)
    if (styles.opacity !== '1' && lineage.includes(element) && isFadingIn(element)) styles.opacity = '1'
  }
  const corner = paddingBoxOf(root)
  const originOf = (position: string): { x: number; y: number } => {
    const { left, top } = containingBoxOf(root, position)
    return { x: left - corner.left, y: top - corner.top }
  }
  const job: Job = { copy, subject, root, box, ratio, allowance: MOST_ELEMENTS, adjust }
  const origins = { absolute: originOf('absolute'), fixed: originOf('fixed') }
  const nodes = copyElement(job, root, { origins, isFiller: true, isUnderGlass: false })
  if (job.allowance < 0 || !nodes.length) return

  const placed = inAncestors(copy, root, inTable(copy, root, nodes), adjust)
  const trees = [
    native(subject).getRootNode(),
    native(subject).shadowRoot,
    native(subject).ownerDocument,
  ] as Document[]
  const find = (id: string): Element | undefined =>
    trees.flatMap((tree) => (tree && native(tree).getElementById(id)) ?? [])[0]
  copy.root.children = [copyReferences(copy, [placed], find), placed]
  copy.root.attributes.lang = native(subject).closest('[lang]')?.getAttribute('lang') ?? ''
  return copy
}
