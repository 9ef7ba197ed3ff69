import { overlaps, type Box } from '../../basics/box'

import { lengthOf, type Subject } from './subject'

/** Inputs that show no text, and are sketched as a patch of the accent colour. */
const TEXTLESS = /^(checkbox|radio|range|color)$/
const DEFAULT_ACCENT = '#2f7bf5'

function setFont({ context, style, scale }: Subject): void {
  context.font = `${style.fontStyle} ${style.fontWeight} ${lengthOf(style.fontSize, scale)}px ${style.fontFamily}`
  context.letterSpacing = `${lengthOf(style.letterSpacing, scale)}px`
  context.direction = style.direction as CanvasDirection
  context.textAlign = 'left'
}

/** Writes one line from `left` on, with the middle of the font's height at `middle`. Gives its baseline. */
function write(
  { context, style, scale }: Subject,
  text: string,
  left: number,
  middle: number,
  width: number,
): number {
  const { textTransform } = style
  if (textTransform === 'uppercase') text = text.toUpperCase()
  if (textTransform === 'lowercase') text = text.toLowerCase()
  if (textTransform === 'capitalize') text = text.replace(/\p{L}/u, (letter) => letter.toUpperCase())
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(text)
  const baseline = middle + (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2
  // The slack keeps a rounding error from squeezing the text, which would blur it.
  context.fillText(text, left, baseline, width + 1)
  context.lineWidth = lengthOf(style.webkitTextStrokeWidth, scale)
  context.strokeStyle = style.webkitTextStrokeColor
  if (parseFloat(style.webkitTextStrokeWidth)) context.strokeText(text, left, baseline, width + 1)
  return baseline
}

/**
 * Paints the words of a text node where the browser has put them, by halving it until each piece is one word
 * on one line. Halves that are out of `view` cost nothing more. `spend` says whether another piece is allowed.
 */
export function paintWords(subject: Subject, node: Text, view: Box, spend: () => boolean): void {
  if (!node.data.trim()) return
  setFont(subject)
  const range = new Range()
  const paintPiece = (start: number, end: number): void => {
    const text = node.data.slice(start, end)
    if (!text.trim()) return
    range.setStart(node, start)
    range.setEnd(node, end)
    const bounds = range.getBoundingClientRect()
    if (!overlaps(bounds, view)) return
    if (!spend()) return paintWash(subject, bounds)

    const half = (text.length + 1) >> 1
    const gap = Math.max(text.lastIndexOf(' ', half), text.search(/\s/))
    // The second half of a surrogate pair stays with its first.
    const cut = start + half + Number(text.codePointAt(half - 1)! > 0xffff)
    if (gap >= 0) {
      paintPiece(start, start + gap)
      return paintPiece(start + gap + 1, end)
    }
    // WebKit adds a rectangle with no width where a line or a direction ends.
    const [rect, nextLine] = [...range.getClientRects()].filter(({ width }) => width)
    if (cut < end && nextLine) {
      paintPiece(start, cut)
      paintPiece(cut, end)
    } else if (rect) {
      const baseline = write(subject, text, rect.x, rect.y + rect.height / 2, rect.width)
      const thickness = Math.ceil(rect.height / 16)
      if (subject.style.textDecorationLine === 'underline')
        subject.context.fillRect(rect.x, baseline + thickness, rect.width, thickness)
    }
  }
  paintPiece(0, node.length)
}

/** A faint patch of the text's colour, for content that there is no time to sketch. */
export function paintWash({ context }: Subject, { x, y, width, height }: DOMRect): void {
  context.globalAlpha /= 4
  context.fillRect(x, y, width, height)
  context.globalAlpha *= 4
}

/** Paints what a form control shows, which is in no text node. */
export function paintField(subject: Subject): void {
  const { context, style, rect, scale } = subject
  const field = subject.element as HTMLInputElement & Pick<HTMLSelectElement, 'selectedOptions'>
  const { type, value } = field
  if (TEXTLESS.test(type)) {
    context.fillStyle = DEFAULT_ACCENT
    context.fillStyle = style.accentColor
    if (style.appearance !== 'none') paintWash(subject, rect)
    return
  }
  const isSecret =
    type === 'password' || /disc|circle|square/.test(style.getPropertyValue('-webkit-text-security'))
  const shown = isSecret ? '•'.repeat(value.length) : (field.selectedOptions?.[0]?.label ?? value)
  const inset = lengthOf(style.paddingLeft, scale) + scale
  const line = 1.5 * lengthOf(style.fontSize, scale)
  const middle = type === 'textarea' ? lengthOf(style.paddingTop, scale) + line / 2 : rect.height / 2
  setFont(subject)
  if (!shown) context.globalAlpha /= 2
  // More than this is out of sight in any field.
  const lines = (shown || field.placeholder || '').slice(0, 500).split('\n')
  lines.forEach((text, index) =>
    write(subject, text, rect.x + inset, rect.y + middle + index * line, 9 * rect.width),
  )
}

/** Paints the glyph that an icon font puts before an empty element. */
export function paintIcon(subject: Subject, element: Element): void {
  const { rect } = subject
  const style = getComputedStyle(element, '::before')
  const glyph = /^"(.+?)"/.exec(style.content)?.[1]
  if (!glyph) return
  setFont({ ...subject, style })
  write(subject, glyph, rect.x, rect.y + rect.height / 2, rect.width)
}
