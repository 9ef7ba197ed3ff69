import { native } from '../../basics/native'
import { viewOf } from '../../basics/scope'
import { addListener, createMutationObserver, outsideZone } from '../../basics/zone'
import { lineageOf, matches } from '../../page/dom'
import { contentOf, isMostlyNew, isSameContent } from './content'
import { finishAppearing } from './hide'
import { unveiled } from './veil'

const DIALOGS = 'dialog,[popover],[role$=dialog]'
/** Milliseconds after the second frame within which a change still counts as the app's answer, as a framework may render late. */
const ANSWER_TIME = 50

/** What the app has done with a node. `gone`: removed, closed or hidden it. `reused`: given it other content. */
export type Use = 'gone' | 'moved' | 'reused'

export interface UseWatch {
  /** The app has been told that the dust is across. What it changes within two frames is its answer. */
  awaitAnswer(): void
  /** Takes in what the app has done since the last microtask. */
  catchUp(): void
  stop(): void
}

/** Whether the record of an attribute tells that its element was closed or hidden before the change. */
function wasShut({ target, attributeName, oldValue }: MutationRecord): boolean {
  if (attributeName === 'open') return oldValue === null && matches(target, 'dialog')
  return attributeName === 'hidden'
    ? oldValue !== null
    : attributeName === 'style' && /display: ?none/.test(oldValue ?? '')
}

function isShut(element: Element): boolean {
  return getComputedStyle(element).display === 'none'
}

/** Whether the app has faded an element out, as a toast's styles do. */
function isFaded(element: Element): boolean {
  return unveiled(element, () => {
    const { opacity, visibility } = getComputedStyle(element)
    finishAppearing(element)
    return opacity === '0' || visibility !== 'visible'
  })
}

/**
 * Tells when the app uses a dissolved element again, and with `onTouch` of any lesser change to it.
 * `isDissolved` says whether another element is.
 */
export function watchUse(
  element: Element,
  onUse: (use: Use) => void,
  onTouch: () => void,
  isDissolved: (node: Node) => boolean,
): UseWatch {
  const own = native(element)
  const view = viewOf(element)
  const parent = own.parentNode
  const lineage = lineageOf(element)
  /** What may close round it. A tab panel does not count. */
  const shutters = lineage.filter((each) => each === element || matches(each, DIALOGS))
  const wasFaded = isFaded(element)
  /** What changed while the dust flew, as a clock does. That is no answer when it changes again. */
  const tickers = new WeakSet<Node>()
  let content = contentOf(element)
  let phase: 'flying' | 'answering' | 'hidden' = 'flying'
  let timer = 0
  let frame = 0

  const isInside = ({ target }: MutationRecord): boolean => lineageOf(holderOf(target)).includes(element)
  const holderOf = (node: Node): Element =>
    (node as ShadowRoot).host ?? (native(node).nodeType === 1 ? node : node.parentNode)

  /** A list with index keys moves each row's content up, and drops its last row. */
  function dropsRow(records: MutationRecord[]): boolean {
    const ofList = records.filter(({ target }) => target === parent)
    const isRow = (node: Node): boolean => native(node).nodeName === own.nodeName && !isDissolved(node)
    return (
      ofList.every(({ addedNodes }) => !addedNodes.length) &&
      ofList.some(({ removedNodes }) => [...removedNodes].some(isRow))
    )
  }

  function isReused(records: MutationRecord[]): boolean {
    const edits = records.filter((record) => isInside(record))
    const before = content
    if (edits.length || phase === 'answering') content = contentOf(element)
    if (phase === 'flying') for (const { target } of edits) tickers.add(holderOf(target))
    if (isMostlyNew(before, content)) return true
    if (dropsRow(records) && (phase === 'answering' || !isSameContent(before, content))) return true
    if (phase !== 'answering') return false
    const untime = (text: string): string => text.replace(/\d+(:\d\d)+/g, '')
    const isClockOnly = before.text !== content.text && untime(before.text) === untime(content.text)
    const fresh = edits.filter(({ target }) => !tickers.has(holderOf(target)))
    const isRewritten =
      fresh.some(({ type }) => type !== 'attributes') ||
      (!isSameContent(before, content) && fresh.length === edits.length)
    return isRewritten && !isClockOnly
  }

  function check(records: MutationRecord[] = [], mayBeShut: boolean = false): void {
    if (!own.isConnected) return onUse('gone')
    if (own.parentNode !== parent) return onUse('moved')
    const switches = records.filter(
      ({ type, target }) => type === 'attributes' && shutters.includes(target as Element),
    )
    if (switches.some(wasShut)) return onUse('gone')
    if ((mayBeShut || switches.length) && (shutters.some(isShut) || (!wasFaded && isFaded(element))))
      return onUse('gone')
    if (isReused(records)) onUse('reused')
    else if (records.some(isInside)) onTouch()
  }

  const observer = createMutationObserver((records) => check(records))
  const ofAttributes = { attributes: true, attributeOldValue: true }
  for (const each of lineage.slice(1))
    observer.observe(each, { childList: true, ...(shutters.includes(each) && ofAttributes) })
  for (const each of lineage)
    if (native(each).parentNode === native(each).getRootNode())
      observer.observe(native(each).parentNode!, { childList: true })
  for (const tree of [element, own.shadowRoot])
    if (tree) observer.observe(tree, { ...ofAttributes, childList: true, characterData: true, subtree: true })
  // A rule may hide it with no change to it, and then its size goes.
  const resizes = outsideZone(() => new view.ResizeObserver(() => check([], true)))
  resizes.observe(element)
  const undos = [
    addListener(element, 'transitionend', ({ target }) => target === element && check([], true)),
    ...shutters.map((each) =>
      addListener(each, 'beforetoggle', ({ target }) => target === each && onUse('gone')),
    ),
  ]

  function endAnswer(): void {
    check(observer.takeRecords())
    phase = 'hidden'
  }

  function awaitFrames(count: number): void {
    if (count) frame = outsideZone(() => view.requestAnimationFrame(() => awaitFrames(count - 1)))
    else timer = outsideZone(() => view.setTimeout(endAnswer, ANSWER_TIME))
  }

  function stopAwaiting(): void {
    view.clearTimeout(timer)
    view.cancelAnimationFrame(frame)
  }

  return {
    awaitAnswer() {
      phase = 'answering'
      stopAwaiting()
      awaitFrames(2)
    },
    catchUp: () => check(observer.takeRecords()),
    stop() {
      stopAwaiting()
      observer.disconnect()
      resizes.disconnect()
      for (const undo of undos) undo()
    },
  }
}
