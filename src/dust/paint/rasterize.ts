import { native } from '../../basics/native'
import { outsideZone } from '../../basics/zone'
import { buildElement, buildText, SVG } from '../copy/build'
import type { Still } from '../copy/copy'
import { NATIVE_CONTROLS } from './controls'
import type { WholeCopy } from './inline'
import type { Easel } from './picture'

/** Milliseconds. For the first five of a picture's life, Firefox leaves out a background that is clipped to text. */
const SETTLING = 12

/** Set once the page's Content Security Policy has refused a `data:` image, so that it is reported only once. */
let isForbidden = false

function toSvg(
  { root, rules, sources }: WholeCopy,
  moreRules: string,
  { context, left, top, ratio }: Easel,
): string {
  // A document with no window loads nothing, and outside its tree no policy is asked about the styles.
  const inert = native(document).implementation.createDocument(null, null)
  const imageOf = (source: string): Element => {
    const image = buildText('img', '', inert)
    image.setAttribute('src', source)
    image.setAttribute('decoding', 'sync')
    return image
  }
  const show = (still: Still): Element => imageOf(sources.get(still)!)
  // WebKit leaves a large background out until it has decoded it, unless an unseen image has had that done at once.
  const backgrounds = navigator.vendor.startsWith('Apple')
    ? (rules.match(/data:image\/(?!svg)[^"]+/g) ?? [])
    : []
  const { width, height } = context.canvas
  const page = buildText('div', '', inert)
  // A zoom lays the copy out on the screen's own pixels, as the page was.
  const place = `div{position:absolute;left:${-left / ratio}px;top:${-top / ratio}px;zoom:${ratio}}div>img{position:absolute;left:${left / ratio}px;top:${top / ratio}px;opacity:.001}`
  page.append(
    buildText('style', place + rules + NATIVE_CONTROLS + moreRules, inert),
    ...backgrounds.map(imageOf),
    buildElement(root, inert, show),
  )
  const markup = new XMLSerializer().serializeToString(page)
  return `<svg xmlns="${SVG}" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`
}

async function decode(svg: string): Promise<HTMLImageElement | undefined> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  return image.decode().then(
    () => image,
    () => undefined,
  )
}

/** Has the browser paint a copy onto an easel. Gives false where the page allows no such picture. */
export async function rasterize(copy: WholeCopy, moreRules: string, easel: Easel): Promise<boolean> {
  const image = isForbidden ? undefined : await decode(toSvg(copy, moreRules, easel))
  if (!image) {
    isForbidden ||= !(await decode(`<svg xmlns="${SVG}" width="1" height="1"/>`))
    return false
  }
  if (copy.rules.includes('background-clip:text'))
    await new Promise((resolve) => outsideZone(() => setTimeout(resolve, SETTLING)))
  const { context, left, top, ratio } = easel
  context.drawImage(image, left / ratio, top / ratio, image.width / ratio, image.height / ratio)
  return true
}
