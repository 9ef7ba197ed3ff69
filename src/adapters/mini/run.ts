import { native } from '../../basics/native'
import { playGiven } from '../../mini/player'
import type { GivenOptions } from '../../options/types'
import { createViewScope } from '../../page/scope'
import { watchConditions } from '../../page/watch/conditions'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { attributeNames, BURST_NAMES } from '../attributes/attribute-names'
import { scriptFields } from '../attributes/fields'
import { createReport } from '../report'
import { onUnservedClick } from '../tag/button-clicks'
import { asksToStart, keyOf } from '../tag/tag-fields'
import { createTagRunner, type TagRunner } from '../tag/tag-runner'
import { readMiniFields, referOn } from './read-fields'
import type { MiniScript } from './script'

/** Plays whenever `media` and `dates` allow it, until the result is called. */
function playWhileDue(given: GivenOptions): () => void {
  const scope = createViewScope(window)
  let stop: (() => void) | undefined
  const follow = (): void => {
    const { media, dates } = readFailures(given)
    if (media || dates || given.disabled) stop = void stop?.()
    else stop ??= playGiven(given)
  }
  const readFailures = watchConditions(scope, follow)
  scope.onClose(() => stop?.())
  follow()
  return scope.close
}

/** Serves the page's buttons, and gives what takes the script's tags. */
function setUp(script: MiniScript): TagRunner {
  const presets = { [script.name]: script.preset }
  const names = [...attributeNames(presets), ...BURST_NAMES, 'auto', 'each']
  const report = createReport()
  serveToggles(window)
  if (script.serveButtons) script.serveButtons(script)
  else onUnservedClick(() => referOn('data-bubbles-burst', script))

  return createTagRunner((tag) => {
    const fields = scriptFields(tag, names, presets)
    const given = readMiniFields(fields, script, report)
    // Confetti for a button must not fire on the whole page.
    if (script.serveButtons && !asksToStart(fields)) return
    return { key: keyOf(fields), start: () => playWhileDue(given) }
  })
}

/** The whole of a mini script. A later run of the same script only hands its tag to the first. */
export function runMiniScript(script: MiniScript): void {
  const page = window as unknown as Record<symbol, TagRunner>
  const runner = (page[Symbol.for(`bubble-effect.mini.${script.name}`)] ??= setUp(script))
  const tag = native(document).currentScript
  // A module, or a part of a bundle, has no tag to read.
  runner(tag instanceof HTMLScriptElement ? tag : native(document).createElement('script'))
}
