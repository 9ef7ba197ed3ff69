import { native } from '../../basics/native'

/** A script that a change to the document has brought. */
export interface Arrival {
  script: HTMLScriptElement
  /** Where it stood, if a router has pulled it out to run a copy. pjax does, and copies no attribute but `src`. */
  pulledFrom?: Node
}

/** What tells one script's code from another's: its address without the query, or the code itself. */
export function codeOf(script: HTMLScriptElement): string {
  return script.src.replace(/[?#].*/, '') || script.text
}

/** A consent manager holds a script back by giving it another type. */
function isScript(node: Node): node is HTMLScriptElement {
  const { localName, type, noModule } = native(node as HTMLScriptElement)
  return localName === 'script' && /^(\w+\/javascript|module)?$/i.test(type) && !noModule
}

export function scriptsIn(node: Node): HTMLScriptElement[] {
  const inner = native(node as Element).querySelectorAll?.('script') ?? []
  return [node, ...inner].filter(isScript)
}

export function arrivalsIn(records: readonly MutationRecord[]): Arrival[] {
  return records.flatMap(({ type, target, addedNodes, removedNodes }): Arrival[] => {
    // A router that morphs the page has made another script into this one.
    if (type === 'attributes') return isScript(target) && target.isConnected ? [{ script: target }] : []
    const [removed] = removedNodes
    const isPulled = removedNodes.length === 1 && !addedNodes.length && isScript(removed)
    if (isPulled)
      return native(document).body?.contains(target) ? [{ script: removed, pulledFrom: target }] : []
    return [...addedNodes]
      .flatMap(scriptsIn)
      .filter((script) => script.isConnected)
      .map((script) => ({ script }))
  })
}
