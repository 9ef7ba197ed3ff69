// `data-bubbles-burst` and `data-bubbles-toggle` in a React or Vue app.
import { warnOnce } from '../../basics/messages'
import { BubbleEffect } from '../../bubble-effect'
import { burst } from '../../burst'
import { broadcast } from '../../page/broadcast'
import { serveToggles } from '../../page/watch/toggle-buttons'
import { readFields } from '../attributes/attributes'
import { READER } from '../attributes/plain-fields'
import { serveBurstButtons } from '../tag/burst-buttons'
import { onUnservedClick } from '../tag/button-clicks'
import { loadPresets } from './load-presets'

const explain = /* @__PURE__ */ broadcast(({ onClose }) => {
  const advice = 'data-bubbles-burst needs <BubbleButtons /> in the app, or call burst() from a handler'
  onClose(onUnservedClick(() => warnOnce(advice)))
})

/** Says why a burst button does nothing, if nobody serves it. Gives its undo. */
export function explainDeadButtons(): () => void {
  return explain(window, () => {})
}

/** Makes both kinds of button work, until the result is called. */
export function serveAppButtons(): () => void {
  const undos = [
    serveToggles(window),
    // Each mount has an entry of its own, to take away again.
    serveBurstButtons({
      get presets() {
        return BubbleEffect.presets
      },
      [READER]: readFields,
      burst: burst<string>,
    }),
  ]
  // Ahead of the first click, which should not have to wait.
  if (!BubbleEffect.presets) loadPresets().catch(console.error)
  return () => undos.forEach((undo) => undo())
}
