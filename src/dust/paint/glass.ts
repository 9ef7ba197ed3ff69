import { isEmpty } from '../../basics/box'
import type { Glass } from '../copy/copy'
import { createEasel, shrink, type Easel } from './picture'

/** CSS pixels of the finest detail that is left behind glass. */
const FINEST = 16

const OFF_GLASS = 'span :not([data-glass],[data-glass] *)'

/** Rules that leave out the glass with all that it holds, and rules that leave out all else. */
export const BEHIND_GLASS = '[data-glass]{opacity:0!important}'
export const ON_GLASS = `${OFF_GLASS},${OFF_GLASS}::before,${OFF_GLASS}::after{visibility:hidden!important}[data-glass]{visibility:visible!important}`

/** Blurs what has been painted behind each pane. */
export function frost({ context, left, top, ratio }: Easel, panes: Glass[]): void {
  for (const { box, blur } of panes) {
    if (isEmpty(box)) continue
    const [width, height] = [box.right - box.left, box.bottom - box.top]
    const pane = createEasel(box, 1).context
    pane.drawImage(
      context.canvas,
      left / ratio,
      top / ratio,
      context.canvas.width / ratio,
      context.canvas.height / ratio,
    )
    const detail = Math.max(FINEST, 2 * blur)
    context.clearRect(box.left, box.top, width, height)
    context.drawImage(shrink(pane.canvas, width / detail, height / detail), box.left, box.top, width, height)
  }
}
