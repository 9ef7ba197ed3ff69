import { BubbleEffect, type BubbleOptions, type PauseReason } from '../library'
import { findAll, setText } from './dom'

const REASONS: Partial<Record<PauseReason, string>> = {
  visitor: 'Still, because effects are switched off.',
  'reduced-motion': 'Still, because your device asks for reduced motion.',
  disabled: 'Still, because "Disabled" is ticked.',
  media: 'Still, because your media query does not hold here.',
}

let reducedMotion: BubbleOptions['reducedMotion'] = 'respect'

/** For an effect that is made later, so that "Show it anyway" holds for it too. */
export function motionOptions(): BubbleOptions {
  return { reducedMotion }
}

/** Why nothing shows, in the visitor's terms, if the cause is not plain to see. */
export function whyStill(pausedBy: readonly PauseReason[]): string | undefined {
  return Object.entries(REASONS).find(([reason]) => pausedBy.includes(reason as PauseReason))?.[1]
}

/** Keeps the page's notices in step with one of its effects. Each has the button that lifts the cause. */
export function explainStillness(witness: BubbleEffect): void {
  function show(): void {
    const { pausedBy } = witness
    for (const notice of findAll('[data-still]'))
      notice.hidden = !pausedBy.includes(notice.dataset.still as PauseReason)
    for (const caption of findAll('.why')) setText(caption, whyStill(pausedBy) ?? '')
  }
  for (const button of findAll('[data-show-anyway]')) {
    button.addEventListener('click', () => {
      reducedMotion = 'ignore'
      for (const effect of BubbleEffect.instances) effect.update({ reducedMotion })
      for (const each of findAll('[data-bubbles-burst]')) each.dataset.bubblesReducedMotion = reducedMotion
    })
  }
  witness.addEventListener('statechange', show)
  show()
}
