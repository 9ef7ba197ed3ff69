import { warnOnce } from '../../basics/messages'
import { native } from '../../basics/native'
import { descendantsOf, lineageOf } from '../../page/dom'
import { takeLook } from '../look/look'
import type { Sweep } from './grains'
import { createHeap, type Heap, type SandStyle } from './heap'

/** Descendants whose styles are compared from frame to frame. */
const WATCHED = 30
const WATCHED_STYLES = 'color background fill font text-decoration filter transform'.split(' ')
/** Milliseconds for which a look at rest is trusted, since something may have come to cover the element. */
const SHELF_LIFE = 400

/** Changes whenever an element's look must be taken anew: with its text, font, colours or place. */
function fingerprintOf(element: Element): string {
  const read = (each: Element, names: string[]): string[] =>
    names.map((name) => getComputedStyle(each).getPropertyValue(name))
  const { outerHTML, ownerDocument } = native(element)
  return JSON.stringify([
    read(element, WATCHED_STYLES),
    descendantsOf(element, WATCHED).map((each) => read(each, [...WATCHED_STYLES, 'opacity'])),
    lineageOf(element)
      .slice(1)
      .map((each) => read(each, ['opacity', 'filter'])),
    outerHTML,
    native(ownerDocument).fonts.status,
    native(element).getBoundingClientRect(),
  ])
}

interface Entry {
  fingerprint: string
  /** By `performance.now()`. */
  takenAt: number
  heap?: Heap
  /** While its picture is being painted, the sweeps that it would miss. */
  missed?: Sweep[]
}

/** The heaps of the elements that the pointer has come near, each kept true to its element's look. */
export interface Heaps {
  readonly size: number
  all(): Heap[]
  /** Whether a picture is on its way. */
  isPainting(): boolean
  /** Reads the page. `swept` are the elements that `sweeps` have come near. */
  refresh(swept: Element[], sweeps: Sweep[], ratio: number, isMoving: boolean): void
  clear(): void
}

export function createHeaps(style: SandStyle, random: () => number): Heaps {
  const entries = new Map<Element, Entry>()

  function drop(entry: Entry): void {
    entry.heap?.uncover()
    entry.heap = entry.missed = undefined
  }

  async function retake(element: Element, entry: Entry, ratio: number): Promise<void> {
    const look = takeLook(element, { ratio })
    if (!look) return drop(entry)
    const missed = (entry.missed = [])
    const picture = await look.picture()
    if (entry.missed !== missed) return
    const earlier = entry.heap?.grains
    drop(entry)
    entry.takenAt = performance.now()
    if (picture.unreadable.length)
      warnOnce('sand cannot read a picture from another origin; give it the crossorigin attribute')
    // A rough likeness would not pass for the element.
    if (picture.isRough) return
    entry.heap = createHeap(element, picture, look.isCovered, style, random, earlier)
    entry.heap.step(0, missed)
  }

  return {
    get size() {
      return entries.size
    },
    all: () => [...entries.values()].flatMap(({ heap }) => heap ?? []),
    isPainting: () => [...entries.values()].some(({ missed }) => missed),
    refresh(swept, sweeps, ratio, isMoving) {
      const now = performance.now()
      for (const element of new Set([...entries.keys(), ...swept])) {
        const entry = entries.get(element) ?? { fingerprint: '', takenAt: now }
        const isIdle = !isMoving && !entry.missed && now - entry.takenAt > SHELF_LIFE
        if (isIdle) drop(entry)
        if (isIdle && !swept.includes(element)) {
          entries.delete(element)
          continue
        }
        entries.set(element, entry)
        const fingerprint = entry.missed ? entry.fingerprint : fingerprintOf(element)
        if (isIdle || fingerprint !== entry.fingerprint) {
          Object.assign(entry, { fingerprint, takenAt: now })
          retake(element, entry, ratio).catch((error: unknown) => (drop(entry), console.error(error)))
        }
        if (!entry.heap) entry.missed?.push(...sweeps)
      }
    },
    clear() {
      entries.forEach(drop)
      entries.clear()
    },
  }
}
