import { BubbleEffect } from '../library'
import { find } from './dom'

/** Of about one width, since they share the room of the first. */
const WORDS = ['wake.', 'glow.', 'snow.', 'dust.']
/** Milliseconds from one word to the next. */
const TURN = 4500

/** Morphs the headline's last word now and then, while it is in view and nothing holds the hero's effect back. */
export function rotateHeadline(hero: BubbleEffect): void {
  const word = find('#hero em')
  // "Show it anyway" frees the hero, but not dust.
  const prefersStill = matchMedia('(prefers-reduced-motion: reduce)')
  let isInView = false
  let turns = 0
  let timer: number | undefined

  function turn(): void {
    void BubbleEffect.morph(word, () => (word.textContent = WORDS[++turns % WORDS.length]), { duration: 1.2 })
  }

  function keepTime(): void {
    if (isInView && !prefersStill.matches && !hero.pausedBy.length) timer ??= window.setInterval(turn, TURN)
    else {
      clearInterval(timer)
      timer = undefined
    }
  }

  new IntersectionObserver((entries) => {
    isInView = entries.at(-1)!.isIntersecting
    keepTime()
  }).observe(word)
  prefersStill.addEventListener('change', keepTime)
  hero.addEventListener('statechange', keepTime)
}
