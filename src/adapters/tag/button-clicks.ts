// What all who serve `data-bubbles-burst` on a page share, so that one click gives one burst.
import { native } from '../../basics/native'
import { addListener } from '../../basics/zone'
import type { burst } from '../../burst'
import type { PresetCatalog } from '../../options/catalog'
import type { FieldReader, READER } from '../attributes/plain-fields'

export const BUTTON = '[data-bubbles-burst]'

/** A copy of the whole library. */
export interface Burster {
  readonly presets: PresetCatalog | undefined
  burst: typeof burst<string>
  [READER]?: FieldReader
}

/** The script of one click preset. */
export interface MiniBurster {
  /** Whether the button asks for that preset, itself or through its tag. */
  isNamedBy(button: Element): boolean
  serve(event: MouseEvent, button: Element): void
}

/** A list that all scripts on the page have in common. */
export function sharedList<Entry>(key: string): Entry[] {
  return ((window as unknown as Record<symbol, Entry[]>)[Symbol.for(`bubble-effect.${key}`)] ??= [])
}

/** The copies of the whole library. The first takes every click, and passes it on to one that suits better. */
export const bursters = (): Burster[] => sharedList('burst-buttons')

/** The first of these takes the clicks while there is no such copy. */
export const miniBursters = (): MiniBurster[] => sharedList('mini-burst-buttons')

/** The button that a click is for. A label passes its click on to its control, and that one counts. */
export function buttonOf(event: Event): Element | undefined {
  const path = event.composedPath() as Element[]
  const button = path.find((node) => native(node).matches?.(BUTTON))
  const label = path.find((node) => native(node).localName === 'label') as HTMLLabelElement | undefined
  const control = label?.control
  return button && control && !path.includes(control) && native(button).contains(control) ? undefined : button
}

/** Hears of clicks on burst buttons, present or to come, that are not switched off. Gives its undo. */
export function onButtonClick(handler: (event: MouseEvent, button: Element) => void): () => void {
  const onClick = (event: MouseEvent): void => {
    const button = buttonOf(event)
    if (button && !/^\W*false\W*$/i.test(native(button).getAttribute('data-bubbles-burst')!))
      handler(event, button)
  }
  // In the capture phase: ahead of `stopPropagation`, and of a handler that removes the button.
  return addListener(window, 'click', onClick, { capture: true, passive: true })
}

/** Hears of clicks on burst buttons that nobody serves. Gives its undo. */
export function onUnservedClick(handler: () => void): () => void {
  return onButtonClick(() => bursters().length + miniBursters().length || handler())
}
