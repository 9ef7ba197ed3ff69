// Apps that are built on the tarball, in a browser.
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { projectRoot, serve } from '../../scripts/static-server.mjs'
import { exampleUnder } from '../browser/examples.js'
import * as presets from '../../src/presets/index'
import { inChromium } from '../browser/harness.js'
import { readPicture } from '../browser/picture.js'
import { pinned, runTool, useWorkspace } from './install.js'

const VUE_TOOLS = [pinned('vite'), pinned('vue'), '@vitejs/plugin-vue@6.1.2']
const workspace = useWorkspace()
let vueTools

beforeAll(() => void (vueTools = workspace.install('vue tools', ...VUE_TOOLS)))

inChromium((tab) => {
  it('gives cursor-effects to a module script that imports it from an address', async () => {
    const body = `<script type="module">import { clockCursor } from '/dist/cursor-effects.js'; new clockCursor()</script>`
    const root = join(workspace.link('address', projectRoot), 'node_modules/bubble-effect')
    const server = await serve({ root, folders: ['dist'], routes: new Map([['/', { body }]]) })
    await tab.goto(server.origin)
    await tab.move(300, 300)
    // The date's letters are so thin that hardly a pixel of them is pure blue.
    const isBluish = (red, green, blue) => blue - Math.max(red, green) > 60
    await expect
      .poll(async () => readPicture(await tab.screenshot()).find(isBluish).count)
      .toBeGreaterThan(200)
    server.close()
  })

  it.each([
    ['React 19', 'react', (name) => workspace.link(name, projectRoot, 'react', 'react-dom')],
    [
      'React 18',
      'react',
      (name) => workspace.install(name, workspace.pack(), 'react@18.3.1', 'react-dom@18.3.1'),
    ],
    ['Vue', 'vue', (name) => workspace.link(name, vueTools, 'vue', '@vitejs/plugin-vue')],
    ['Vue, from a git URL,', 'vue', (name) => workspace.install(name, workspace.gitUrl(), ...VUE_TOOLS)],
  ])('%s draws in a Vite build', async (name, app, create) => {
    const folder = create(name)
    cpSync(new URL(`apps/${app}`, import.meta.url), folder, { recursive: true })
    const [language, file] = app === 'react' ? ['tsx', 'Example.tsx'] : ['vue', 'Example.vue']
    writeFileSync(join(folder, file), exampleUnder('docs/frameworks.md', 'Presets by name', language))
    runTool(folder, projectRoot, 'vite', 'build', '--base', './')
    const server = await serve({ root: folder, folders: ['dist'] })
    await tab.goto(`${server.origin}/dist/`)
    await tab.page.waitForFunction(() => document.body.textContent.includes('Hello'))
    let x = 100
    const inkAfterMove = async () => (
      await tab.move((x += 30), 400),
      readPicture(await tab.screenshot()).ink().count
    )
    await expect.poll(inkAfterMove).toBeGreaterThan(100)
    const scripts = () =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => name.endsWith('.js'))
    expect(await tab.run(scripts)).toHaveLength(1)

    // The manual's example names its preset, and the page then fetches that one.
    await tab.goto(`${server.origin}/dist/?example`)
    await tab.page.waitForSelector('section')
    await tab.page.$eval('section', ({ style }) => void (style.height = '580px'))
    x = 100
    const goldAfterMove = async () => (
      await tab.move((x += 30), 400),
      readPicture(await tab.screenshot()).ink([255, 215, 0]).count
    )
    await expect.poll(goldAfterMove).toBeGreaterThan(20)
    const fetched = (await tab.run(scripts)).map((url) => url.match(/preset-chunk-(\w+)/)?.[1])
    expect(fetched.filter((name) => name in presets)).toEqual(['snowfall'])
    server.close()
  })
})
