import { native } from '../../basics/native'
import { createViewScope, type Scope } from '../../basics/scope'
import { createMutationObserver } from '../../basics/zone'
import { broadcast } from '../broadcast'
import { lineageOf } from '../dom'

const watchWindow = /* @__PURE__ */ broadcast(({ view, listen, onClose }, tell) => {
  const onLayout = (): void => tell()
  // A click or a focus may open what CSS alone shows and hides.
  listen(view, 'scroll resize transitionend toggle fullscreenchange focusin click', onLayout)
  listen(view.visualViewport, 'scroll resize', onLayout)
  listen(view.matchMedia('(prefers-color-scheme: dark)'), 'change', onLayout)
  listen(view.matchMedia('(forced-colors: active)'), 'change', onLayout)

  // A query can only tell that the ratio has left its present value, so each change needs a new one.
  const ratioScope = createViewScope(view)
  const watchRatio = (): void => {
    ratioScope.close()
    ratioScope.listen(view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`), 'change', () => {
      watchRatio()
      onLayout()
    })
  }
  watchRatio()
  onClose(ratioScope.close)

  // A theme switch may swap a style sheet, which applies once it has loaded.
  const { head } = native(view.document)
  const sheets = createMutationObserver(onLayout)
  if (head) sheets.observe(head, { childList: true, attributes: true, subtree: true })
  listen(head, 'load', onLayout)
  onClose(() => sheets.disconnect())
})

/** Tells of what may move or recolour an effect's particles, until the result is called. */
export function watchPageChanges({ view, wrapper }: Scope, onChange: () => void): () => void {
  const { body, documentElement } = native(view.document)
  // Theme switches and smooth-scroll libraries both work by an ancestor's attributes.
  const ancestors = createMutationObserver(onChange)
  for (const element of lineageOf(wrapper ?? body ?? documentElement)) {
    ancestors.observe(element, { attributes: true, childList: true })
  }
  const sizes = new view.ResizeObserver(onChange)
  if (wrapper) for (const element of [wrapper, documentElement]) sizes.observe(element)
  const stop = watchWindow(view, onChange)
  return () => {
    stop()
    ancestors.disconnect()
    sizes.disconnect()
  }
}
