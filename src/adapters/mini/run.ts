import { native } from '../../basics/native'
import { playGiven } from '../../mini/player'
import type { GivenOptions } from '../../options/types'
import { createViewScope } from '../../page/scope'
import { watchConditions } from '../../page/watch/conditions'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { scriptFields } from '../attributes/fields'
import { createReport } from '../report'
import { onUnservedClick } from '../tag/button-clicks'
import { keyOf } from '../tag/tag-fields'
import { watchPage } from '../watch-page'
import { readMiniFields, referOn } from './read-fields'
import type { MiniScript } from './script'

type TakeTag = (tag: HTMLScriptElement) => void

/** Plays whenever `media` and `dates` allow it, until `isOver` says so after a change to the page. */
function play(given: GivenOptions, isOver: () => boolean): void {
  const scope = createViewScope(window)
  let stop: (() => void) | undefined
  const follow = (): void => {
    const { media, dates } = readFailures(given)
    if (media || dates || given.disabled) stop = void stop?.()
    else stop ??= playGiven(given)
  }
  const readFailures = watchConditions(scope, follow)
  scope.onClose(watchPage(() => isOver() && scope.close(), []))
  scope.onClose(() => stop?.())
  follow()
}

/** Serves the page's buttons, and gives what takes the script's tags. */
function setUp(script: MiniScript): TakeTag {
  const { name, names, buttons } = script
  const report = createReport()
  /** For each running effect, by its key: whether the latest tag that asked for it has gone with its page. */
  const running = new Map<string, () => boolean>()
  serveToggles(window)
  if (buttons) buttons.serve(script)
  else onUnservedClick(() => referOn('data-bubbles-burst', script, true))

  return (tag) => {
    const fields = scriptFields(tag, names, { [name]: true })
    const given = readMiniFields(fields, script, report)
    // Confetti for a button must not fire on the whole page.
    if (buttons && !buttons.asksToStart(fields)) return
    const key = keyOf(fields)
    const { pathname } = location
    if (!running.has(key)) play(given, () => running.get(key)!() && running.delete(key))
    // A loader takes a tag out and stays at the address. A router does not.
    running.set(key, () => !tag.isConnected && location.pathname !== pathname)
  }
}

/** The whole of a mini script. A later run of the same script only hands its tag to the first. */
export function runMiniScript(script: MiniScript): void {
  const page = window as unknown as Record<symbol, TakeTag>
  const takeTag = (page[Symbol.for(`bubble-effect.mini.${script.name}`)] ??= setUp(script))
  // A module has no tag to read, and runs as a bare one.
  takeTag((native(document).currentScript ?? native(document).createElement('script')) as HTMLScriptElement)
}
