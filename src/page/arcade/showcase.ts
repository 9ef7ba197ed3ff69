import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import { lineageOf } from '../dom'
import { createEdits, important, transformTo } from './edits'
import { between, fit, type Room } from './fit'
import { holdFocus, holdScroll, wrapTab } from './hold'
import { lift } from './lift'
import { createShell, focusShell, HOST_MARK } from './shell'
import { followTheme, isOnTop, listenForExits } from './watch'

export interface Showcase {
  /** Shows the element `progress` of the way from its place in the page. Gives false if it needs another frame. */
  show(progress: number): boolean
  /** Adapts to a window that has changed. */
  refit(): void
}

/** Pixels on the screen: the close button's width, and its distance from the corner. */
const BUTTON = 44
const BUTTON_GAP = 12
/** Now, and in the next frame. */
const RAISE_TRIES = 2

/** Turns the scope's wrapper into a modal dialog until the scope closes. */
export function createShowcase(scope: Scope, closeLabel: string | undefined): Showcase {
  const { view } = scope
  const element = scope.wrapper!
  const own = native(element)
  const lineage = lineageOf(element)
  const onTop = isOnTop(element)
  const start = own.getBoundingClientRect()
  const page = createEdits(view)
  const lifting = createEdits(view)
  scope.onClose(() => {
    lifting.undo()
    page.undo()
  })

  if (!own.id) page.attribute(element, 'id', 'bubbles-arcade')
  const shell = createShell(view, element, closeLabel)
  const { host, backdrop, mat, button } = shell
  holdFocus(view, lineage, host, page)
  holdScroll(view, lineage, page)
  wrapTab(element, button, page)
  host.style.cssText = important('display:none')
  host.slot = onTop ? '' : own.slot
  // Outside a modal dialog, the button would be inert.
  if (onTop) own.append(host)
  else own.after(host)
  const root = native(own.getRootNode() as Document)
  page.onUndo(() =>
    new Set([host, ...root.querySelectorAll(`[${HOST_MARK}]`)]).forEach((each) => each.remove()),
  )
  let lifted = lift(view, element, shell, onTop, lifting)
  let triesLeft = RAISE_TRIES
  focusShell(shell)
  listenForExits(scope, shell, page)
  followTheme(scope, mat, page)

  const measureRoom = (): Room => {
    const { offsetLeft: x, offsetTop: y, width, height, scale } = view.visualViewport!
    return { x, y, width, height, magnification: scale }
  }
  const overflow = (): number => own.scrollWidth - own.clientWidth + own.scrollHeight - own.clientHeight
  const firstOverflow = overflow()
  let room = measureRoom()

  return {
    show(progress) {
      if (triesLeft > 0) triesLeft = lifted.raise() ? 0 : triesLeft - 1
      const inPage = { x: start.x, y: start.y, scale: start.width / lifted.width, height: lifted.height }
      const placement = between(inPage, fit(lifted, room), progress)
      lifted.place(placement)
      mat.style.transform = transformTo(view, host, placement.x, placement.y, placement.scale)
      mat.style.width = `${lifted.width}px`
      mat.style.height = `${placement.height}px`
      const pixel = 1 / room.magnification
      const left = room.x + room.width - (BUTTON + BUTTON_GAP) * pixel
      button.style.transform = transformTo(view, host, left, room.y + BUTTON_GAP * pixel, pixel)
      backdrop.style.opacity = button.style.opacity = `${progress}`
      return triesLeft === 0
    },
    refit() {
      room = measureRoom()
      // The size from the page holds, unless it no longer suits the window or the content's new styles.
      lifted.place({ x: 0, y: 0, scale: 1, height: lifted.height })
      if (lifted.width <= room.width && lifted.height <= room.height && overflow() <= firstOverflow) return
      lifting.undo()
      lifted = lift(view, element, shell, onTop, lifting)
      triesLeft = RAISE_TRIES
    },
  }
}
