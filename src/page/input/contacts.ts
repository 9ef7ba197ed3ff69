import type { Pointer, Stroke } from '../../simulation/frame'
import { placedAt, transformPoint } from '../geometry/matrix'
import type { hoveredBox } from './hover'
import type { PointerReport } from './pointer-report'
import type { Space } from '../geometry/space'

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
export class Contacts {
  /** Oldest first. */
  readonly #all = new Map<PointerReport['id'], Contact>()
  #leadId: PointerReport['id'] | undefined

  /** The last report of the pointer that leads: the one that moved last, but of the fingers only the first. */
  get lead(): PointerReport | undefined {
    return this.#lead()?.last
  }

  /** Takes in moves, updates and lifts. `dt` is their frame's seconds; none if they come between two frames. */
  follow(reports: readonly PointerReport[], { toWrapper }: Space, dt: number | undefined): Stroke[] {
    const strokes: Stroke[] = []
    const paths = new Map<Contact, Stroke[]>()
    for (const next of reports) {
      const { type, id, x, y } = next
      const known = this.#all.get(id)
      if (type === 'lift') this.#all.delete(id)
      if (type === 'update' && known) known.last = { ...next, x: known.last.x, y: known.last.y }
      if (type !== 'move') continue

      const contact = known ?? { last: next, restX: x, restY: y, restFor: 0, vx: 0, vy: 0 }
      // Both ends by today's transform, so a scroll between two moves is no travel.
      const from = transformPoint(toWrapper, contact.last.x, contact.last.y)
      const to = transformPoint(toWrapper, x, y)
      contact.last = next
      this.#all.set(id, contact)
      if (!next.touch || this.#firstFinger() === contact) this.#leadId = id
      const stroke = { id, from, to, first: !known, start: 0, end: 1, vx: 0, vy: 0 }
      strokes.push(stroke)
      if (!paths.has(contact)) paths.set(contact, [])
      paths.get(contact)!.push(stroke)
    }

    for (const contact of new Set([...this.#all.values(), ...paths.keys()])) {
      this.#clock(contact, placedAt(toWrapper, 0, 0), dt)
      paths.get(contact)?.forEach((stroke, index, { length }) => {
        stroke.end = (index + 1) / length
        stroke.start = stroke.first ? stroke.end : index / length
        stroke.vx = contact.vx
        stroke.vy = contact.vy
      })
    }
    return strokes
  }

  pointer(space: Space, hover?: typeof hoveredBox): Pointer {
    const contact = this.#lead()
    if (!contact) return { x: 0, y: 0, active: false, down: false, touch: false, vx: 0, vy: 0, over: null }
    const { last, vx, vy } = contact
    const { x, y } = transformPoint(space.toWrapper, last.x, last.y)
    const over = hover && !last.touch ? hover(last.path, space) : null
    return { x, y, active: Number.isFinite(x + y), down: last.down, touch: last.touch, vx, vy, over }
  }

  clear(): void {
    this.#all.clear()
  }

  #lead(): Contact | undefined {
    return this.#all.get(this.#leadId!) ?? this.#firstFinger() ?? this.#all.values().next().value
  }

  #firstFinger(): Contact | undefined {
    for (const contact of this.#all.values()) if (contact.last.touch) return contact
  }

  /** Brings a contact's velocity up to date. */
  #clock(contact: Contact, axes: Space['toWrapper'], dt: number | undefined): void {
    const { x, y } = contact.last
    const hasMoved = x !== contact.restX || y !== contact.restY
    if (hasMoved) {
      const seconds = (contact.restFor < STOPPED_AFTER ? contact.restFor : 0) + (dt || USUAL_FRAME)
      const velocity = transformPoint(axes, (x - contact.restX) / seconds, (y - contact.restY) / seconds)
      contact.vx = velocity.x
      contact.vy = velocity.y
    }
    if (dt === undefined) return
    // A frame of no time is the first after a sleep.
    contact.restFor = hasMoved ? 0 : contact.restFor + (dt || STOPPED_AFTER)
    contact.restX = x
    contact.restY = y
    if (contact.restFor < STOPPED_AFTER) return
    contact.vx = 0
    contact.vy = 0
  }
}
