import { native } from '../../basics/native'
import type { OverlayNodes } from './nodes'

/** A second canvas, just above an overlay's own and in the same place, that mixes with the page in another way. */
export interface Twin {
  canvas: HTMLCanvasElement
  /** Puts it where the overlay now is. */
  show(blendMode: string, filter: string): void
  hide(): void
}

export function createTwin({ view, anchor: ownAnchor, frame: ownFrame }: OverlayNodes): Twin {
  const document = native(view.document)
  const anchor = document.createElement('div')
  const frame = anchor.appendChild(document.createElement('p'))
  const canvas = frame.appendChild(document.createElement('canvas'))
  anchor.popover = 'manual'
  let shown = ''

  return {
    canvas,
    show(blendMode, filter) {
      if (!anchor.parentNode) ownAnchor.parentNode!.appendChild(anchor)
      const isRaised = ownAnchor.matches(':popover-open')
      if (isRaised !== anchor.matches(':popover-open')) anchor.togglePopover(isRaised)
      const [anchorCss, frameCss] = [ownAnchor.style.cssText, ownFrame.style.cssText]
      const wanted = anchorCss + frameCss + blendMode + filter
      if (wanted === shown) return
      shown = wanted
      anchor.style.cssText = `${anchorCss};mix-blend-mode:${blendMode}`
      frame.style.cssText = frameCss
      canvas.style.filter = filter
    },
    hide: () => void anchor.parentNode?.removeChild(anchor),
  }
}
