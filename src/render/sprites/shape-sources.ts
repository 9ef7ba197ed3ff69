import { shorten, warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { ImageShape, Shape, TextShape } from '../../particles/shape'
import { sizedFont, type ReadyShape } from './draw-shape'

/** What a shape is drawn from. */
export interface ShapeSource {
  /** Equal for shapes that look the same, so that they share their sprites. */
  key: unknown
  /** Missing while its image is on the way. */
  ready: ReadyShape | undefined
  /** It cannot be drawn, and a circle takes its place. */
  broken: boolean
}

/** Called with the key of a shape whose image or font has arrived, or failed to. */
type OnSettled = (key: unknown) => void

export const CIRCLE: ShapeSource = { key: 'circle', ready: {}, broken: false }

const sources = new WeakMap<object, ShapeSource>()

export function giveUp(source: ShapeSource, reason: unknown): void {
  source.broken = true
  warnOnce(`drawing circles instead of a shape: ${shorten(String(reason), 160)}`)
}

function keyOf(shape: ReadyShape | ImageShape): unknown {
  const { text, font, path, draw } = shape as ReadyShape
  if (text) return `text ${font} ${text}`
  if (shape.image) return typeof shape.image === 'string' ? `image ${shape.image}` : shape
  if (path) return `path ${path}`
  // With other fields, `draw` may be a method that reads them.
  return Object.keys(shape).join() === 'draw' ? draw : shape
}

/** No `crossOrigin` for a URL: the pixels are never read back, so an image needs no CORS headers. */
function imageToLoad(image: ImageShape['image']): Exclude<ImageShape['image'], string> {
  if (typeof image === 'string') return Object.assign(new Image(), { src: image })
  const { loading, complete, crossOrigin, referrerPolicy, sizes, srcset, src } = image as HTMLImageElement
  // A lazy image waits until it is scrolled into view, which may be never.
  if (loading !== 'lazy' || complete) return image
  return Object.assign(new Image(), { crossOrigin, referrerPolicy, sizes, srcset, src })
}

function loadImage(source: ShapeSource, given: ImageShape['image'], onSettled: OnSettled): void {
  const image = imageToLoad(given)
  const isReady = !('decode' in image) || (image.complete && image.naturalWidth > 0)
  source.ready = isReady ? { image } : undefined
  if (isReady) return
  image
    .decode()
    .then(
      () => (source.ready = { image }),
      () => giveUp(source, `cannot load ${image.src}`),
    )
    .then(() => onSettled(undefined))
}

/** Safari sends no `loadingdone`, so the font is waited for. One that fails to load leaves the fallback in place. */
function loadFont({ key }: ShapeSource, { text, font }: TextShape, onSettled: OnSettled): void {
  const { fonts } = native(document)
  if (![...fonts].some((face) => face.status !== 'loaded')) return
  fonts.load(sizedFont(font, 16), text as string).then(
    (faces) => faces.length && onSettled(key),
    () => {},
  )
}

/** The first call for a shape starts to load what it needs. */
export function shapeSourceOf(shape: Shape, onSettled: OnSettled): ShapeSource {
  if (shape === 'circle') return CIRCLE
  let source = sources.get(shape)
  if (!source) {
    source = { key: keyOf(shape as ReadyShape), ready: shape as ReadyShape, broken: false }
    sources.set(shape, source)
    if ((shape as TextShape).text) loadFont(source, shape as TextShape, onSettled)
    else if ((shape as ImageShape).image) loadImage(source, (shape as ImageShape).image, onSettled)
  }
  return source.broken ? CIRCLE : source
}
