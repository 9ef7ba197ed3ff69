import { styledNode, type Copy, type CopyNode } from './copy'
import { declare, readStyles } from './styles'

/** What a sheet may set on a shape. Its geometry comes with its attributes. */
const PAINT = (
  'fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray ' +
  'stroke-dashoffset stop-color stop-opacity flood-color color opacity display visibility filter clip-path mask-image ' +
  'mix-blend-mode paint-order vector-effect font-family font-size font-style font-weight letter-spacing ' +
  'text-anchor text-transform dominant-baseline transform transform-origin transform-box translate rotate scale'
).split(' ')

/** These would run, move or restyle the copy. */
const LEFT_OUT = /^(script|style|animate.*|set|title|desc|metadata)$/
/** These show only where something refers to them, and are copied then. */
const DEFINITIONS = /^(defs|symbol|clipPath|mask|pattern|marker|filter|.+Gradient)$/

/** The attributes of an SVG element that say what it draws. */
export function svgAttributes({ attributes }: Element): CopyNode['attributes'] {
  const drawing = [...attributes].filter(({ localName }) =>
    /^(?!on|class$|style$|xmlns)[a-z][\w-]*$/i.test(localName),
  )
  return Object.fromEntries(drawing.map(({ localName, value }) => [localName, value]))
}

/**
 * The declarations of an element that is used elsewhere, and inherits from there. So only what it sets itself is
 * taken: its inline style, and what a sheet makes differ from its parent.
 */
function declareOwn(element: SVGElement): string {
  const inherited = element.parentElement ? readStyles(getComputedStyle(element.parentElement), PAINT) : {}
  const names = PAINT.filter((name) => !element.hasAttribute(name) && !/^(display|transform)/.test(name))
  return declare(readStyles(getComputedStyle(element), names), inherited) + element.style.cssText
}

/** Copies an element inside an `<svg>`. `copyForeign` is for what a `<foreignObject>` holds. */
export function copyShape(
  copy: Pick<Copy, 'classes' | 'fonts'>,
  element: Element,
  isDefinition: boolean,
  copyForeign: (element: Element) => CopyNode['children'] = () => [],
): CopyNode[] {
  const { localName } = element
  if (LEFT_OUT.test(localName) || (!isDefinition && DEFINITIONS.test(localName))) return []
  const styles = readStyles(getComputedStyle(element), PAINT)
  // Some engines give none where the attribute has one.
  if (styles.transform === 'none') styles.transform = ''
  if (localName === 'text') copy.fonts.add(styles['font-family'])
  const children =
    localName === 'foreignObject'
      ? copyForeign(element)
      : [...element.childNodes].flatMap((child): CopyNode['children'] => {
          if (child.nodeType === Node.TEXT_NODE) return [(child as Text).data]
          return child.nodeType === Node.ELEMENT_NODE
            ? copyShape(copy, child as Element, isDefinition, copyForeign)
            : []
        })
  const declarations = isDefinition ? declareOwn(element as SVGElement) : declare(styles)
  const node = styledNode(copy, localName, { '': declarations }, children)
  return [{ ...node, isSvg: true, attributes: { ...svgAttributes(element), ...node.attributes } }]
}

/** An `<svg>` with no size, which holds what others refer to. */
export function definitionsNode(copy: Pick<Copy, 'classes'>, children: CopyNode[]): CopyNode {
  const definitions = { tag: 'defs', isSvg: true, attributes: {}, children }
  return {
    ...styledNode(copy, 'svg', { '': 'position:absolute;width:0;height:0' }, [definitions]),
    isSvg: true,
  }
}
