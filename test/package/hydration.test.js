// React 18 hydrates a whole document less kindly than 19 does.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { expect, it } from 'vitest'
import { inChromium } from '../browser/harness.js'
import { run, useWorkspace } from './install.js'

const APP = `import { createElement as h, useEffect } from 'react'
export function Page({ tag, onReady }) {
  useEffect(() => void onReady(), [])
  const script = (src, data) => h('script', { src, ...data })
  return h('html', null,
    h('head', null, script('/instrument.js'), script('/client.js')),
    h('body', null,
      h('main', { id: 'hero', style: { height: 300 } }, h('input')),
      script('/dist/' + tag.file, tag.data)))
}`
const CLIENT = `import { createElement as h } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { Page } from './app.js'
window.hydrate = (tag) => new Promise((onReady) => hydrateRoot(document, h(Page, { tag, onReady })))`
const SERVER = `import { createElement as h } from 'react'
import { renderToString } from 'react-dom/server'
import { Page } from './app.js'
console.log('<!doctype html>' + renderToString(h(Page, { tag: JSON.parse(process.argv[2]) })))`

const workspace = useWorkspace()

inChromium((tab) => {
  let folder
  function install() {
    folder = workspace.install('React 18 document', 'react@18.3.1', 'react-dom@18.3.1')
    for (const [name, text] of Object.entries({ app: APP, client: CLIENT, server: SERVER }))
      writeFileSync(join(folder, `${name}.js`), text)
    const { outputFiles } = buildSync({
      entryPoints: [join(folder, 'client.js')],
      bundle: true,
      minify: true,
      write: false,
    })
    tab.routes.set('/client.js', { body: outputFiles[0].text })
  }

  it.each([
    ['the whole page', 'bubble-effect.full.min.js', { 'data-preset': 'snowfall' }],
    ['a z-index', 'bubble-effect.full.min.js', { 'data-preset': 'snowfall', 'data-z-index': '5' }],
    ['behind', 'bubble-effect.full.min.js', { 'data-preset': 'snowfall', 'data-behind': 'true' }],
    ['a wrapper', 'bubble-effect.full.min.js', { 'data-preset': 'snowfall', 'data-element': '#hero' }],
    ['one preset', 'mini/snowfall.js', {}],
  ])('React 18 hydrates a document with a tag for %s, and keeps typed text', async (_, file, data) => {
    if (!folder) install()
    const tag = { file, data }
    tab.routes.set('/document', { body: run(folder, 'node', 'server.js', JSON.stringify(tag)).trim() })
    await tab.goto(`${tab.origin}/document`)
    await expect.poll(() => tab.run(() => !!window.overlayCanvas())).toBe(true)
    await tab.run(() => document.querySelector('input').focus())
    await tab.press('a')
    await tab.run((tag) => window.hydrate(tag), tag)
    await tab.frames()
    const page = await tab.run(() => [document.querySelector('input').value, !!window.overlayCanvas()])
    expect([page, await tab.logs()]).toEqual([['a', true], []])
  })
})
