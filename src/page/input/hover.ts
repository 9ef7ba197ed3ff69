import { native } from '../../basics/native'
import type { Space } from '../../basics/space'
import type { Pointer } from '../../simulation/frame'
import { matches } from '../dom'
import { clientBox } from '../geometry/client-box'
import { transformBox } from '../geometry/matrix'
import { isOnDark } from '../theme/is-on-dark'

const LABEL = 'data-bubbles-label'
const HOVERABLE = `a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[data-bubbles-hover],[${LABEL}]`

/** The innermost link or button on a pointer's path. Its label may be that of an element around it. */
export function hoveredBox(path: readonly EventTarget[], { toWrapper, zoom }: Space): Pointer['over'] {
  const element = path.find((target) => matches(target, HOVERABLE)) as Element | undefined
  if (!element || !native(element).isConnected) return null
  const box = transformBox(toWrapper, clientBox(element, zoom))
  const labelled = path.find((target) => matches(target, `[${LABEL}]`)) as Element | undefined
  const label = labelled && native(labelled).getAttribute(LABEL)!.trim()
  return {
    ...box,
    x: box.left,
    y: box.top,
    width: box.right - box.left,
    height: box.bottom - box.top,
    ...(label && { label, onDark: isOnDark(element) }),
  }
}
