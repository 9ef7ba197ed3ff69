// The same list in React and in Vue, and under the libraries that patch a page from a server's markup.
import { Idiomorph } from 'idiomorph'
import { createElement, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { createApp, h, ref, withDirectives } from 'vue'
import { useDust } from '../../src/adapters/components/react'
import { vDust } from '../../src/adapters/components/vue'
import { autoDust } from '../../src/dust/index'

const markup = (rows) => rows.map((row) => `<li id="${row}">${row}</li>`).join('')

function patched(patch) {
  return (root, first) => {
    root.innerHTML = `<ul>${markup(first)}</ul>`
    autoDust(root.firstChild)
    window.setRows = (rows) => void patch(root.firstChild, markup(rows))
  }
}

/** Each shows a list in `root`, and defines `window.setRows`. */
export const APPS = {
  React(root, first) {
    function List() {
      const [rows, setRows] = useState(first)
      window.setRows = setRows
      const items = rows.map((row) => createElement('li', { key: row, id: row }, row))
      return createElement('ul', { ref: useDust({ direction: 'right' }) }, items)
    }
    createRoot(root).render(createElement(StrictMode, null, createElement(List)))
  },
  Vue(root, first) {
    const rows = ref(first)
    window.setRows = (next) => void (rows.value = next)
    const items = () => rows.value.map((row) => h('li', { key: row, id: row }, row))
    createApp(() => withDirectives(h('ul', items()), [[vDust]])).mount(root)
  },
  idiomorph: patched((list, html) => Idiomorph.morph(list, html, { morphStyle: 'innerHTML' })),
  'a swap of all its markup': patched((list, html) => (list.innerHTML = html)),
}
