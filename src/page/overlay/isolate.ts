import { native } from '../../basics/native'

/** Makes an element a stacking context until the result is called. An animation does that and writes no attribute. */
export function isolate(element: Element): () => void {
  // Unless it persists, the browser would drop it for another effect's on the same element.
  const animation = native(element).animate({ isolation: ['isolate', 'isolate'] }, { fill: 'forwards' })
  animation.persist()
  return () => animation.cancel()
}
