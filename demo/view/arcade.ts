import { BubbleEffect } from '../library'

/** The library's mark on an element for as long as it is enlarged. */
const ENLARGED = 'data-bubbles-arcade'

/** Makes a button fill the screen with the stage. That is an entry in the history, so Back closes it. */
export function offerArcade(button: HTMLElement, stage: HTMLElement): void {
  let close: (() => void) | undefined

  function open(): void {
    // Arcade mode keeps an element's shape, so the stage takes that of the screen first.
    stage.style.height = `${(stage.offsetWidth * innerHeight) / innerWidth}px`
    close = BubbleEffect.arcade(stage)
  }

  new MutationObserver(() => {
    if (!close || stage.hasAttribute(ENLARGED)) return
    close = undefined
    stage.style.height = ''
    if (history.state?.arcade) history.back()
  }).observe(stage, { attributeFilter: [ENLARGED] })

  button.addEventListener('click', () => {
    history.pushState({ ...history.state, arcade: true }, '')
    open()
  })
  addEventListener('popstate', ({ state }) => (state?.arcade ? close || open() : close?.()))
  addEventListener('resize', () => {
    if (!close) return
    close()
    open()
  })
  // A page that is loaded anew starts outside it.
  if (history.state?.arcade) history.replaceState({ ...history.state, arcade: false }, '')
}
