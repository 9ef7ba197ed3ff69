// Apps with a hero and a field. Each is rendered in Node, and hydrated in the page when a test says so.
import { createElement as h, useEffect } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { createSSRApp, h as vueH } from 'vue'

export function ReactApp({ onReady }) {
  useEffect(() => void onReady(), [onReady])
  return h(
    'main',
    null,
    h('section', { id: 'hero' }, h('h1', null, 'Hello'), h('input')),
    h('footer', null, 'End'),
  )
}

export const vueApp = () =>
  createSSRApp({
    render: () =>
      vueH('main', [
        vueH('section', { id: 'hero' }, [vueH('h1', 'Hello'), vueH('input')]),
        vueH('footer', 'End'),
      ]),
  })

export const hydrate = {
  React: (root) => new Promise((onReady) => hydrateRoot(root, h(ReactApp, { onReady }))),
  Vue: (root) => void vueApp().mount(root),
}
