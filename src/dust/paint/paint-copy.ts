import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import { createViewScope, type View } from '../../basics/scope'
import type { Copy, Declarations } from '../copy/copy'
import { mountCopy } from '../copy/mount'
import { createWindowOverlay } from '../place/overlay'
import { familiesIn, inlineFonts } from './fonts'
import { BEHIND_GLASS, frost, ON_GLASS } from './glass'
import { inlineFiles } from './inline'
import type { Easel, Picture } from './picture'
import { rasterize } from './rasterize'
import { sketch, type SketchKind } from './sketch'

const UNWRITTEN =
  '-webkit-text-fill-color:#0000!important;-webkit-text-stroke-width:0!important;text-shadow:none!important'

/** Rules that leave out the text of a copy, which would be in another font. An icon in a font that is there stays. */
function leaveOutText({ classes }: Copy, missing: string[]): string {
  const rules = [...classes].flatMap(([key, name]) =>
    Object.entries(JSON.parse(key) as Declarations).map(([pseudo, text]) => {
      const families = pseudo && /font-family:([^;]*)/.exec(text)?.[1]
      if (families && !familiesIn(families).some((family) => missing.includes(family))) return ''
      return `.${name}${pseudo}{${UNWRITTEN};${text.includes('background-clip:text') ? 'background:none!important' : ''}}`
    }),
  )
  return `${rules.join('')}text{visibility:hidden!important}`
}

/** Sketches a copy, which is laid out for that while nothing is painted. */
function sketchCopy(copy: Copy, view: View, { context }: Easel, box: Box, kind: SketchKind): boolean {
  const scope = createViewScope(view)
  const overlay = createWindowOverlay(scope)
  overlay.raise()
  try {
    const holder = overlay.frame.appendChild(native(view.document).createElement('span'))
    return sketch(context, mountCopy(copy, holder), box, kind)
  } finally {
    scope.close()
  }
}

/** Paints `box` of a copy onto an easel: by the browser if it can, and else by hand. */
export async function paintCopy(
  copy: Copy,
  view: View,
  easel: Easel,
  box: Box,
): Promise<Pick<Picture, 'isRough' | 'unreadable'>> {
  const { document } = view
  const [whole, fonts] = await Promise.all([
    inlineFiles(copy, native(document).baseURI),
    inlineFonts(document, copy.fonts),
  ])
  const rules = fonts.rules + (fonts.missing.length ? leaveOutText(copy, fonts.missing) : '')
  const { glass } = copy
  if (!(await rasterize(whole, rules + BEHIND_GLASS, easel)))
    return { isRough: !sketchCopy(copy, view, easel, box, 'whole'), unreadable: [] }
  frost(easel, glass)
  if (glass.length) await rasterize(whole, rules + ON_GLASS, easel)
  frost(
    easel,
    glass.filter(({ isNested }) => isNested),
  )
  const hasAllWords = !fonts.missing.length || sketchCopy(copy, view, easel, box, 'words')
  return { isRough: whole.isRough || !hasAllWords, unreadable: whole.unreadable }
}
