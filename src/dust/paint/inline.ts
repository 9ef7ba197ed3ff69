import { nodesOf, rulesOf, type Copy, type CopyNode, type Still } from '../copy/copy'
import { copyReferences } from '../copy/references'
import { createContext } from '../copy/stills'
import { WASH } from '../copy/styles'
import { loadDataUrl, loadedAmong, loadSvg, urlsIn } from './files'
import { isReadable, readPixels, shrink } from './picture'

/** A copy that needs nothing from outside, as a picture must. */
export interface WholeCopy {
  root: CopyNode
  rules: string
  sources: Map<Still, string>
  unreadable: Still[]
  /** Something could not be had, and is a wash or left out. */
  isRough: boolean
}

/** What stands for a file that cannot be read, by the property that names it. A mask or filter may be hiding something. */
function substituteFor(property: string): string {
  if (property.endsWith('filter')) return 'blur(12px)'
  return property.includes('mask') ? 'linear-gradient(#0002,#0002)' : WASH
}

/** Of the pictures in an `image-set()`, the page has loaded one. */
function chooseImages(css: string): string {
  return css.replace(/(?:-webkit-)?image-set\((?:[^()]|\([^()]*\))*\)/g, (set) => {
    const urls = urlsIn(set)
    return urls.length ? `url("${loadedAmong(urls) ?? urls[0]}")` : set
  })
}

async function inlineRules(rules: string, onMissing: () => void): Promise<string> {
  const css = chooseImages(rules)
  const addresses = /url\("(?!#|data:)((?:\\.|[^"\\])*)"\)/g
  const urls = [...new Set([...css.matchAll(addresses)].map(([, url]) => url))]
  const files = await Promise.all(urls.map(loadDataUrl))
  return css.replace(addresses, (_, url: string, at: number) => {
    const property = /[;{]([\w-]+):[^;]*$/.exec(css.slice(Math.max(at - 2000, 0), at))?.[1] ?? ''
    const file = !property.endsWith('filter') && files[urls.indexOf(url)]
    if (!file) onMissing()
    return file ? `url("${file}")` : substituteFor(property)
  })
}

/** A patch of the still's shape. */
function washOf({ canvas }: Still, color: string): string {
  const context = createContext(Math.ceil(canvas.width / 8), Math.ceil(canvas.height / 8))
  context.fillStyle = color
  context.fillRect(0, 0, canvas.width, canvas.height)
  return context.canvas.toDataURL()
}

/** Brings in what `<image>` and `<use>` take from other files. */
async function inlineShapes(
  copy: Copy,
  node: CopyNode,
  base: string,
  onMissing: () => void,
): Promise<CopyNode> {
  const children = await Promise.all(
    node.children.map((child) =>
      typeof child === 'string' ? child : inlineShapes(copy, child, base, onMissing),
    ),
  )
  const { href } = node.attributes
  if (!href || href[0] === '#' || !/^(use|image)$/.test(node.tag)) return { ...node, children }
  const { origin, pathname, search, hash, href: url } = new URL(href, base)
  const file = await (node.tag === 'use' ? loadSvg(origin + pathname + search) : loadDataUrl(url))
  if (!file) onMissing()
  if (!file || typeof file === 'string')
    return { ...node, attributes: { ...node.attributes, href: file ?? '' } }
  const sprite = copyReferences(copy, [], (id) => file.getElementById(id), [hash.slice(1)])
  return {
    tag: 'g',
    isSvg: true,
    attributes: {},
    children: [sprite, { ...node, attributes: { ...node.attributes, href: hash } }],
  }
}

/** Writes the pictures and masks of a copy into it. `base` is the address of its page. */
export async function inlineFiles(original: Copy, base: string): Promise<WholeCopy> {
  const copy = { ...original, classes: new Map(original.classes) }
  const sources = new Map<Still, string>()
  const unreadable: Still[] = []
  let isRough = copy.hasWash
  const onMissing = (): void => void (isRough = true)

  async function inlineStill(still: Still): Promise<void> {
    const { canvas, url } = still
    const canRead = isReadable(canvas)
    // Most WebGL has thrown its frame away by now.
    const isBlank = canRead && !url && !readPixels(shrink(canvas, 32, 32).getContext('2d')!).some(Boolean)
    const source = canRead ? !isBlank && canvas.toDataURL() : url && (await loadDataUrl(url))
    sources.set(still, source || washOf(still, isBlank ? '#8b8f9840' : '#8b8f98'))
    if (!source) onMissing()
    if (!source && !canRead) unreadable.push(still)
  }

  const stills = Promise.all(nodesOf(copy.root).map(({ still }) => still && inlineStill(still)))
  const root = await inlineShapes(copy, copy.root, base, onMissing)
  const rules = await inlineRules(rulesOf(copy), onMissing)
  await stills
  return { root, rules, sources, unreadable, isRough }
}
