import { native } from '../../basics/native'
import { createViewScope } from '../../basics/scope'
import { playGiven } from '../../mini/player'
import type { GivenOptions } from '../../options/types'
import { watchConditions } from '../../page/watch/conditions'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { scriptFields } from '../attributes/fields'
import { reportMarkup } from '../report'
import { onUnservedClick } from '../tag/button-clicks'
import { runningTags } from '../tag/running-tags'
import { codeOf, scriptsIn } from '../tag/tag-arrivals'
import { keyOf } from '../tag/tag-fields'
import { watchPage } from '../watch-page'
import { asksForWrapper, readMiniFields, suggestOtherScript } from './read-fields'
import type { MiniScript } from './script'

type TakeTag = (tag: HTMLScriptElement) => void

/** Plays whenever `media` and `dates` allow it, until the result is called. */
function play(given: GivenOptions): () => void {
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

/** Serves the page's buttons, and gives what takes the script's tags. `code` tells those from others. */
function setUp(script: MiniScript, code: string): TakeTag {
  const { name, names, buttons } = script
  /** The effects by their keys. `isOver` tells whether the latest tag that asked for one has gone with its page. */
  const running = new Map<string, { stop(): void; isOver(): boolean }>()

  const takeTag: TakeTag = (tag) => {
    const fields = scriptFields(tag, names, { [name]: true })
    const given = readMiniFields(fields, script, reportMarkup)
    // Snow that is meant for one element must not fall on the whole page.
    if (asksForWrapper(fields)) return
    // Confetti for a button must not fire on the whole page.
    if (buttons && !buttons.asksToStart(fields, script.layer!.takes)) return
    const key = keyOf(fields) + !!buttons?.firesAnywhere(fields)
    const start = (): (() => void) =>
      buttons ? buttons.startTag(script, fields, (takesTap) => play({ ...given, takesTap })) : play(given)
    const { pathname } = location
    const { body } = native(document)
    running.set(key, {
      stop: running.get(key)?.stop ?? start(),
      // A loader takes a tag out, and keeps the address and the body. A router does not.
      isOver: () => !tag.isConnected && (location.pathname !== pathname || body?.isConnected === false),
    })
  }

  // Astro's router runs no script twice. Arrivals come first, so that an effect which the next page has too goes on.
  watchPage((records) => {
    for (const tag of records.flatMap(({ addedNodes }) => [...addedNodes]).flatMap(scriptsIn))
      if (code && tag.isConnected && codeOf(tag) === code) takeTag(tag)
    for (const [key, { stop, isOver }] of running) if (isOver() && running.delete(key)) stop()
  }, [])
  serveToggles(window)
  if (buttons) buttons.serve(script)
  else onUnservedClick(() => suggestOtherScript('data-bubbles-burst', script, true))
  return takeTag
}

/** The whole of a mini script. A later run of the same script only hands its tag to the first. */
export function runMiniScript(script: MiniScript): void {
  const page = window as unknown as Record<symbol, TakeTag>
  // Imported by another module, it has no tag to read, and runs as a bare one.
  const [tag = native(document).createElement('script'), ...others] = runningTags()
  const takeTag = (page[Symbol.for(`bubble-effect.mini.${script.name}`)] ??= setUp(script, codeOf(tag)))
  for (const each of [tag, ...others]) takeTag(each)
}
