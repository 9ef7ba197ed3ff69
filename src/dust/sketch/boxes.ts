import { gradientOf } from './gradient'
import { createContext, lengthOf, type Subject, type UnreadablePicture } from './subject'

export const CLEAR = 'rgba(0, 0, 0, 0)'
/** Stands in for a picture that the browser does not let a script read. */
const NEUTRAL = '#8b8f98'
/** A shadow that is only a spread, as frameworks use for rings and for the stripes of a table. */
const INSET_RING = /(\w+\([^)]*\)) 0px 0px 0px (\S+) inset/

type Picture = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement

/** Makes the element's outline, with its round corners, the context's path. */
export function traceOutline({ context, style, rect, scale }: Subject): void {
  const corners = style.borderRadius.split(' /')[0].split(' ')
  context.beginPath()
  context.roundRect(
    rect.x,
    rect.y,
    rect.width,
    rect.height,
    corners.slice(0, 4).map((corner) => Math.max(lengthOf(corner, scale, rect.height), 0)),
  )
}

/** A picture from another origin would make the whole sketch unreadable, so each is tried alone. */
function isReadable(picture: Picture): boolean {
  const trial = createContext(1, 1)
  try {
    trial.drawImage(picture, -1, -1, 1, 1)
    return !!trial.getImageData(0, 0, 1, 1)
  } catch {
    return false
  }
}

/** Paints a picture in the middle of its box, cropped to cover it or else shrunk to fit. */
function paintPicture({ context, rect, unreadable }: Subject, picture: Picture, fit: string): void {
  const { naturalWidth, naturalHeight, videoWidth, videoHeight } = picture as HTMLImageElement &
    HTMLVideoElement
  const ownWidth = naturalWidth ?? videoWidth ?? picture.width
  const ownHeight = naturalHeight ?? videoHeight ?? picture.height
  if (!ownWidth || !ownHeight) return
  const { x, y, width, height } = rect
  const zoom = Math[fit === 'cover' ? 'max' : 'min'](width / ownWidth, height / ownHeight)
  const [across, down] = fit === 'fill' ? [width, height] : [ownWidth * zoom, ownHeight * zoom]
  const paint: UnreadablePicture = (target) => {
    target.save()
    target.beginPath()
    target.rect(x, y, width, height)
    target.clip()
    target.drawImage(picture, x + (width - across) / 2, y + (height - down) / 2, across, down)
    target.restore()
  }
  if (isReadable(picture)) return paint(context)
  unreadable.push(paint)
  context.fillStyle = NEUTRAL
  context.fill()
}

function paintBorders({ context, style, rect, scale }: Subject): void {
  const strokeInside = (color: string, width: string): void => {
    context.strokeStyle = color
    context.lineWidth = 2 * lengthOf(width, scale)
    if (parseFloat(width)) context.stroke()
  }
  const [, ringColor, ringWidth] = INSET_RING.exec(style.boxShadow) ?? []
  if (ringColor) strokeInside(ringColor, ringWidth)
  if (!style.borderWidth.includes(' ')) return strokeInside(style.borderTopColor, style.borderWidth)
  for (const side of ['Top', 'Right', 'Bottom', 'Left'] as const) {
    const width = lengthOf(style[`border${side}Width`], scale)
    context.fillStyle = style[`border${side}Color`]
    if (side === 'Top' || side === 'Bottom')
      context.fillRect(rect.x, side === 'Top' ? rect.y : rect.bottom - width, rect.width, width)
    else context.fillRect(side === 'Left' ? rect.x : rect.right - width, rect.y, width, rect.height)
  }
}

/** Paints an element's background, picture and borders. */
export function paintBox(subject: Subject): void {
  const { context, element, style, rect } = subject
  const { backgroundColor, backgroundImage, borderWidth, boxShadow } = style
  const isPicture = /^(img|video|canvas)$/.test(element.localName)
  // Most elements have nothing of their own to show.
  if (
    !isPicture &&
    backgroundColor === CLEAR &&
    borderWidth === '0px' &&
    backgroundImage === 'none' &&
    boxShadow === 'none'
  )
    return
  context.save()
  traceOutline(subject)
  context.clip()
  if (style.backgroundClip !== 'text') {
    const { backgroundSize } = style
    for (const paint of [backgroundColor, gradientOf(context, backgroundImage, rect)]) {
      if (!paint) continue
      context.fillStyle = paint
      context.fill()
    }
    const src = /^url\("(.*?)"\)/.exec(backgroundImage)?.[1]
    // The page has loaded it, so the browser can hand it over at once.
    if (src && /^co/.test(backgroundSize))
      paintPicture(subject, Object.assign(new Image(), { src }), backgroundSize)
  }
  if (isPicture) paintPicture(subject, element as Picture, style.objectFit)
  traceOutline(subject)
  paintBorders(subject)
  context.restore()
}
