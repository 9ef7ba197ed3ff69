import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import type { LayoutReads } from '../frame-loop'
import type { Scope } from '../scope'
import { mustStayOutside } from './hydration'
import type { OverlaySettings } from './overlay'
import { planHome, type PageHome } from './page-home'
import { beginTrial, canHoldOverlay, insideOf } from './trial'

/** A place for a wrapper's overlay. */
export interface Home {
  parent: HTMLElement | ShadowRoot
  /** The child that it goes before. Default: it goes last. */
  before?: Element | null
  isInside: boolean
  isBehind: boolean
  /** Tells, once the overlay is there, whether the page is as it was. */
  isHarmless(): boolean
}

/** Wrappers that are tried in one frame, each for a few milliseconds. The overlays of any more stay outside. */
const TRIALS_PER_FRAME = 6
/** Times that one wrapper is tried between two rests. If it keeps changing, the overlay stays outside. */
const TRIALS_PER_STAY = 3

const harmless = (): boolean => true

/** A layer blends only with its stacking context, which may be blank. A cursor must not get lost, so it goes to the top. */
export function isBlendedCursor({ hideCursor, blendMode, zIndex, behind }: OverlaySettings): boolean {
  return !!hideCursor && blendMode !== 'normal' && zIndex === undefined && !behind
}

/** The page's home is read once a frame, however many overlays ask. */
const pageHomes = new WeakMap<LayoutReads, PageHome>()

/** Chooses where the overlay of one wrapper goes. It only reads the page. */
export class HomeFinder {
  readonly #scope: Scope
  readonly #isEarly: boolean
  /** The wrapper, or the body, has been seen to mind an overlay. */
  #minds = { wrapper: false, body: false }
  #trials = 0

  /** `isEarly` says that the effect was made before the page's app could hydrate. */
  constructor(scope: Scope, isEarly: boolean) {
    this.#scope = scope
    this.#isEarly = isEarly
  }

  /** The home to try, and the one to take if that does harm. */
  plan(settings: OverlaySettings, reads: LayoutReads): { home: Home; fallback(): Home } {
    const wrapper = this.#scope.wrapper!
    const isBehind = !!settings.behind
    const root = native(this.#scope.view.document).documentElement
    const underRoot = { parent: root, isInside: false, isBehind, isHarmless: harmless }
    const inside = { parent: insideOf(wrapper), isInside: true, isBehind }

    if (isBehind && canHoldOverlay(wrapper)) {
      // It has to be inside. Short of the end, the last child stays the last.
      const home = { ...inside, isHarmless: beginTrial(wrapper) ?? (() => false) }
      const before = native(inside.parent).lastElementChild
      return { home, fallback: () => ({ ...home, before }) }
    }
    if (isBehind) warnOnce('behind needs a wrapper that can hold a child, and is no editor')

    const isHarmless = !isBlendedCursor(settings) && this.#beginTrial(settings, reads)
    if (isHarmless) return { home: { ...inside, isHarmless }, fallback: () => this.#retreat('wrapper', underRoot) }
    if (!pageHomes.has(reads)) pageHomes.set(reads, planHome(this.#scope.view, false))
    const home = this.#minds.body ? underRoot : { ...underRoot, ...pageHomes.get(reads) }
    return { home, fallback: () => this.#retreat('body', underRoot) }
  }

  rest(): void {
    this.#trials = 0
  }

  #retreat(from: 'wrapper' | 'body', to: Home): Home {
    this.#minds[from] = true
    return to
  }

  #beginTrial({ zIndex }: OverlaySettings, reads: LayoutReads): (() => boolean) | undefined {
    const wrapper = this.#scope.wrapper!
    if (this.#minds.wrapper || this.#trials >= TRIALS_PER_STAY || reads.trials >= TRIALS_PER_FRAME) return
    reads.trials++
    if (!canHoldOverlay(wrapper) || mustStayOutside(wrapper, this.#isEarly, zIndex !== undefined, reads)) return
    this.#trials++
    return beginTrial(wrapper)
  }
}
