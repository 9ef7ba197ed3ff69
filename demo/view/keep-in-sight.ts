/**
 * Scrolls the field that is being worked by keyboard into view. A browser takes a control under the sticky stage to be in
 * view, and knows nothing of an error that appears below it. The page never moves under a mouse or a finger, whose next
 * press would land on something else.
 */
export function keepInSight(controls: HTMLElement): void {
  let isPointing = false
  addEventListener('pointerdown', () => (isPointing = true), { capture: true })
  // Dictation and some keyboards on a screen press no key.
  for (const type of ['keydown', 'beforeinput'])
    addEventListener(type, () => (isPointing = false), { capture: true })

  for (const type of ['focusin', 'input', 'change']) {
    controls.addEventListener(type, ({ target }) => {
      const control = target as Element
      if (!isPointing && control.matches(':focus-visible'))
        (control.closest('.field') ?? control).scrollIntoView({ block: 'nearest', behavior: 'instant' })
    })
  }
}
