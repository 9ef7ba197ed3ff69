// What a picture cannot paint, as it is one flat layer: 3D scenes, and glass.
import type { Box } from '../../basics/box'
import { ownMatrix } from '../place/placement'
import type { Copy, Styles } from './copy'

/** Leaves out a box that faces away, and puts a nearer one on top. Gives the scene that its children stand in. */
export function flattenFace(
  style: CSSStyleDeclaration,
  styles: Styles,
  scene?: DOMMatrix,
): DOMMatrix | undefined {
  const isDeep = style.transformStyle === 'preserve-3d'
  const hasNoBack = style.backfaceVisibility === 'hidden'
  if (!scene && !isDeep && !hasNoBack) return
  const turned = (scene ?? new DOMMatrix()).multiply(ownMatrix(style))
  if (hasNoBack && !(turned.inverse().m33 > 0)) styles.opacity = '0'
  if (scene && Math.round(turned.m43)) styles['z-index'] = `${Math.round(turned.m43)}`
  return isDeep ? turned : undefined
}

/** Notes a box that blurs what is behind it, and gives whether it is one. */
export function noteGlass(copy: Copy, styles: Styles, boxOf: () => Box, isNested: boolean): boolean {
  const filter = styles['backdrop-filter'] || styles['-webkit-backdrop-filter'] || 'none'
  if (filter === 'none' || styles.visibility !== 'visible' || styles.opacity === '0') return false
  copy.glass.push({ box: boxOf(), blur: Number(/blur\(([\d.]+)/.exec(filter)?.[1] ?? 0), isNested })
  return true
}
