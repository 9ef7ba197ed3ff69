import { gradientOf, type GradientPaint } from './gradient'
import type { Subject } from './subject'

/** The element that `url("#id")` or `#id` names, in the same document or shadow root. */
function referenced(element: Element, reference: string): Element | null {
  return (element.getRootNode() as Document).getElementById(/#([^")]*)/.exec(reference)?.[1] ?? '')
}

/** A computed `fill` or `stroke` as the canvas takes it. */
function paintOf({ context, element }: Subject, css: string, bounds: DOMRect): GradientPaint | undefined {
  if (!css.startsWith('url')) return css === 'none' ? undefined : css
  const server = referenced(element, css) as SVGLinearGradientElement | null
  const stops = [...(server?.querySelectorAll('stop') ?? [])].map(
    (stop) => `${getComputedStyle(stop).stopColor} ${stop.offset.baseVal * 100}%`,
  )
  const run = (from?: SVGAnimatedLength, to?: SVGAnimatedLength): number =>
    from && to ? to.baseVal.value - from.baseVal.value : 0
  const radians = Math.atan2(run(server?.x1, server?.x2), run(server?.y2, server?.y1))
  const kind = server?.x1 ? 'linear' : 'radial'
  return gradientOf(context, `${kind}-gradient(${(radians * 180) / Math.PI}deg,${stops})`, bounds)
}

function pathOf(shape: Element): Path2D {
  const number = (name: string): number => (shape as SVGRectElement)[name as 'x']?.baseVal.value ?? 0
  const points = shape.getAttribute('points') ?? ['x1', 'y1', 'x2', 'y2'].map(number)
  const path = new Path2D(shape.getAttribute('d') ?? `M${points}${shape.localName === 'polygon' ? 'z' : ''}`)
  const rx = Math.abs(number('r') || number('rx'))
  const ry = Math.abs(number('ry')) || rx
  if (shape.localName === 'rect')
    path.roundRect(number('x'), number('y'), number('width'), number('height'), rx)
  else if (rx) {
    path.moveTo(number('cx') + rx, number('cy'))
    path.ellipse(number('cx'), number('cy'), rx, ry, 0, 0, 2 * Math.PI)
  }
  return path
}

const SHAPES = 'path,rect,circle,ellipse,line,polyline,polygon'

/** Paints one shape of an inline SVG. Those that a `<use>` brings take its colours, as a sprite's icons do. */
export function paintShape(subject: Subject): void {
  const { context, style } = subject
  const element = subject.element as SVGUseElement
  const source = element.localName === 'use' ? referenced(element, element.href.baseVal) : element
  if (!source || (source === element && !element.matches(SHAPES))) return
  const { a, b, c, d, e, f } = element.getScreenCTM()!
  context.save()
  context.transform(a, b, c, d, e, f)
  const symbolBox = (source as SVGSymbolElement).viewBox?.baseVal
  if (symbolBox?.width) {
    const { viewBox, clientWidth } = element.ownerSVGElement!
    const zoom = (viewBox.baseVal?.width || clientWidth) / symbolBox.width
    context.transform(zoom, 0, 0, zoom, -symbolBox.x * zoom, -symbolBox.y * zoom)
  }
  const fill = paintOf(subject, style.fill, element.getBBox())
  const stroke = paintOf(subject, style.stroke, element.getBBox())
  const { globalAlpha } = context
  context.lineWidth = parseFloat(style.strokeWidth)
  context.lineCap = style.strokeLinecap as CanvasLineCap
  context.lineJoin = style.strokeLinejoin as CanvasLineJoin
  for (const shape of source.matches(SHAPES) ? [source] : source.querySelectorAll(SHAPES)) {
    const path = pathOf(shape)
    context.globalAlpha = globalAlpha * Number(style.fillOpacity)
    context.fillStyle = fill ?? 'transparent'
    context.fill(path, style.fillRule as CanvasFillRule)
    context.globalAlpha = globalAlpha * Number(style.strokeOpacity)
    context.strokeStyle = stroke ?? 'transparent'
    context.stroke(path)
  }
  context.restore()
}
