import {
  computed,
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
  type DefineComponent,
  type MaybeRef,
  type MaybeRefOrGetter,
  type ObjectDirective,
  type ShallowRef,
  type WritableComputedRef,
} from 'vue'
import type { BubbleEffect } from '../../bubble-effect'
import { optionTable } from '../../options/table'
import type { BubbleOptions } from '../../options/types'
import { isEnabled, storeChoice, watchSwitch } from '../../page/watch/visitor'
import type { Binding } from '../binding'
import { serveAppButtons } from './app-buttons'
import { createComponentBinding } from './component-binding'
import { canBeDisabled, ownPropNames, type PresetSettings } from './setting-props'

export { vDust } from './v-dust'
export type { PresetSettings }

interface ComponentOptions extends BubbleOptions<string>, PresetSettings {}

/** The options and the presets' settings, each of which may be a ref. */
export type VueBubbleOptions = { [Name in keyof ComponentOptions]: MaybeRef<ComponentOptions[Name]> }

/** Runs an effect while the component is mounted. Gives a ref to its controller. */
export function useBubbleEffect(
  options: MaybeRefOrGetter<VueBubbleOptions> = {},
): Readonly<ShallowRef<BubbleEffect | null>> {
  const effect = shallowRef<BubbleEffect | null>(null)
  let isAway = false
  let restart = false

  // Inside KeepAlive the controller stays, with whatever its owner has made of it.
  const rest = (): void => {
    restart = binding.effect?.state !== 'stopped'
    binding.effect?.stop()
    binding.effect?.clear()
  }
  const binding = createComponentBinding((created) => {
    effect.value = created
    if (isAway) rest()
  })

  const apply = (): void => {
    // An empty ref as the element means "not yet", and never the page.
    const entries = Object.entries(toValue(options) ?? {}).map(([name, value]) => [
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
  onDeactivated(() => {
    isAway = true
    rest()
  })
  onActivated(() => {
    isAway = false
    if (restart) binding.effect?.start()
  })
  onBeforeUnmount(binding.release)
  return effect
}

interface BubblesProps extends ComponentOptions {
  /** The wrapper's tag. Default `'div'`. */
  as?: keyof HTMLElementTagNameMap
}

/** With a slot or `as`, bubbles inside a wrapper; without, over the whole page. A template ref has the controller as `effect`. */
export const Bubbles = /* @__PURE__ */ defineComponent(
  (props: BubblesProps, { slots, expose }) => {
    const wrapper = shallowRef<Element | null>(null)
    const effect = useBubbleEffect(() => ({
      ...Object.fromEntries(Object.entries(props).filter(([name]) => name !== 'as')),
      element: props.element === undefined ? (wrapper.value ?? undefined) : props.element,
    }))
    expose({ effect })
    return () => {
      const attributes = { ref: wrapper, ...(canBeDisabled(props.as) && { disabled: props.disabled }) }
      return (slots.default || props.as) && h(props.as || 'div', attributes, slots.default?.())
    }
  },
  { name: 'Bubbles', props: /* @__PURE__ */ declareProps() as (keyof BubblesProps)[] },
) as unknown as DefineComponent<BubblesProps, { effect: BubbleEffect | null }>

/** Vue is told only which props are switches, so that a bare `intro` means true. The effect checks the values. */
function declareProps(): unknown {
  const isSwitch = (name: string): boolean =>
    name === 'snap' || typeof optionTable[name]?.fallback === 'boolean'
  const types = [Boolean, String, Number, Object]
  return Object.fromEntries(
    [...ownPropNames(), 'as'].map((name) => [
      name,
      { type: isSwitch(name) ? types : null, default: undefined },
    ]),
  )
}

/** Runs `start` once the component is mounted, and its undo when it goes. */
function whileMounted(start: () => () => void): void {
  let undo: (() => void) | undefined
  onMounted(() => (undo = start()))
  onBeforeUnmount(() => undo?.())
}

/** The visitor's switch, as a ref. Setting it stores the choice. It is on until the component is mounted, as on the server. */
export function useBubblesEnabled(): WritableComputedRef<boolean> {
  const enabled = shallowRef(true)
  const read = (): void => void (enabled.value = isEnabled())
  whileMounted(() => {
    const undo = watchSwitch(window, read)
    read()
    return undo
  })
  return computed({ get: () => enabled.value, set: storeChoice })
}

/** Renders nothing. While it is mounted, `data-bubbles-burst` and `data-bubbles-toggle` work all over the page. */
export const BubbleButtons = /* @__PURE__ */ defineComponent(
  () => {
    whileMounted(serveAppButtons)
    return () => null
  },
  { name: 'BubbleButtons' },
) as unknown as DefineComponent

const bindings = /* @__PURE__ */ new WeakMap<Element, Binding>()

type DirectiveValue = ComponentOptions | boolean | null | undefined

function applyDirective(element: Element, { value = true }: { value?: DirectiveValue }): void {
  if (!bindings.has(element)) bindings.set(element, createComponentBinding())
  const binding = bindings.get(element)!
  if (!value) binding.release()
  else if (value === true) binding.apply({ element })
  // The binding logs a value that is no options.
  else binding.apply(typeof value === 'object' ? { ...value, element } : value)
}

/** `v-bubbles="options"` makes an element the wrapper of an effect. `false` and `null` mean off. */
export const vBubbles: ObjectDirective<Element, DirectiveValue> & { deep: true } = {
  deep: true,
  mounted: applyDirective,
  updated: applyDirective,
  unmounted: (element) => bindings.get(element)?.release(),
}
