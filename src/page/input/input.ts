import { contains, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { PageFrame } from '../../simulation/frame'
import { createContacts } from './contacts'
import { FRAMES, isShadowRoot, lineageOf, matches } from '../dom'
import { elementAt } from './hit-test'
import { transformPoint } from '../geometry/matrix'
import { watchPointers } from './pointer-events'
import type { PointerReport } from './pointer-report'
import type { Scope } from '../scope'
import type { Space } from '../geometry/space'
import { hoveredBox } from './hover'
import { QuietZoneFinder } from './quiet-zone-finder'

/** What an effect wants of the pointers. */
export interface InputSettings {
  touch: boolean
  ignore: string
  /** Whether it leaves a trail, and whether anything follows the pointer or waits for it to go. */
  trails: boolean
  follows: boolean
}

type Place = 'outside' | 'quiet' | 'open'

/** Reports that wait for a frame. In a flood of events, the older half is dropped. */
const LONGEST_QUEUE = 4096

/** The window hears an event first, but cannot see into a closed shadow root. */
function isInClosedRoot(element: Element): boolean {
  const root = native(element).getRootNode()
  return isShadowRoot(root) && (root.mode === 'closed' || isInClosedRoot(root.host))
}

/** One effect's share of the window's input. It is kept as it arrives, and read as part of a frame. */
export class Input {
  readonly #scope: Scope
  readonly #zones: QuietZoneFinder
  readonly #contacts = createContacts()
  #settings: InputSettings | undefined
  #queue: PointerReport[] = []
  /** The pointers that are over the wrapper, be it in a quiet zone. */
  readonly #present = new Set<PointerReport['id']>()
  #hasMoved = false

  /** `onReport` is called when there is something for a frame to take. */
  constructor(scope: Scope, onReport: () => void) {
    const { view, wrapper, onClose } = scope
    this.#scope = scope
    this.#zones = new QuietZoneFinder(scope)
    const source = wrapper && isInClosedRoot(wrapper) ? wrapper : view
    onClose(watchPointers(view, (report) => this.#receive(report) && onReport(), source))
  }

  get hasReports(): boolean {
    return this.#queue.length > 0
  }

  /** What lies under the leading mouse or pen; nothing while there is no such pointer. */
  get cursorPath(): readonly EventTarget[] | undefined {
    const lead = this.#contacts.lead()?.last
    return lead && !lead.touch ? lead.path : undefined
  }

  /** Without settings it takes no input. */
  configure(settings: InputSettings | undefined): void {
    this.#settings = settings
    if (!settings) this.reset()
  }

  /** Forgets every pointer until it moves again. */
  reset(): void {
    this.#queue = []
    this.#present.clear()
    this.#contacts.clear()
  }

  /** Takes all that has arrived. `dt` is missing between two frames. The emitter, if it moves, needs the zones too. */
  read(space: Space, dt: number | undefined, emitterMayMove: boolean): PageFrame {
    const { ignore = '', trails = false, follows = false } = this.#settings ?? {}
    const queue = this.#queue.splice(0)
    const needsZones =
      emitterMayMove || queue.some(({ type, captured }) => type === 'move' && (trails || captured))
    const quietZones = needsZones ? this.#zones.read(ignore, space) : []
    const reports = queue.map((next) => (this.#isClear(next, space, quietZones) ? next : lifted(next)))

    const strokes = this.#contacts.follow(reports, space, dt)
    const taps = reports
      .filter(({ type }) => type === 'tap')
      .map(({ x, y }) => transformPoint(space.toWrapper, x, y))
    const presence = !this.#present.size ? 'away' : this.#hasMoved ? 'moving' : 'still'
    if (dt !== undefined) this.#hasMoved = false
    const pointer = this.#contacts.pointer(space, follows ? hoveredBox : undefined)
    return { dt: dt ?? 0, area: space.area, pointer, strokes, taps, quietZones, presence }
  }

  /** Keeps what concerns this effect, and gives whether it needs a frame. */
  #receive(received: PointerReport): boolean {
    const settings = this.#settings
    if (!settings) return false
    const report = received.touch && !settings.touch ? lifted(received) : this.#withTruePath(received)
    if (!report) return false
    const { type, id, path, captured } = report
    const place = type === 'lift' ? 'outside' : this.#placeOf(path)
    if (type === 'tap') return place === 'open' && this.#enqueue(report)
    if (place === 'outside')
      return this.#present.delete(id) && this.#enqueue(lifted(report)) && settings.follows

    if (type === 'move') {
      this.#present.add(id)
      this.#hasMoved = true
      this.#zones.noteRoots(path)
    }
    if (!this.#present.has(id)) return false
    // With no frames to take them, only the latest position is worth keeping.
    if (!settings.trails && !settings.follows && type === 'move') {
      this.#queue = [...this.#queue.filter((old) => old.id !== id || old.type === 'tap'), lifted(report)]
    }
    const isQuiet = place === 'quiet' && !captured
    this.#enqueue(isQuiet ? lifted(report) : report)
    return settings.follows || (settings.trails && type === 'move' && !isQuiet)
  }

  #enqueue(report: PointerReport): true {
    if (this.#queue.length >= LONGEST_QUEUE) {
      this.#queue.splice(0, LONGEST_QUEUE / 2)
      this.#contacts.clear()
    }
    this.#queue.push(report)
    return true
  }

  /** A pointer that was pressed outside the wrapper may have slid in. Nothing, if that cannot be found out now. */
  #withTruePath(report: PointerReport): PointerReport | undefined {
    const { wrapper } = this.#scope
    if (report.type !== 'move' || !report.captured || !wrapper || report.path.includes(wrapper)) return report
    const element = elementAt(this.#scope, report.x, report.y)
    return element === undefined ? undefined : { ...report, path: lineageOf(element), captured: false }
  }

  #placeOf(path: readonly EventTarget[]): Place {
    const { wrapper } = this.#scope
    const depth = wrapper ? path.indexOf(wrapper) : path.length
    if (!path.length || depth < 0 || matches(path[0], FRAMES)) return 'outside'
    const ignore = this.#settings?.ignore
    return ignore && path.slice(0, depth).some((target) => matches(target, ignore)) ? 'quiet' : 'open'
  }

  /** A captured pointer's events do not say what is under it. The rectangles do, and a hit test settles a doubt. */
  #isClear({ type, captured, x, y, path }: PointerReport, space: Space, zones: readonly Box[]): boolean {
    if (type !== 'move' || !captured) return true
    const point = transformPoint(space.toWrapper, x, y)
    if (this.#scope.wrapper && !contains(space.area, point.x, point.y)) return false
    const inDoubt = this.#placeOf(path) !== 'open' || zones.some((zone) => contains(zone, point.x, point.y))
    return !inDoubt || this.#placeOf(lineageOf(elementAt(this.#scope, x, y))) === 'open'
  }
}

function lifted(report: PointerReport): PointerReport {
  return { ...report, type: 'lift' }
}
