import type { CopyNode, Still } from './copy'

const HTML = 'http://www.w3.org/1999/xhtml'
export const SVG = 'http://www.w3.org/2000/svg'

/** XML has no way to hold a control character, or half of a surrogate pair. */
function wellFormed(text: string): string {
  return text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
}

/** Makes the elements of a copy in a document. `show` gives the element for a still. */
export function buildElement(node: CopyNode, document: Document, show: (still: Still) => Element): Element {
  const element = node.still ? show(node.still) : document.createElementNS(node.isSvg ? SVG : HTML, node.tag)
  for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, wellFormed(value))
  for (const child of node.children)
    element.append(typeof child === 'string' ? wellFormed(child) : buildElement(child, document, show))
  return element
}

export function buildText(tag: string, text: string, document: Document): Element {
  const element = document.createElementNS(HTML, tag)
  element.append(wellFormed(text))
  return element
}
