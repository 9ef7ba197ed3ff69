export type GradientPaint = string | CanvasGradient

/** The top-level entries of a computed list, whose own commas are one pair of brackets deep at most. */
const ENTRIES = /(?:[^,(]|\([^)]*\))+/g
const FIRST_GRADIENT = /(linear|radial|conic)-gradient\(((?:[^()]|\([^()]*\))*)\)/
const STOP = /^ ?((?:rgb|hsl|color|ok|lab|lch)\w*\(.*?\))(?: ([\d.]+)%)?/

/** Radians clockwise from straight up, for the opening of a linear gradient: `45deg`, `to right top` or none. */
function angleOf(opening: string, { width, height }: DOMRect): number {
  const has = (side: string): number => Number(opening.includes(side))
  if (has('deg')) return (parseFloat(opening) * Math.PI) / 180
  if (!has('to ')) return Math.PI
  return Math.atan2((has('right') - has('left')) * height, (has('top') - has('bottom')) * width)
}

/** The first gradient of a computed `background-image`, laid over `rect`. One that is not linear is centred. */
export function gradientOf(
  context: CanvasRenderingContext2D,
  css: string,
  rect: DOMRect,
): GradientPaint | undefined {
  const [, kind, list] = FIRST_GRADIENT.exec(css) ?? []
  const entries = list?.match(ENTRIES)
  if (!entries) return
  const { width, height } = rect
  const x = rect.x + width / 2
  const y = rect.y + height / 2
  const angle = angleOf(entries[0], rect)
  const reach = (Math.abs(width * Math.sin(angle)) + Math.abs(height * Math.cos(angle))) / 2
  const dx = Math.sin(angle) * reach
  const dy = -Math.cos(angle) * reach
  const gradient =
    kind === 'linear'
      ? context.createLinearGradient(x - dx, y - dy, x + dx, y + dy)
      : context.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) / 2)
  const stops = entries.map((entry) => STOP.exec(entry)).filter((stop) => !!stop)
  stops.forEach(([, color, percent], index) =>
    gradient.addColorStop(
      Math.min(percent ? Number(percent) / 100 : index && index / (stops.length - 1), 1),
      color,
    ),
  )
  return gradient
}
