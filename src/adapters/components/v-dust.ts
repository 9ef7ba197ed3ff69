import type { ObjectDirective } from 'vue'
import { autoDust, type AutoDustOptions } from '../../dust/auto-dust'

type DustValue = AutoDustOptions | boolean | undefined

/** For each list, its options as JSON and the function that ends its dust. */
const lists = /* @__PURE__ */ new WeakMap<Element, { key: string | undefined; stop(): void }>()

function apply(element: Element, value: DustValue): void {
  const key = JSON.stringify(value)
  const current = lists.get(element)
  if (current && current.key === key) return
  current?.stop()
  lists.set(element, {
    key,
    stop: value === false ? () => {} : autoDust(element, value === true ? {} : value),
  })
}

/** Gives a list's changes their dust: `<ul v-dust>`. Its value is the options, or `false` for off. */
export const vDust: ObjectDirective<Element, DustValue> = {
  mounted: (element, { value }) => apply(element, value),
  updated: (element, { value }) => apply(element, value),
  beforeUnmount: (element) => apply(element, false),
  getSSRProps: () => ({}),
}
