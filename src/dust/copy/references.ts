import { nodesOf, type Copy, type CopyNode } from './copy'
import { copyShape, definitionsNode } from './svg'

/** The ids that a copy's styles and attributes refer to, as in `url(#fade)` and `<use href="#icon">`. */
function referencedIds(copy: Copy, nodes: CopyNode[]): string[] {
  const attributes = nodes.flatMap(nodesOf).map((node) => node.attributes)
  const text = [...copy.classes.keys(), ...attributes.flatMap(Object.values)].join()
  return [
    ...[...text.matchAll(/url\(\\?["']?#([^"'\\)]+)/g)].map(([, id]) => id),
    ...attributes.flatMap(({ href }) => (href?.[0] === '#' ? href.slice(1) : [])),
  ]
}

/** Copies the symbols, gradients and filters that these nodes refer to, and those that they refer to in turn. */
export function copyReferences(
  copy: Copy,
  nodes: CopyNode[],
  find: (id: string) => Element | null | undefined,
  wanted: string[] = [],
): CopyNode {
  const copied = new Map<string, CopyNode[]>()
  let fresh = [...wanted, ...referencedIds(copy, nodes)]
  while (fresh.length) {
    for (const id of fresh) {
      const target = find(id)
      copied.set(id, target?.namespaceURI?.endsWith('svg') ? copyShape(copy, target, true) : [])
    }
    fresh = referencedIds(copy, [...copied.values()].flat()).filter((id) => !copied.has(id))
  }
  return definitionsNode(copy, [...copied.values()].flat())
}
