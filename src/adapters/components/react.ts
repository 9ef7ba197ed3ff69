import {
  createElement,
  forwardRef,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type JSX,
  type ReactElement,
  type RefAttributes,
  type RefObject,
} from 'react'
import type { BubbleEffect } from '../../bubble-effect'
import type { BubbleOptions } from '../../options/types'
import { isEnabled, storeChoice, watchSwitch } from '../../page/watch/visitor'
import type { Binding } from '../binding'
import { serveAppButtons } from './app-buttons'
import { createComponentBinding } from './component-binding'
import { canBeDisabled, ownPropNames, type PresetSettings } from './setting-props'

export { useDust } from './use-dust'
export type { PresetSettings }

/** The options and the presets' settings, with a ref allowed as the `element`. */
export interface ReactBubbleOptions extends Omit<BubbleOptions<string>, 'element'>, PresetSettings {
  element?: BubbleOptions['element'] | RefObject<Element | null | undefined>
}

/** The options; anything else goes to the wrapper. */
export type BubblesProps = ReactBubbleOptions & HTMLAttributes<HTMLDivElement>

type TagName = keyof HTMLElementTagNameMap & keyof JSX.IntrinsicElements
type EffectRef = RefAttributes<BubbleEffect | null>

interface BubblesComponent extends ForwardRefExoticComponent<BubblesProps & EffectRef> {
  <As extends TagName = 'div'>(
    props: ReactBubbleOptions &
      Omit<ComponentPropsWithoutRef<As>, keyof ReactBubbleOptions | 'as'> &
      EffectRef & {
        /** The wrapper's tag. Default `'div'`. */
        as?: As
      },
  ): ReactElement | null
}

/** A ref as the element stands for its content, and an empty one for "not yet". */
function withElement(options: ReactBubbleOptions): BubbleOptions<string> {
  const element = options?.element
  const isRef = !!element && typeof element === 'object' && !('nodeType' in element) && 'current' in element
  return isRef ? { ...options, element: element.current ?? null } : ((options ?? {}) as BubbleOptions<string>)
}

function useBinding(options: ReactBubbleOptions): [BubbleEffect | null, Binding] {
  const [effect, setEffect] = useState<BubbleEffect | null>(null)
  const [binding] = useState(() => createComponentBinding(setEffect))

  useEffect(() => binding.release, [binding])
  // After every render: the binding compares by value, which a list of dependencies cannot.
  useEffect(() => {
    binding.apply(withElement(options))
    if (binding.effect !== effect) setEffect(binding.effect)
  })
  return [effect, binding]
}

/** Runs an effect while the component is mounted. Gives its controller, or `null` until there is one. */
export function useBubbleEffect(options: ReactBubbleOptions = {}): BubbleEffect | null {
  return useBinding(options)[0]
}

/** Hands the controller to a ref, and gives the undo: the callback's own, if it returns one. */
function share(ref: ForwardedRef<BubbleEffect | null>, effect: BubbleEffect): () => void {
  const set = (value: BubbleEffect | null): unknown =>
    typeof ref === 'function' ? ref(value) : ref && (ref.current = value)
  const cleanUp = set(effect)
  return typeof cleanUp === 'function' ? (cleanUp as () => void) : () => set(null)
}

/** Reads the binding and not the state, so that the ref is set when the parent's own mount effect runs. */
function useSharedEffect(ref: ForwardedRef<BubbleEffect | null>, binding: Binding): void {
  const shared = useRef<{ effect: BubbleEffect; undo(): void } | null>(null)
  const unshare = (): void => {
    shared.current?.undo()
    shared.current = null
  }
  useEffect(() => unshare, [ref])
  useEffect(() => {
    const { effect } = binding
    if (effect === shared.current?.effect) return
    unshare()
    if (effect) shared.current = { effect, undo: share(ref, effect) }
  })
}

/** With children or `as`, bubbles inside a wrapper; without, over the whole page. Its `ref` is the controller. */
export const Bubbles = /* @__PURE__ */ forwardRef<BubbleEffect | null, BubblesProps & { as?: TagName }>(
  function Bubbles({ as, ...props }, ref) {
    const wrapper = useRef<HTMLElement>(null)
    // Children that are switched off for now, as in `{open && <Menu />}`, still make it a wrapper.
    const wraps = !!as || 'children' in props
    const options: Record<string, unknown> = { element: wraps ? wrapper : undefined }
    const attributes: Record<string, unknown> = { ref: wrapper }
    const names = ownPropNames()
    for (const [name, value] of Object.entries(props)) {
      if (value !== undefined) (!wraps || names.includes(name) ? options : attributes)[name] = value
    }
    if (canBeDisabled(as)) attributes.disabled = props.disabled
    useSharedEffect(ref, useBinding(options)[1])
    return wraps ? createElement(as || 'div', attributes) : null
  },
) as BubblesComponent

const watchOwnSwitch = (onChange: () => void): (() => void) => watchSwitch(window, onChange)

/** The visitor's switch, and a function that sets and stores it. It is on while a server renders and the page hydrates. */
export function useBubblesEnabled(): [enabled: boolean, setEnabled: (enabled: boolean) => void] {
  return [useSyncExternalStore(watchOwnSwitch, isEnabled, () => true), storeChoice]
}

/** Renders nothing. While it is mounted, `data-bubbles-burst` and `data-bubbles-toggle` work all over the page. */
export function BubbleButtons(): null {
  useEffect(serveAppButtons, [])
  return null
}
