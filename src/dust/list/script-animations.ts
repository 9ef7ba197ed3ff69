import { native } from '../../basics/native'
import { isVeil } from '../hiding/impose'

// No rule or attribute tells a ghost what `element.animate()` has done to its child, and that may be what hides a text.

/** The animations that the page's script has given each element. */
export type ScriptAnimations = WeakMap<Element, Animation[]>

const byList = new WeakMap<Element, ScriptAnimations>()

function isScripted(animation: Animation): boolean {
  return !(animation instanceof CSSAnimation || animation instanceof CSSTransition || isVeil(animation))
}

/** They are noted beforehand, since Chromium lists none for a removed element. */
export function noteAnimations(container: Element): void {
  const noted: ScriptAnimations = new WeakMap()
  for (const animation of native(container).getAnimations({ subtree: true }).filter(isScripted)) {
    const target = (animation.effect as KeyframeEffect).target!
    noted.set(target, [...(noted.get(target) ?? []), animation])
  }
  byList.set(container, noted)
}

export function lastAnimationsIn(container: Element): ScriptAnimations {
  return byList.get(container)!
}

/** Holds a ghost in the frame that its original's animations have reached. Gives the animations that do so. */
export function copyAnimations(original: Element, ghost: Element, noted: ScriptAnimations): Animation[] {
  const listed = native(original).getAnimations().filter(isScripted)
  return [...new Set([...(noted.get(original) ?? []), ...listed])].flatMap((animation) => {
    const effect = animation.effect as KeyframeEffect | null
    if (!effect) return []
    const { progress, fill, endTime } = effect.getComputedTiming()
    // An app may cancel it while it removes the element. Until then the visitor saw a lasting one.
    const isLasting = fill === 'forwards' || fill === 'both' || endTime === Infinity
    const reached = animation.playState === 'idle' && isLasting ? 1 : progress
    if (typeof reached !== 'number') return []
    const { pseudoElement, composite } = effect
    const options = { duration: 1, fill: 'both', pseudoElement, composite } as const
    const held = native(ghost).animate(effect.getKeyframes(), options)
    held.pause()
    held.currentTime = reached
    return held
  })
}
