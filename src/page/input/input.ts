import { contains, type Box } from '../../basics/box'
import { native } from '../../basics/native'
import type { Scope } from '../../basics/scope'
import type { Space } from '../../basics/space'
import type { PageFrame } from '../../simulation/frame'
import { FRAMES, isShadowRoot, lineageOf, matches } from '../dom'
import { transformPoint } from '../geometry/matrix'
import { elementAt } from '../hit-test'
import { createContacts } from './contacts'
import { hoveredBox } from './hover'
import { watchPointers } from './pointer-events'
import type { PointerReport } from './pointer-report'
import { createQuietZoneFinder } from './quiet-zone-finder'

/** What an effect wants of the pointers. */
export interface InputSettings {
  touch: boolean
  ignore: string
  /** Whether a tap on that path is for it. By default each is. */
  takesTap?(path: PointerReport['path']): boolean
  /** Whether it leaves a trail, and whether anything follows the pointer or waits for it to go. */
  trails: boolean
  follows: boolean
}

type PointerZone = 'outside' | 'quiet' | 'open'

/** Reports that wait for a frame. In a flood of events, the older half is dropped. */
const LONGEST_QUEUE = 4096

/** The window hears an event first, but cannot see into a closed shadow root. */
function isInClosedRoot(element: Element): boolean {
  const root = native(element).getRootNode()
  return isShadowRoot(root) && (root.mode === 'closed' || isInClosedRoot(root.host))
}

/** One effect's share of the window's input. It is kept as it arrives, and read as part of a frame. */
export interface Input {
  readonly hasReports: boolean
  /** What lies under the leading mouse or pen; nothing while there is no such pointer. */
  readonly cursorPath: readonly EventTarget[] | undefined
  /** Without settings it takes no input. */
  configure(wanted: InputSettings | undefined): void
  /** Forgets every pointer until it moves again. */
  reset(): void
  /** Takes all that has arrived. `dt` is missing between two frames. The emitter, if it moves, needs the zones too. */
  read(space: Space, dt: number | undefined, emitterMayMove: boolean): PageFrame
}

/** `onReport` is called when there is something for a frame to take. */
export function createInput(scope: Scope, onReport: () => void): Input {
  const zones = createQuietZoneFinder(scope)
  const contacts = createContacts()
  let settings: InputSettings | undefined
  let queue: PointerReport[] = []
  /** The pointers that are over the wrapper, be it in a quiet zone. */
  const present = new Set<PointerReport['id']>()
  let hasMoved = false

  /** Keeps what concerns this effect, and gives whether it needs a frame. */
  function receive(received: PointerReport): boolean {
    if (!settings) return false
    const report = received.touch && !settings.touch ? lifted(received) : withTruePath(received)
    if (!report) return false
    const { type, id, path, captured } = report
    const place = type === 'lift' ? 'outside' : placeOf(path)
    if (type === 'tap') return place === 'open' && settings.takesTap?.(path) !== false && enqueue(report)
    if (place === 'outside') return present.delete(id) && enqueue(lifted(report)) && settings.follows

    if (type === 'move') {
      present.add(id)
      hasMoved = true
      zones.noteRoots(path)
    }
    if (!present.has(id)) return false
    // With no frames to take them, only the latest position is worth keeping.
    if (!settings.trails && !settings.follows && type === 'move') {
      queue = [...queue.filter((old) => old.id !== id || old.type === 'tap'), lifted(report)]
    }
    const isQuiet = place === 'quiet' && !captured
    enqueue(isQuiet ? lifted(report) : report)
    return settings.follows || (settings.trails && type === 'move' && !isQuiet)
  }

  function enqueue(report: PointerReport): true {
    if (queue.length >= LONGEST_QUEUE) {
      queue.splice(0, LONGEST_QUEUE / 2)
      contacts.clear()
    }
    queue.push(report)
    return true
  }

  /** A pointer that was pressed outside the wrapper may have slid in. Nothing, if that cannot be found out now. */
  function withTruePath(report: PointerReport): PointerReport | undefined {
    if (report.type !== 'move' || !report.captured || !wrapper || report.path.includes(wrapper)) return report
    const element = elementAt(scope, report.x, report.y)
    return element === undefined ? undefined : { ...report, path: lineageOf(element), captured: false }
  }

  function placeOf(path: readonly EventTarget[]): PointerZone {
    const depth = wrapper ? path.indexOf(wrapper) : path.length
    if (!path.length || depth < 0 || matches(path[0], FRAMES)) return 'outside'
    const ignore = settings?.ignore
    return ignore && path.slice(0, depth).some((target) => matches(target, ignore)) ? 'quiet' : 'open'
  }

  /** A captured pointer's events do not say what is under it. The rectangles do, and a hit test settles a doubt. */
  function isClear(
    { type, captured, x, y, path }: PointerReport,
    space: Space,
    boxes: readonly Box[],
  ): boolean {
    if (type !== 'move' || !captured) return true
    const point = transformPoint(space.toWrapper, x, y)
    if (scope.wrapper && !contains(space.area, point.x, point.y)) return false
    const inDoubt = placeOf(path) !== 'open' || boxes.some((zone) => contains(zone, point.x, point.y))
    return !inDoubt || placeOf(lineageOf(elementAt(scope, x, y))) === 'open'
  }

  const input: Input = {
    get hasReports() {
      return queue.length > 0
    },

    get cursorPath() {
      const lead = contacts.lead()?.last
      return lead && !lead.touch ? lead.path : undefined
    },

    configure(wanted) {
      settings = wanted
      if (!wanted) input.reset()
    },

    reset() {
      queue = []
      present.clear()
      contacts.clear()
    },

    read(space, dt, emitterMayMove) {
      const { ignore = '', trails = false, follows = false } = settings ?? {}
      const arrived = queue.splice(0)
      const needsZones =
        emitterMayMove || arrived.some(({ type, captured }) => type === 'move' && (trails || captured))
      const quietZones = needsZones ? zones.read(ignore, space) : []
      const reports = arrived.map((next) => (isClear(next, space, quietZones) ? next : lifted(next)))

      const strokes = contacts.follow(reports, space, dt)
      const taps = reports
        .filter(({ type }) => type === 'tap')
        .map(({ x, y }) => transformPoint(space.toWrapper, x, y))
      const presence = !present.size ? 'away' : hasMoved ? 'moving' : 'still'
      if (dt !== undefined) hasMoved = false
      const pointer = contacts.pointer(space, follows ? hoveredBox : undefined)
      return { dt: dt ?? 0, area: space.area, pointer, strokes, taps, quietZones, presence }
    },
  }

  const { view, wrapper, onClose } = scope
  const source = wrapper && isInClosedRoot(wrapper) ? wrapper : view
  onClose(watchPointers(view, (report) => receive(report) && onReport(), source))
  return input
}

function lifted(report: PointerReport): PointerReport {
  return { ...report, type: 'lift' }
}
