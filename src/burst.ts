import { isText } from './basics/checks'
import { warnOnce } from './basics/messages'
import { native } from './basics/native'
import type { Point } from './basics/point'
import { createScope, type Scope } from './basics/scope'
import type { Space } from './basics/space'
import { burstBase } from './options/burst-base'
import { knownPresets } from './options/catalog'
import { checkOption, checkOptions } from './options/check'
import { resolveSettings } from './options/resolve'
import type { BurstOptions, GivenOptions, Settings } from './options/types'
import { clientBox, cornerRadius } from './page/geometry/client-box'
import { transformBox, transformPoint } from './page/geometry/matrix'
import { spotOf, type BurstTarget, type Spot } from './page/input/burst-target'
import { createPace } from './page/pace'
import { watchConditions } from './page/watch/conditions'
import { serveToggles } from './page/watch/toggle-buttons'
import { ALL_PARTS } from './parts/all'
import { aimFromArea, aimFromEdge, aimTowards } from './simulation/aims'
import { aimFrom, createBurst, type Aim } from './simulation/burst'
import { createOverlay } from './wiring/any-overlay'
import { showBurst } from './wiring/burst-show'

export type { BurstTarget }

function checkBurstOptions(options: BurstOptions<string>): GivenOptions {
  // A ref may be empty by now. The burst then plays as it would without.
  const lost = (['to', 'within'] as const).filter((name) => options?.[name] === null)
  for (const name of lost) warnOnce(`the element for a burst's ${name} is not on the page`)
  const present = lost.length
    ? { ...options, ...Object.fromEntries(lost.map((name) => [name, undefined])) }
    : options
  const given = checkOptions(present, knownPresets.catalog, true)
  if (given.element) warnOnce('element does nothing in a burst; to keep one inside an element, use within')
  if (given.timeScale === 0) warnOnce('a burst with timeScale 0 would never end, so it plays at 1')
  return given
}

function originOf(spot: Spot, { origin = 'center' }: GivenOptions, { toWrapper, zoom }: Space): Aim {
  if (origin === 'center' || !spot.target) return aimFrom(transformPoint(toWrapper, spot.x, spot.y))
  const box = transformBox(toWrapper, clientBox(spot.target, zoom))
  return origin === 'edge' ? aimFromEdge(box, cornerRadius(spot.target, box)) : aimFromArea(box)
}

/** The result moves `goal` to the centre of an element. If that leaves the page, the goal stays where it last was. */
function follow(element: Element, goal: Point): (space: Space) => void {
  return ({ toWrapper, zoom }) => {
    if (!native(element).getClientRects().length) return
    const { left, top, right, bottom } = clientBox(element, zoom)
    Object.assign(goal, transformPoint(toWrapper, (left + right) / 2, (top + bottom) / 2))
  }
}

/** Calls `end` if the burst's own conditions fail, now or later. */
function watchOwnConditions(settings: Settings, scope: Scope, end: () => void): void {
  const check = (): void => {
    const { media, dates } = read(settings)
    if (media || dates) end()
  }
  const read = watchConditions(scope, check)
  scope.onClose(serveToggles(scope.view))
  check()
}

/**
 * Throws particles from a target, over the whole page or `within` an element. The promise resolves when the
 * last has gone, or at once if none may show. A wrong target or option throws.
 */
export function burst<Name extends string = never>(
  target: BurstTarget,
  options: BurstOptions<NoInfer<Name>> = {},
): Promise<void> {
  const given = checkBurstOptions(options)
  // The outline sets the headings, so a preset must not take them for its own.
  const settings = resolveSettings(
    given.origin === 'edge' ? { angle: [-180, 180], ...given } : given,
    burstBase(given),
  )
  const spot = spotOf(
    isText(target) ? (checkOption('element', target, undefined, 'the target of a burst') as Element) : target,
  )
  const place = createScope(given.within ?? native(spot.view.document).documentElement)
  const space = createOverlay(place, () => {}).measure({}, settings, false)

  const goal = { x: NaN, y: NaN }
  const read = given.to && follow(given.to, goal)
  read?.(space)
  const from = originOf(spot, given, space)
  const aim = Number.isNaN(goal.x) ? from : aimTowards(from, goal, given.lifespan)
  const order = { ...settings, presets: given.preset, count: given.burst, timeScale: settings.timeScale || 1 }
  const made = createBurst(order, aim, ALL_PARTS)
  if (settings.disabled) return Promise.resolve()
  const watch = (scope: Scope, end: () => void): void => watchOwnConditions(settings, scope, end)
  const hasLostWrapper = (): boolean => !!place.wrapper && !native(place.wrapper).isConnected
  return showBurst({
    burst: { ...made, isOver: () => made.isOver() || hasLostWrapper() },
    spot,
    settings,
    within: place.wrapper,
    signal: given.signal,
    createOverlay,
    pace: createPace(settings),
    read,
    watch,
  })
}
