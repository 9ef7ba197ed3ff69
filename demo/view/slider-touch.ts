/** Pixels to the side that tell a slide from the start of a scroll. */
const SLIDE_DISTANCE = 8

/**
 * A browser moves a slider to a finger as soon as it lands, also if it then scrolls the page. This holds
 * the slider's `input` events back until the finger slides or taps. Call it before listening to them.
 */
export function holdUntilSlide(slider: HTMLInputElement): void {
  let touch: { x: number; y: number; before: string; held?: string } | undefined

  function release(): void {
    const held = touch?.held
    touch = undefined
    if (held === undefined) return
    slider.value = held
    slider.dispatchEvent(new Event('input', { bubbles: true }))
  }

  slider.addEventListener('pointerdown', ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === 'mouse' ? undefined : { x, y, before: slider.value }
  })
  slider.addEventListener('input', (event) => {
    if (!touch) return
    event.stopImmediatePropagation()
    touch.held = slider.value
    slider.value = touch.before
  })
  slider.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.x) > Math.max(SLIDE_DISTANCE, Math.abs(clientY - touch.y)))
      release()
  })
  // A scroll cancels the pointer, so only a tap comes this far.
  slider.addEventListener('pointerup', release)
  slider.addEventListener('touchend', () => (touch = undefined))
  slider.addEventListener('touchcancel', () => (touch = undefined))
}
