import { native } from '../../basics/native'
import type { Still, Styles } from './copy'

/** Pixels on the longer side of a still. */
const LONGEST_SIDE = 2048

/** A canvas that is kept in memory, from where reading it back is quick. */
export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(native(document).createElement('canvas'), { width, height })
  return canvas.getContext('2d', { willReadFrequently: true })!
}

/** What an image, a video or a canvas shows now, at about the size at which it is seen. Nothing if that is nothing. */
export function takeStill(element: Element, styles: Styles, box: DOMRect, ratio: number): Still | undefined {
  const source = element as HTMLImageElement & HTMLVideoElement
  const ownWidth = source.naturalWidth ?? source.videoWidth ?? source.width
  const ownHeight = source.naturalHeight ?? source.videoHeight ?? source.height
  if (!ownWidth || !ownHeight || !box.width || !box.height) return
  const fit = styles['object-fit']
  const zoom = /none|scale-down/.test(fit)
    ? 1
    : ratio * Math.max(box.width / ownWidth, box.height / ownHeight)
  const size = fit === 'fill' ? [box.width * ratio, box.height * ratio] : [ownWidth * zoom, ownHeight * zoom]
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(...size))
  const [width, height] = size.map((side) => Math.ceil(side * shrink))
  const context = createContext(width, height)
  context.imageSmoothingQuality = 'medium'
  context.drawImage(source, 0, 0, width, height)
  return { canvas: context.canvas, url: element.localName === 'img' ? source.currentSrc : undefined, box }
}
