import { BubbleEffect } from '../library'
import { pushEntry } from './push-entry'

/** The library's mark on an element for as long as it is enlarged. */
const ENLARGED = 'data-bubbles-arcade'

function unmarkEntry(): void {
  if (history.state?.arcade) history.replaceState({ ...history.state, arcade: false }, '')
}

/** Makes a button fill the screen with the stage. That is an entry in the history, so Back closes it. */
export function offerArcade(button: HTMLElement, stage: HTMLElement): void {
  let close: (() => void) | undefined

  function restoreShape(): void {
    stage.style.height = stage.style.marginBottom = ''
  }

  function open(): void {
    // Arcade mode keeps an element's shape, so the stage takes that of the screen first. Its margin keeps the page still.
    restoreShape()
    const { width, height: own } = stage.getBoundingClientRect()
    const height = (width * innerHeight) / innerWidth
    Object.assign(stage.style, { height: `${height}px`, marginBottom: `${own - height}px` })
    close = BubbleEffect.arcade(stage)
  }

  new MutationObserver(() => {
    if (!close || stage.hasAttribute(ENLARGED)) return
    close = undefined
    restoreShape()
    if (history.state?.arcade) history.back()
  }).observe(stage, { attributeFilter: [ENLARGED] })

  button.addEventListener('click', () => {
    pushEntry({ ...history.state, arcade: true })
    open()
  })
  addEventListener('popstate', ({ state }) => {
    if (!!state?.arcade === !!close) return
    if (close) close()
    else open()
  })
  addEventListener('resize', () => {
    if (!close) return
    close()
    open()
  })
  // It closes when the page is left, and a step back then would undo the visitor's navigation.
  addEventListener('pagehide', unmarkEntry)
  // A page that is loaded anew starts outside it.
  unmarkEntry()
}
