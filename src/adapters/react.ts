import {
  createElement,
  forwardRef,
  useEffect,
  useRef,
  useState,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type RefAttributes,
  type RefObject,
} from 'react'
import { BubbleEffect } from '../bubble-effect'
import { optionNames } from '../options/table'
import type { BubbleOptions } from '../options/types'
import { createBinding, type Binding } from './binding'

/** The options, with a ref allowed as the `element`. */
export interface ReactBubbleOptions extends Omit<BubbleOptions, 'element'> {
  element?: BubbleOptions['element'] | RefObject<Element | null | undefined>
}

/** The options; anything else goes to the wrapping `div`. */
export type BubblesProps = ReactBubbleOptions & HTMLAttributes<HTMLDivElement>

function useBinding(options: ReactBubbleOptions): [BubbleEffect | null, Binding] {
  const [binding] = useState(() => createBinding(BubbleEffect))
  const [effect, setEffect] = useState<BubbleEffect | null>(null)

  useEffect(() => binding.release, [binding])
  // After every render: the binding compares by value, which a list of dependencies cannot.
  useEffect(() => {
    const { element } = options
    const isRef = !!element && typeof element === 'object' && 'current' in element
    binding.apply({ ...options, element: isRef ? (element.current ?? null) : element })
    if (binding.effect !== effect) setEffect(binding.effect)
  })
  return [effect, binding]
}

/** Runs an effect while the component is mounted. Gives its controller, or `null` until there is one. */
export function useBubbleEffect(options: ReactBubbleOptions = {}): BubbleEffect | null {
  return useBinding(options)[0]
}

/** With children, bubbles inside a `div` around them; without, over the whole page. Its `ref` is the controller. */
export const Bubbles: ForwardRefExoticComponent<BubblesProps & RefAttributes<BubbleEffect | null>> =
  /* @__PURE__ */ forwardRef<BubbleEffect | null, BubblesProps>(function Bubbles(props, ref) {
    const wrapper = useRef<HTMLDivElement>(null)
    // Children that are switched off for now, as in `{open && <Menu />}`, still make it a wrapper.
    const wraps = 'children' in props
    const options: Record<string, unknown> = { element: wraps ? wrapper : undefined }
    const attributes: Record<string, unknown> = { ref: wrapper }
    const names = optionNames()
    for (const [name, value] of Object.entries(props)) {
      if (value !== undefined) (!wraps || names.includes(name) ? options : attributes)[name] = value
    }
    const [effect, binding] = useBinding(options)
    // Straight from the binding, so that the ref is set when the parent's own mount effect runs.
    useEffect(() => {
      const share = (value: BubbleEffect | null): void => {
        if (typeof ref === 'function') ref(value)
        else if (ref) ref.current = value
      }
      share(binding.effect)
      return () => share(null)
    }, [ref, binding, effect])
    return wraps ? createElement('div', attributes) : null
  })
