// Apps whose hero hydrates some time after their root has mounted. Each is rendered in Node.
import { Activity, createElement as h, Suspense, use, useEffect } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { createSSRApp, defineAsyncComponent, hydrateOnInteraction, h as vueH } from 'vue'

const isServer = typeof window === 'undefined'
let release
const released = new Promise((resolve) => (release = resolve))
const noteReady = () => void (window.isReady = true)

function Field() {
  if (!isServer) use(released)
  useEffect(noteReady, [])
  return [h('input', { key: 1 }), h('button', { key: 2, 'data-bubbles-toggle': '' })]
}

const reactHero = (...children) => h('section', { id: 'hero' }, ...children)
export const REACT = {
  'an Activity round the wrapper': h('main', null, h(Activity, null, reactHero(h(Field)))),
  'an Activity in the wrapper': h('main', null, reactHero(h(Activity, null, h(Field)))),
  'Suspense round the wrapper': h('main', null, h(Suspense, null, reactHero(h(Field)))),
}

const Hero = { mounted: noteReady, render: () => vueH('section', { id: 'hero' }, [vueH('input')]) }
function vueApp(options) {
  const Late = defineAsyncComponent(options)
  return createSSRApp({ render: () => vueH('main', [vueH(Late)]) })
}
export const VUE = {
  'an async component': () => vueApp(async () => (isServer || (await released), Hero)),
  'lazy hydration': () => vueApp({ loader: async () => Hero, hydrate: hydrateOnInteraction('wake') }),
}

export function mount(name, root) {
  if (name in REACT) hydrateRoot(root, REACT[name])
  else VUE[name]().mount(root)
}

export function hydrateHero() {
  release()
  document.querySelector('#hero').dispatchEvent(new Event('wake'))
}
