import type { Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { PageBox } from '../../simulation/page-work'

/** Text nodes that are looked at before an element, and from its start on. Most are the white space of the markup. */
const MOST_BEFORE = 60
const MOST_AFTER = 16

/** The rectangles of the lines of text that come shortly before an element's start, or after it, in its dialog if it has one. */
export function readTextNear({ element, topLayer }: PageBox): Box[] {
  const document = native(native(element).ownerDocument)
  const walker = document.createTreeWalker(topLayer ?? document.documentElement, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  const rects: Box[] = []
  const read = (move: 'previousNode' | 'nextNode', most: number): void => {
    walker.currentNode = element
    while (most-- && walker[move]()) {
      range.selectNode(walker.currentNode)
      rects.push(...range.getClientRects())
    }
  }
  read('previousNode', MOST_BEFORE)
  read('nextNode', MOST_AFTER)
  return rects
}
