import { overlaps, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import { isElement } from '../../page/dom'
import { scaleOf } from '../place/rect'
import type { Styles } from './copy'
import { keepCount } from './pseudos'

/** Children beyond which those out of view are left out, and the others are pinned where they are. */
const MANY_CHILDREN = 40

/** Sets a child of a long list down where it is. */
export type Pin = (styles: Styles) => void

/** Whether these children, which have no text among them, are a long list of blocks. */
export function isLongList(children: Node[], { display }: Styles): boolean {
  const blocks =
    children.length > MANY_CHILDREN && !/^(inline|contents)$/.test(display) ? children.filter(isElement) : []
  return blocks.length > MANY_CHILDREN && getComputedStyle(blocks[0]).display !== 'inline'
}

/** The children of a long list that lie in `box`, each with its pin. */
export function pinsOf(list: Element, children: Node[], box: Box): [Element, Pin][] {
  const { clientLeft, clientTop } = native(list)
  const frame = native(list).getBoundingClientRect()
  const scale = scaleOf(list)
  return children.filter(isElement).flatMap((child): [Element, Pin][] => {
    const rect = native(child).getBoundingClientRect()
    const pin: Pin = (styles) => {
      keepCount(child, styles)
      Object.assign(styles, {
        position: 'absolute',
        left: `${(rect.left - frame.left) / scale - clientLeft}px`,
        top: `${(rect.top - frame.top) / scale - clientTop}px`,
        'margin-left': '0px',
        'margin-top': '0px',
        'grid-row-start': 'auto',
        'grid-column-start': 'auto',
        translate: 'none',
      })
      // A shift is in the place already. A turn or a scale must stay.
      if (styles.transform.startsWith('matrix(1, 0, 0, 1,')) styles.transform = 'none'
      if (styles.display === 'table-row') styles.display = 'table'
    }
    // What has no height of its own may still hold something that shows.
    return !rect.height || overlaps(rect, box) ? [[child, pin]] : []
  })
}
