import { native } from '../../basics/native'
import type { View } from '../../basics/scope'
import { lineageOf } from '../dom'
import { createEdits, important, transformTo, type Edits } from './edits'
import type { Placement, Size } from './fit'
import { saveScroll } from './hold'
import { NIGHT, type Shell } from './shell'

/** An element out of the page's flow, with the size that it had there. */
export interface Lifted extends Size {
  /** Whether its content alone sets its height, so that it has no aspect to keep. */
  flows: boolean
  /** Puts it and the shell into the top layer. Gives false if the browser refuses that just now. */
  raise(): boolean
  place(placement: Placement): void
}

const MARK = 'data-bubbles-arcade'
/** What keeps the element's place in the page's layout. */
const FOOTPRINT = 'position float margin flex grid-area order align-self justify-self vertical-align zoom'
/** What the browser's style for popovers changes, unless the page has set it. */
const LOOK = 'overflow color background-color border-top border-right border-bottom border-left'
const PINNED =
  'position:fixed;z-index:0;inset:0 auto auto 0;margin:0;box-sizing:border-box;' +
  'min-width:0;min-height:0;max-width:none;max-height:none;overscroll-behavior:contain;' +
  'transform-origin:0 0;translate:none;scale:none;rotate:none;transition:none'

/** Lifts `element` until `edits` are undone. One that is `onTop`, such as a modal dialog, is in the top layer already. */
export function lift(view: View, element: HTMLElement, shell: Shell, onTop: boolean, edits: Edits): Lifted {
  const own = native(element)
  const computed = view.getComputedStyle(element)
  const read = (names: string): string[] =>
    names.split(' ').map((name) => `${name}:${computed.getPropertyValue(name)}`)
  const ancestors = lineageOf(element).slice(1)
  const { offsetWidth, offsetHeight } = own
  // Rounded down, a width would wrap a line that just fitted.
  const fraction = parseFloat(computed.width) % 1
  const width = fraction > 0 && fraction < 0.5 ? offsetWidth + 1 : offsetWidth
  const look = read(LOOK)
  const inherits = computed.color === view.getComputedStyle(ancestors[0]).color
  const display = computed.display.includes('inline') ? 'inline-block' : 'block'
  const footprint = `display:${display};width:${offsetWidth}px;height:${offsetHeight}px;${read(FOOTPRINT).join(';')}`
  const box = `${read('padding')};width:${width}px;height:${offsetHeight}px`

  // At first the sheet only frees the height, to see whether the page has set one. That can move scrollers.
  const scrollBack = saveScroll([...ancestors, element, ...own.querySelectorAll('*')])
  const sheet = edits.sheet(
    element,
    `[${MARK}]{${important('height:auto;transition:none')}}:where([${MARK}]){}` +
      `[${MARK}]::backdrop{${important(onTop ? `background:${NIGHT};opacity:1` : 'display:none')}}`,
  )
  const [pinned, fallback] = [0, 1].map((index) => (sheet.cssRules[index] as CSSStyleRule).style)
  const set = (name: string, value: string): void => pinned.setProperty(name, value, 'important')
  edits.attribute(element, MARK)
  const flows =
    own.offsetHeight === offsetHeight &&
    computed.aspectRatio === 'auto' &&
    !own.matches('img,canvas,video,iframe,object,embed')
  pinned.cssText = important(`${PINNED};${box}`)
  shell.host.style.cssText = important(`all:unset;${onTop ? 'display:contents' : footprint}`)
  scrollBack()
  shell.mat.style.borderRadius = computed.borderRadius
  edits.onUndo(() => {
    shell.host.style.cssText = important('display:none')
    // The transform goes while transitions are still off, so that the element does not animate back to its place.
    pinned.removeProperty('transform')
    own.getBoundingClientRect()
  })

  const raising = createEdits(view)
  edits.onUndo(raising.undo)
  if (onTop) shell.backdrop.remove()

  return {
    width,
    height: offsetHeight,
    flows,
    raise() {
      raising.undo()
      set('z-index', '0')
      try {
        for (const layer of onTop ? [shell.button] : [shell.backdrop, element, shell.button]) {
          raising.attribute(layer, 'popover', 'manual')
          native(layer).showPopover()
        }
      } catch {
        // The browser is opening or closing another popover. Until the next try, a z-index keeps it above the backdrop.
        raising.undo()
        set('z-index', '2147483646')
        return false
      }
      // Only what the browser has changed is put back, and weakly, so that the page's theme stays live.
      const changed = read(LOOK)
      fallback.cssText = look.filter((declaration) => !changed.includes(declaration)).join(';')
      if (inherits) fallback.color = 'inherit'
      return true
    },
    place({ x, y, scale, height }) {
      set('transform', transformTo(view, element, x, y, scale))
      set('height', `${height}px`)
      set('overflow-y', height < offsetHeight ? 'auto' : '')
    },
  }
}
