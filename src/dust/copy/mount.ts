import { native } from '../../basics/native'
import { viewOf } from '../../basics/scope'
import { createSheet } from '../../page/sheets'
import { buildElement } from './build'
import { rulesOf, type Copy, type Still } from './copy'

function showStill({ canvas }: Still): Element {
  const shown = canvas.cloneNode() as HTMLCanvasElement
  shown.getContext('2d')!.drawImage(canvas, 0, 0)
  return shown
}

/**
 * Shows a copy as elements, in a holder whose corner is the viewport's, and gives their root. The shadow root is
 * closed, so that an app's tests do not find the text of a row that is gone.
 */
export function mountCopy(copy: Copy, holder: HTMLElement): Element {
  const view = viewOf(holder)
  const shadow = holder.attachShadow({ mode: 'closed' })
  holder.inert = true
  shadow.adoptedStyleSheets = [createSheet(view, `${rulesOf(copy)}*{pointer-events:none!important}`)]
  return shadow.appendChild(buildElement(copy.root, native(view.document), showStill))
}
