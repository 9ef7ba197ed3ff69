import { native } from '../../basics/native'
import { broadcast } from '../broadcast'
import { lineageOf } from '../dom'
import { createViewScope, type Scope } from '../scope'

/** `top-layer`: something may have opened above everything. `fonts`: a web font has arrived. */
export type PageChange = 'layout' | 'top-layer' | 'fonts'

const watchWindow = /* @__PURE__ */ broadcast<PageChange>(({ view, listen, onClose }, tell) => {
  const onLayout = (): void => tell('layout')
  listen(view, 'scroll resize transitionend', onLayout)
  listen(view.visualViewport, 'scroll resize', onLayout)
  listen(view.matchMedia('(prefers-color-scheme: dark)'), 'change', onLayout)
  listen(view.matchMedia('(forced-colors: active)'), 'change', onLayout)
  listen(native(view.document).fonts, 'loadingdone', () => tell('fonts'))
  // A dialog in a shadow root sends no `toggle` this far, but follows a click or takes focus.
  listen(view, 'toggle fullscreenchange focusin click', () => tell('top-layer'))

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
  const sheets = new MutationObserver(onLayout)
  if (head) sheets.observe(head, { childList: true, attributes: true, subtree: true })
  listen(head, 'load', onLayout)
  onClose(() => sheets.disconnect())
})

/**
 * Particles that stand still have no frames, but must follow the page all the same. This tells of what may
 * move or recolour them, until the result is called.
 */
export function watchPageChanges(
  { view, wrapper }: Scope,
  onChange: (change: PageChange) => void,
): () => void {
  const onLayout = (): void => onChange('layout')
  const { body, documentElement } = native(view.document)
  // Theme switches and smooth-scroll libraries both work by an ancestor's attributes.
  const ancestors = new MutationObserver(onLayout)
  for (const element of lineageOf(wrapper ?? body ?? documentElement)) {
    ancestors.observe(element, { attributes: true, childList: true })
  }
  const sizes = new view.ResizeObserver(onLayout)
  if (wrapper) for (const element of [wrapper, documentElement]) sizes.observe(element)
  const stop = watchWindow(view, onChange)
  return () => {
    stop()
    ancestors.disconnect()
    sizes.disconnect()
  }
}
