import {
  defineComponent,
  h,
  isRef,
  onActivated,
  onBeforeUnmount,
  onDeactivated,
  onMounted,
  shallowRef,
  toValue,
  unref,
  watchEffect,
  type DefineSetupFnComponent,
  type MaybeRef,
  type MaybeRefOrGetter,
  type ObjectDirective,
  type ShallowRef,
} from 'vue'
import { BubbleEffect } from '../bubble-effect'
import { optionNames, optionTable } from '../options/table'
import type { BubbleOptions } from '../options/types'
import { createBinding, type Binding } from './binding'

/** The options, each of which may be a ref. */
export type VueBubbleOptions = { [Name in keyof BubbleOptions]: MaybeRef<BubbleOptions[Name]> }

/** Runs an effect while the component is mounted. Gives a ref to its controller. */
export function useBubbleEffect(
  options: MaybeRefOrGetter<VueBubbleOptions> = {},
): Readonly<ShallowRef<BubbleEffect | null>> {
  const binding = createBinding(BubbleEffect)
  const effect = shallowRef<BubbleEffect | null>(null)
  let restart = false

  const apply = (): void => {
    // An empty ref as the element means "not yet", and never the page.
    const entries = Object.entries(toValue(options)).map(([name, value]) => [
      name,
      name === 'element' && isRef(value) ? (value.value ?? null) : unref(value),
    ])
    binding.apply(Object.fromEntries(entries))
    effect.value = binding.effect
  }

  onMounted(() => {
    watchEffect(apply, { flush: 'post' })
    apply()
  })
  // Inside KeepAlive the controller stays, with whatever its owner has made of it.
  onDeactivated(() => {
    restart = binding.effect?.state !== 'stopped'
    binding.effect?.stop()
    binding.effect?.clear()
  })
  onActivated(() => restart && binding.effect?.start())
  onBeforeUnmount(binding.release)
  return effect
}

/** With a slot, bubbles inside a `div` around it; without, over the whole page. A template ref has the controller as `effect`. */
export const Bubbles: DefineSetupFnComponent<BubbleOptions> = /* @__PURE__ */ defineComponent(
  (props: BubbleOptions, { slots, expose }) => {
    const wrapper = shallowRef<Element | null>(null)
    const effect = useBubbleEffect(() => ({
      ...props,
      element: props.element === undefined ? (wrapper.value ?? undefined) : props.element,
    }))
    expose({ effect })
    return () => slots.default && h('div', { ref: wrapper }, slots.default())
  },
  { name: 'Bubbles', props: /* @__PURE__ */ declareProps() as (keyof BubbleOptions)[] },
)

/** Vue is told only which props are switches, so that a bare `intro` means true. The effect checks the values. */
function declareProps(): unknown {
  const isSwitch = (name: string): boolean => typeof optionTable[name]?.fallback === 'boolean'
  const types = [Boolean, String, Number, Object]
  return Object.fromEntries(
    optionNames().map((name) => [name, { type: isSwitch(name) ? types : null, default: undefined }]),
  )
}

const bindings = /* @__PURE__ */ new WeakMap<Element, Binding>()

function applyDirective(element: Element, { value }: { value?: BubbleOptions }): void {
  if (!bindings.has(element)) bindings.set(element, createBinding(BubbleEffect))
  bindings.get(element)!.apply({ ...value, element })
}

/** `v-bubbles="options"` makes an element the wrapper of an effect. */
export const vBubbles: ObjectDirective<Element, BubbleOptions | undefined> & { deep: true } = {
  deep: true,
  mounted: applyDirective,
  updated: applyDirective,
  unmounted: (element) => bindings.get(element)?.release(),
}
