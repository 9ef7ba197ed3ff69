import type { Space } from '../../basics/space'
import { NO_POINTER, type Pointer, type Stroke } from '../../simulation/frame'
import { transformPoint } from '../geometry/matrix'
import type { hoveredBox } from './hover'
import type { PointerReport } from './pointer-report'

/** One real pointer that is over the wrapper and clear of its quiet zones. Positions are in the viewport. */
interface Contact {
  last: PointerReport
  /** Where it was at the end of the last frame in which it moved, and the seconds since. */
  restX: number
  restY: number
  restFor: number
  /** In the wrapper's pixels a second. */
  vx: number
  vy: number
}

/** Seconds without a move after which a pointer has stopped. A mouse may report less often than a screen draws. */
const STOPPED_AFTER = 0.05
/** Seconds that a move is taken to have lasted when no time has been measured. */
const USUAL_FRAME = 1 / 60

/** Turns the reports of the real pointers into strokes, and into the one pointer that behaviours follow. */
export interface Contacts {
  /** The pointer that leads: the one that moved last, but of the fingers only the first. */
  lead(): Contact | undefined
  /** Takes in moves, updates and lifts. `dt` is their frame's seconds; none if they come between two frames. */
  follow(reports: readonly PointerReport[], space: Space, dt: number | undefined): Stroke[]
  pointer(space: Space, hover?: typeof hoveredBox): Pointer
  clear(): void
}

/** Brings a contact's velocity up to date. */
function clock(contact: Contact, { toWrapper: { a, b, c, d } }: Space, dt: number | undefined): void {
  const { x, y } = contact.last
  const [dx, dy] = [x - contact.restX, y - contact.restY]
  const hasMoved = dx || dy
  const seconds = (contact.restFor < STOPPED_AFTER ? contact.restFor : 0) + (dt || USUAL_FRAME)
  if (dt !== undefined) {
    // A frame of no time is the first after a sleep.
    contact.restFor = hasMoved ? 0 : contact.restFor + (dt || STOPPED_AFTER)
    contact.restX = x
    contact.restY = y
  }
  if (!hasMoved && contact.restFor < STOPPED_AFTER) return
  contact.vx = (a * dx + c * dy) / seconds
  contact.vy = (b * dx + d * dy) / seconds
}

export function createContacts(): Contacts {
  /** Oldest first. */
  const all = new Map<PointerReport['id'], Contact>()
  let leadId: PointerReport['id']
  const firstFinger = (): Contact | undefined => [...all.values()].find(({ last }) => last.touch)
  const lead = (): Contact | undefined => all.get(leadId) ?? firstFinger() ?? [...all.values()][0]

  return {
    lead,
    follow(reports, space, dt) {
      const strokes: Stroke[] = []
      const paths = new Map<Contact, Stroke[]>([...all.values()].map((contact) => [contact, []]))
      for (const next of reports) {
        const { type, id, x, y } = next
        const known = all.get(id)
        if (type === 'lift') all.delete(id)
        if (type === 'update' && known) known.last = { ...next, x: known.last.x, y: known.last.y }
        if (type !== 'move') continue

        const contact = known ?? { last: next, restX: x, restY: y, restFor: 0, vx: 0, vy: 0 }
        // Both ends by today's transform, so a scroll between two moves is no travel.
        const [from, to] = [contact.last, next].map((end) => transformPoint(space.toWrapper, end.x, end.y))
        const stroke = { id, from, to, first: !known, start: 0, end: 1, vx: 0, vy: 0 }
        contact.last = next
        all.set(id, contact)
        if (!next.touch || firstFinger() === contact) leadId = id
        if (!known) paths.set(contact, [])
        paths.get(contact)!.push(stroke)
        strokes.push(stroke)
      }
      for (const [contact, path] of paths) {
        clock(contact, space, dt)
        path.forEach((stroke, index) => {
          stroke.end = (index + 1) / path.length
          stroke.start = stroke.first ? stroke.end : index / path.length
          stroke.vx = contact.vx
          stroke.vy = contact.vy
        })
      }
      return strokes
    },
    pointer(space, hover) {
      const contact = lead()
      if (!contact) return NO_POINTER
      const { last, vx, vy } = contact
      const { x, y } = transformPoint(space.toWrapper, last.x, last.y)
      const over = hover && !last.touch ? hover(last.path, space) : null
      return { x, y, active: Number.isFinite(x + y), down: last.down, touch: last.touch, vx, vy, over }
    },
    clear: () => all.clear(),
  }
}
