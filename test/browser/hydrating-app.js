// A React app that is rendered in Node, and hydrated in the page when a test says so.
import { createElement as h, Suspense, useEffect } from 'react'
import { hydrateRoot } from 'react-dom/client'

function Form({ onReady }) {
  useEffect(() => void onReady(), [onReady])
  return h('p', null, h('input'))
}

export const App = (props) => h('div', { id: 'w' }, h(Suspense, null, h('p', null, 'Name'), h(Form, props)))

/** Resolves once the form is live, whether React has taken the server's nodes or replaced them. */
export const hydrate = () =>
  new Promise((onReady) => hydrateRoot(document.querySelector('#app'), h(App, { onReady })))
