import { native } from '../../basics/native'
import { createViewScope } from '../../basics/scope'
import { burstGiven } from '../../mini/burst'
import { squash } from '../../options/text'
import { watchConditions } from '../../page/watch/conditions'
import { reportMarkup as report } from '../report'
import { bursters, miniBursters, onButtonClick, type MiniBurster } from '../tag/button-clicks'
import { buttonFields } from '../tag/button-fields'
import { fieldsFromTag, startClickTag } from '../tag/click-tags'
import { asksToStart, firesAnywhere } from '../tag/tag-fields'
import { readMiniFields } from './read-fields'
import type { MiniButtons, MiniScript } from './script'

/** Makes `data-bubbles-burst` throw the script's preset, unless another script on the page suits the button better. */
function serve(script: MiniScript): void {
  const own: MiniBurster = {
    isNamedBy: (button) =>
      squash(fieldsFromTag(button).preset?.text ?? native(button).getAttribute('data-bubbles-burst')!) ===
      squash(script.name),
    serve(event, button) {
      const given = readMiniFields(
        buttonFields(button, script.names, { [script.name]: true }),
        script,
        report,
      )
      const scope = createViewScope(window)
      const { media, dates } = watchConditions(scope, () => {})(given)
      scope.close()
      if (!media && !dates && !given.disabled) burstGiven(event, given).catch(report)
    },
  }
  const minis = miniBursters()
  if (minis.push(own) > 1) return
  onButtonClick((event, button) => {
    if (!bursters().length) (minis.find((mini) => mini.isNamedBy(button)) ?? own).serve(event, button)
  })
}

export const miniButtons: MiniButtons = {
  serve,
  asksToStart,
  firesAnywhere,
  startTag: ({ name }, fields, start) =>
    startClickTag(
      { presets: { [name]: [] }, fields: { ...fields, preset: { label: 'data-bubbles-burst', text: name } } },
      start,
    ),
}
