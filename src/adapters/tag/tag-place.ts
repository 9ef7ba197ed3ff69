import { native } from '../../basics/native'

/** Answers, after each change to the document, whether the page that a tag belongs to is still there. */
export type IsOnPage = (records: readonly MutationRecord[]) => boolean

/** Whether a node is a part of a page, and not a script or a loader's box of scripts. */
function isContent(node: Node): boolean {
  const { nodeType, localName, childNodes } = native(node as Element)
  if (nodeType !== Node.ELEMENT_NODE) return nodeType === Node.TEXT_NODE && !!node.nodeValue!.trim()
  if (localName === 'script' || localName.startsWith('bubble-effect-')) return false
  return !native(node as Element).querySelector('script') || [...childNodes].some(isContent)
}

function isConnected(node: Node): boolean {
  return native(node).isConnected
}

function contentOf(parent: Node): Node[] {
  return [...native(parent).childNodes].filter(isContent)
}

/** Whether these changes took out all of a parent's content, at once or node by node. */
function wasEmptied(parent: Node, records: readonly MutationRecord[]): boolean {
  const own = records.filter(({ target }) => target === parent)
  const added = new Set(own.flatMap(({ addedNodes }) => [...addedNodes]))
  const lostContent = own.some(({ removedNodes }) => [...removedNodes].some(isContent))
  return lostContent && contentOf(parent).every((node) => added.has(node))
}

/**
 * The place of a tag that was taken out of `parent`. It goes with that parent, or when another
 * address shows none of its neighbours. The head outlasts every page.
 */
export function placeIn(parent: Node): IsOnPage {
  const { pathname } = location
  const neighbours = parent === native(document).head ? [] : contentOf(parent)
  return () =>
    isConnected(parent) &&
    (location.pathname === pathname || !neighbours.length || neighbours.some(isConnected))
}

/** The place of a tag in the document. A router takes it out with its page; a loader takes it out alone. */
export function placeOf(script: Element): IsOnPage {
  const { pathname } = location
  let { body } = native(document)
  let vacated: IsOnPage | undefined

  /** The parent that the tag has left, if nothing else says that the page has gone. */
  function parentLeftAlone(records: readonly MutationRecord[]): Node | undefined {
    if (location.pathname !== pathname || (body && body !== native(document).body)) return
    for (const { target, addedNodes, removedNodes } of records) {
      const holder = [...removedNodes].find((node) => native(node).contains(script))
      if (!holder) continue
      return addedNodes.length || isContent(holder) || wasEmptied(target, records) ? undefined : target
    }
  }

  return (records) => {
    if (script.isConnected) {
      body = native(document).body
      vacated = undefined
      return true
    }
    const parent = vacated ? undefined : parentLeftAlone(records)
    if (parent) vacated = placeIn(parent)
    return !!vacated?.(records)
  }
}
