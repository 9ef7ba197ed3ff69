import { BubbleEffect, type BubbleOptions } from '../library'
import { motionOptions } from './stillness'

/**
 * Makes an element's effect when it first comes into view. After that it rests by itself while out of view.
 * One that `repeats` is made anew each time that it has run out.
 */
export function playOnceSeen(element: HTMLElement, options: BubbleOptions, repeats: boolean = false): void {
  function play(): void {
    const effect = new BubbleEffect({ ...options, ...motionOptions(), element })
    if (!repeats) return
    effect.addEventListener('idle', () => {
      effect.destroy()
      play()
    })
  }
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return
    observer.disconnect()
    play()
  })
  observer.observe(element)
}
