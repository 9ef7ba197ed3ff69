export function find<Type extends HTMLElement = HTMLElement>(selector: string): Type {
  return document.querySelector<Type>(selector)!
}

export function findAll<Type extends HTMLElement = HTMLElement>(selector: string): Type[] {
  return [...document.querySelectorAll<Type>(selector)]
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}

/** Leaves text that is already so alone, or a screen reader would read a live region out again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text
}
