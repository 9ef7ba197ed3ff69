import { native } from '../../basics/native'
import type { Point } from '../../basics/point'
import { viewOf } from '../../basics/scope'
import { isElement } from '../../page/dom'
import { createSheet } from '../../page/sheets'
import { shared } from '../claims'
import { copyAnimations, type ScriptAnimations } from './script-animations'
import { isScrollUnknown, lastScrollOf } from './scrolls'

// A removed child has no styles. Its ghost is a likeness that can stand in the page for a moment, to be read.

/** These would load, run or restyle something. */
const LEFT_OUT = /^(script|style|link|template|source|track|meta|base|noscript)$/
const SEALED = /^(iframe|frame|object|embed|audio)$/
/** These would run a handler, take the focus, join a group or a form, or load a file. */
const UNSAFE_ATTRIBUTES =
  /^(on|autofocus$|name$|form$|is$|src|poster$|data$|loading$|style$|popover$)|[^\w:-]|^[^a-z]/i
/** Elements of a ghost, beyond which only its colours would be taken anyway. */
const MOST_ELEMENTS = 600

export interface Ghost {
  element: HTMLElement
  /** Once it is in the page: whether the page's rules reach all of it as they did the child, and its scrolls are known. */
  isFaithful(): boolean
  /** Once it is in the page, renders all of it, ends its animations and scrolls its boxes, as the child's were. */
  catchUp(): void
  remove(): void
}

/** An entrance would play again. It is ended and not cancelled, since its last frame may be what shows or hides something. */
function endAnimations(ghost: Element): void {
  for (const animation of native(ghost).getAnimations({ subtree: true })) {
    const { endTime } = animation.effect!.getComputedTiming()
    if (animation.playState === 'running' && Number.isFinite(endTime)) animation.currentTime = endTime!
  }
}

/** `content-visibility: auto` skips a new element until the next frame. This keeps only the containment that it brings. */
function renderSkipped(ghost: Element): void {
  for (const each of [ghost, ...native(ghost).querySelectorAll('*')]) {
    const { contentVisibility, contain } = getComputedStyle(each)
    if (contentVisibility !== 'auto') continue
    const size = contain === 'strict' ? 'size' : (/\S*size/.exec(contain)?.[0] ?? '')
    const { style } = native(each as HTMLElement)
    style.setProperty('content-visibility', 'visible', 'important')
    style.setProperty('contain', `${size} layout style paint`, 'important')
    // Or Firefox keeps the size that stood in for the content.
    if (!size) style.setProperty('contain-intrinsic-size', 'none', 'important')
  }
}

/** Gives whether the box got there. */
function restoreScroll(box: Element, { x, y }: Point): boolean {
  const own = native(box)
  own.scrollTo({ left: x, top: y, behavior: 'instant' })
  return Math.hypot(own.scrollLeft - x, own.scrollTop - y) < 1
}

function canScroll(box: Element): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = native(box)
  const overflows = scrollWidth > clientWidth || scrollHeight > clientHeight
  return overflows && /auto|scroll|hidden/.test(getComputedStyle(box).overflow)
}

/** `attributes` are those that the child had before the app changed them; `null` is one that it lacked. */
export function createGhost(
  child: Element,
  animations: ScriptAnimations,
  attributes: Map<string, string | null> = new Map(),
): Ghost {
  const document = native(native(child).ownerDocument)
  let isFaithful = true
  let allowance = MOST_ELEMENTS
  const scrolls = new Map<Element, Point>()
  const withUnknownScroll: Element[] = []
  const held: Animation[] = []

  function create(original: Element): HTMLElement {
    const { localName, namespaceURI, shadowRoot } = native(original)
    const isCustom = !!shadowRoot || !!customElements.get(localName)
    const isPlaceholder = isCustom || SEALED.test(localName)
    isFaithful &&= !isCustom
    const tag = isPlaceholder ? 'span' : localName === 'video' ? 'canvas' : localName
    const ghost = document.createElementNS(namespaceURI, tag) as HTMLElement
    const given = [...native(original).attributes].map(({ name, value }): [string, string | null] => [
      name,
      value,
    ])
    const values = new Map([...given, ...(original === child ? attributes : [])])
    for (const [name, value] of values) {
      if (value !== null && !UNSAFE_ATTRIBUTES.test(name))
        native(ghost).setAttribute(name.replace('xlink:', ''), value)
    }
    // Unlike the attribute, this is allowed under any Content Security Policy.
    if (values.get('style')) native(ghost).style.cssText = values.get('style')!
    return ghost
  }

  function copyState(original: Element, ghost: Element): void {
    const [from, to] = [original, ghost] as (HTMLInputElement & HTMLImageElement & HTMLVideoElement)[]
    const { localName } = native(original)
    if (localName === 'img' && from.naturalWidth) to.src = from.currentSrc
    if (/^(input|textarea|select)$/.test(localName) && from.type !== 'file') to.value = from.value
    if (localName === 'input') to.checked = from.checked
    if (!/^(canvas|video)$/.test(localName)) return
    to.width = from.videoWidth ?? from.width
    to.height = from.videoHeight ?? from.height
    if (to.width && to.height) (ghost as HTMLCanvasElement).getContext('2d')!.drawImage(from, 0, 0)
  }

  function copyChildren(original: ParentNode, ghost: ParentNode): void {
    for (const node of native(original).childNodes) {
      if (!isElement(node)) native(ghost).append(node.cloneNode())
      else if (allowance-- > 0 && !LEFT_OUT.test(native(node).localName)) native(ghost).append(copy(node))
      else isFaithful &&= allowance > 0 && native(node).localName !== 'style'
    }
  }

  /** The page's rules for a component's tag miss its ghost, but with its own it gives a wash in the right colours. */
  function copyShadow(original: ShadowRoot, ghost: HTMLElement): void {
    const shadow = ghost.attachShadow({ mode: 'open' })
    const sheets = [...original.querySelectorAll('style')].map((style) =>
      createSheet(viewOf(child), style.textContent),
    )
    shadow.adoptedStyleSheets = [...sheets, ...original.adoptedStyleSheets]
    copyChildren(original, shadow)
  }

  function copy(original: Element): HTMLElement {
    const ghost = create(original)
    const { localName, shadowRoot } = native(original)
    if (!SEALED.test(localName)) copyChildren(original, ghost)
    if (shadowRoot) copyShadow(shadowRoot, ghost)
    copyState(original, ghost)
    held.push(...copyAnimations(original, ghost, animations))
    // A removed box has lost its scroll, and a dissolved part its hiding.
    const scroll = lastScrollOf(original)
    if (scroll) scrolls.set(ghost, scroll)
    if (isScrollUnknown(original)) withUnknownScroll.push(ghost)
    if (shared().unseenBy.has(original)) native(ghost).style.setProperty('opacity', '0', 'important')
    return ghost
  }

  const element = copy(child)
  return {
    element,
    isFaithful: () => isFaithful && !withUnknownScroll.some(canScroll),
    catchUp() {
      renderSkipped(element)
      endAnimations(element)
      for (const [box, scroll] of scrolls) if (!restoreScroll(box, scroll)) withUnknownScroll.push(box)
    },
    remove() {
      native(element).remove()
      // Or the page's timeline could keep it alive.
      for (const animation of held) animation.effect = null
    },
  }
}
