/** A piece of text that lies on one line. */
export interface Word {
  text: string
  rect: DOMRect
}

/** The words of a text node, where the browser has put them. */
export function wordsOf(node: Text): Word[] {
  const range = new Range()
  const measure = (start: number, text: string): Word[] => {
    range.setStart(node, start)
    range.setEnd(node, start + text.length)
    // WebKit adds a rectangle with no width where a line or a direction ends.
    const [rect, nextLine] = [...range.getClientRects()].filter(({ width }) => width)
    const [first, ...others] = text
    if (nextLine && others.length)
      return [...measure(start, first), ...measure(start + first.length, others.join(''))]
    return rect ? [{ text, rect }] : []
  }
  return [...node.data.matchAll(/\S{1,200}/gu)].flatMap(({ 0: text, index }) => measure(index, text))
}

/** Writes a word in the context's fill. `scale` is the viewport's pixels to each of the text's own. */
export function writeWord(
  context: CanvasRenderingContext2D,
  { text, rect }: Word,
  style: CSSStyleDeclaration,
  scale: number,
): void {
  const length = (css: string): number => parseFloat(css) * scale || 0
  const { textTransform } = style
  if (textTransform === 'uppercase') text = text.toUpperCase()
  if (textTransform === 'lowercase') text = text.toLowerCase()
  if (textTransform === 'capitalize') text = text.replace(/\p{L}/u, (letter) => letter.toUpperCase())
  context.font = `${style.fontStyle} ${style.fontWeight} ${length(style.fontSize)}px ${style.fontFamily}`
  context.letterSpacing = `${length(style.letterSpacing)}px`
  context.direction = style.direction as CanvasDirection
  context.textAlign = 'left'
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(text)
  const baseline = rect.y + (rect.height + fontBoundingBoxAscent - fontBoundingBoxDescent) / 2
  // The slack keeps a rounding error from squeezing the text, which would blur it.
  context.fillText(text, rect.x, baseline, rect.width + 1)
  context.lineWidth = length(style.webkitTextStrokeWidth)
  context.strokeStyle = style.webkitTextStrokeColor
  if (length(style.webkitTextStrokeWidth)) context.strokeText(text, rect.x, baseline, rect.width + 1)
}
