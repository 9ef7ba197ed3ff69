import { BubbleEffect, type BubbleOptions, type PauseReason } from '../library'
import { find, findAll, setText } from './dom'

const REASONS: Partial<Record<PauseReason, string>> = {
  visitor: 'Still, because effects are switched off.',
  'reduced-motion': 'Still, because your device asks for reduced motion.',
  disabled: 'Still, because "Disabled" is ticked.',
  media: 'Still, because your media query does not hold here.',
}

/** Dust has no option that overrides the device, so "Show it anyway" does not reach it. */
const NO_DUST = 'No dust, because your device asks for reduced motion. Dust always respects that.'

let reducedMotion: BubbleOptions['reducedMotion'] = 'respect'

/** For an effect that is made later, so that "Show it anyway" holds for it too. */
export function motionOptions(): BubbleOptions {
  return { reducedMotion }
}

/** Why nothing shows, in the visitor's terms, if the cause is not plain to see. */
export function whyStill(pausedBy: readonly PauseReason[]): string | undefined {
  return Object.entries(REASONS).find(([reason]) => pausedBy.includes(reason as PauseReason))?.[1]
}

/** A notice goes when its own button is pressed. `data-then` names what takes the focus in its place. */
function showNotice(notice: HTMLElement, isShown: boolean): void {
  if (!isShown && notice.contains(document.activeElement))
    find(notice.dataset.then!).focus({ preventScroll: true })
  notice.hidden = !isShown
}

/**
 * Keeps the page's notices in step with one of its effects. Each has the button that lifts the cause. A caption of class
 * `why` gives the reason; one that also has `about-dust` stands under dust.
 */
export function explainStillness(witness: BubbleEffect): void {
  const prefersStill = matchMedia('(prefers-reduced-motion: reduce)')
  let refusesDust = prefersStill.matches

  function show(): void {
    const { pausedBy } = witness
    for (const notice of findAll('[data-still]'))
      showNotice(notice, pausedBy.includes(notice.dataset.still as PauseReason))
    for (const caption of findAll('.why'))
      setText(caption, refusesDust && caption.matches('.about-dust') ? NO_DUST : (whyStill(pausedBy) ?? ''))
  }
  prefersStill.addEventListener('change', ({ matches }) => {
    refusesDust = matches
    show()
  })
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
