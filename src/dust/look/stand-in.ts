import { native } from '../../basics/native'
import { mountCopy } from '../copy/mount'
import { outlineOf, subtract } from '../place/boxes'
import type { WindowOverlay } from '../place/overlay'
import type { Look } from './look'

/** A look on the page in its element's stead: crisp, in the page's fonts, and there before its picture is. */
export interface StandIn {
  /** Moves it with its anchor, and cuts it to a `clip-path` in the pixels of the viewport as it was taken. */
  update(cut?: string, opacity?: number): void
  remove(): void
}

export function showStandIn(look: Look, { view, frame, canvas }: WindowOverlay): StandIn {
  const { anchor, copy, easel } = look
  const add = (parent: Node, before: Node | null = null): HTMLElement => {
    const layer = parent.insertBefore(native(view.document).createElement('span'), before)
    layer.style.cssText = 'position:absolute;inset:0'
    return layer
  }
  const inWindow = add(frame, canvas)
  const moving = add(inWindow)
  const shown = add(moving)
  const holder = add(shown)
  moving.style.clipPath = `path("${outlineOf(look.seen)}")`

  function showEasel(): void {
    holder.remove()
    easel.context.canvas.style.transform = `scale(${1 / easel.ratio}) translate(${easel.left}px,${easel.top}px)`
    shown.append(easel.context.canvas)
  }

  if (copy) mountCopy(copy, holder)
  else showEasel()
  // Glass that has no page behind it lets the sharp text through. So it is left out until the picture can take over.
  if (copy?.glass.length) {
    holder.style.clipPath = `path("${outlineOf(
      subtract(
        [look.box],
        copy.glass.map(({ box }) => box),
      ),
    )}")`
    void look.picture().then(showEasel, () => {})
  }

  const standIn: StandIn = {
    update(cut = '', opacity = 1) {
      inWindow.style.clipPath = anchor.seen ? `path("${outlineOf(anchor.seen)}")` : ''
      moving.style.translate = `${anchor.moved.x}px ${anchor.moved.y}px`
      shown.style.clipPath = cut
      shown.style.opacity = `${opacity}`
    },
    remove: () => inWindow.remove(),
  }
  standIn.update()
  return standIn
}
