import type { Box } from '../../basics/box'

/** CSS properties and their values. */
export type Styles = Record<string, string>

/** One element of a copy. It is plain data, so making it constructs, loads and unchecks nothing. */
export interface CopyNode {
  tag: string
  isSvg?: boolean
  attributes: Record<string, string>
  children: (CopyNode | string)[]
  /** What an image, video or canvas showed. */
  still?: Still
}

export interface Still {
  canvas: HTMLCanvasElement
  /** The address of an image. One from another origin cannot be read from the canvas, but may be fetched. */
  url?: string
  /** Where it was, in the viewport. */
  box: Box
}

/** The declarations of one element, by pseudo-element; `''` is the element's own. */
export type Declarations = Record<string, string>

/** A part of the copy with a `backdrop-filter`, which no browser applies in a picture. */
export interface Glass {
  /** In the viewport. */
  box: Box
  /** CSS pixels. */
  blur: number
  /** It lies within other glass, and so blurs what that holds. */
  isNested: boolean
}

/** An element as it looked at one moment, with its place in the viewport and what its ancestors did to it. */
export interface Copy {
  root: CopyNode
  /** The class for each distinct set of declarations, which are its key as JSON. */
  classes: Map<string, string>
  /** The `font-family` lists of its texts. */
  fonts: Set<string>
  glass: Glass[]
  /** Whether a frame, or something else that no script can read, is only a wash of colour. */
  hasWash: boolean
}

/** A node whose class has these declarations. */
export function styledNode(
  { classes }: Pick<Copy, 'classes'>,
  tag: string,
  declarations: Declarations,
  children: CopyNode['children'] = [],
): CopyNode {
  const key = JSON.stringify(declarations)
  if (!classes.has(key)) classes.set(key, `c${classes.size}`)
  return { tag, attributes: { class: classes.get(key)! }, children }
}

/** The style sheet of a copy. */
export function rulesOf({ classes }: Copy): string {
  return [...classes]
    .flatMap(([key, name]) =>
      Object.entries(JSON.parse(key) as Declarations).map(([pseudo, text]) => `.${name}${pseudo}{${text}}`),
    )
    .join('\n')
}

/** A node and all that it holds. */
export function nodesOf(node: CopyNode): CopyNode[] {
  return [node, ...node.children.flatMap((child) => (typeof child === 'string' ? [] : nodesOf(child)))]
}
