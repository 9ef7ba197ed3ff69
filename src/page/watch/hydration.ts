import { native } from '../../basics/native'
import { lineageOf, matches } from '../dom'

/** Streamed content waits in a hidden box, and is then moved behind the comment that opens its Suspense or Activity boundary. */
function isStreamed(element: Element): boolean {
  let node: Node | null = element
  for (let closed = 0; (node = native(node).previousSibling);) {
    const mark = native(node).nodeType === Node.COMMENT_NODE && node.nodeValue
    if (mark === '/$' || mark === '/&') closed++
    else if (mark && /^[$&].?$/.test(mark) && !closed--) return true
  }
  return matches(element, '[hidden][id*="S:"]')
}

/** Whether React has streamed an element and not yet hydrated it. Until then, it warns of any attribute that is added. */
export function awaitsHydration(element: Element): boolean {
  for (const member of lineageOf(element)) {
    if (Object.keys(member).some((key) => key.startsWith('__reactFiber'))) return false
    if (isStreamed(member)) return true
  }
  return false
}
