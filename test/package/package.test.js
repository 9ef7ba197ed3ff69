import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import manifest from '../../package.json'
import { projectRoot, serve } from '../../scripts/static-server.mjs'
import { inChromium } from '../browser/harness.js'
import { readPicture } from '../browser/picture.js'
import { run, useWorkspace } from './install.js'

const workspace = useWorkspace()
const pinned = (name) => `${name}@${manifest.devDependencies[name]}`
let tarball
let consumer

beforeAll(() => {
  tarball = workspace.pack()
  consumer = workspace.install('consumer', tarball, ...['react', 'vue', '@types/react'].map(pinned))
})

it('is clean under publint and attw', () => {
  expect(run(projectRoot, 'npx', 'publint', '--strict', tarball)).toContain('All good')
  expect(
    run(
      projectRoot,
      'npx',
      'attw',
      tarball,
      '--exclude-entrypoints',
      'dist/bubble-effect.min.js',
      'dist/bubble-effect.full.min.js',
    ),
  ).toContain('No problems found')
})

it.each(['await import', 'require'])('gives exactly the documented exports through %s', (load) => {
  const script = `(async () => console.log(JSON.stringify([${['', '/react', '/vue', '/element'].map((entry) => `Object.keys(${load}('bubble-effect${entry}')).sort()`)}])))()`
  expect(JSON.parse(run(consumer, 'node', '--input-type=commonjs', '-e', script))).toEqual([
    ['BubbleEffect', 'Particle', 'ParticlePool', 'arcade'],
    ['Bubbles', 'useBubbleEffect'],
    ['Bubbles', 'useBubbleEffect', 'vBubbles'],
    [],
  ])
})

it.each(['react.js', 'react.cjs'])("keeps 'use client' in %s", (file) => {
  expect(readFileSync(join(consumer, 'node_modules/bubble-effect/dist', file), 'utf8')).toMatch(
    /^'use client'/,
  )
})

async function bundle(source) {
  const input = join(consumer, 'entry.js')
  writeFileSync(input, source)
  const { output } = await build({
    root: consumer,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input, external: ['react', 'vue'] } },
  })
  return output[0].code
}

it('has one copy of the core for all entries', async () => {
  const code = await bundle(
    `import * as a from 'bubble-effect'; import * as b from 'bubble-effect/react'; import * as c from 'bubble-effect/vue'; import 'bubble-effect/element'; console.log(a, b, c)`,
  )
  expect(code.match(/extends EventTarget/g)).toHaveLength(1)
  expect(code).toContain('customElements.define')
})

it('leaves out what is not imported', async () => {
  const core = await bundle(`import { BubbleEffect } from 'bubble-effect'; new BubbleEffect()`)
  expect(core).toContain('extends EventTarget')
  expect(core).not.toMatch(/function (snow|soap|arcade|createBinding|readAttributes|moveBy)\b/)
  const snow = await bundle(`import { snow } from 'bubble-effect/presets'; console.log(snow)`)
  expect(snow).toContain('function drawSnowflake')
  expect(snow).not.toMatch(/function (soap|drawSoapBubble|clock|follower)\b|extends EventTarget/)
})

it('type-checks every example in the docs', () => {
  const pages = run(
    projectRoot,
    'git',
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    'README.md',
    'docs/*.md',
  )
    .trim()
    .split('\n')
  const files = pages.flatMap((page) =>
    [...readFileSync(join(projectRoot, page), 'utf8').matchAll(/```(tsx?|vue)\n(.*?)```/gs)].map(
      ([, language, code], index) => {
        const file = `${page.replace(/\W/g, '-')}-${index}.tsx`
        writeFileSync(
          join(consumer, file),
          `${language === 'vue' ? code.match(/<script.*?>(.*)<\/script>/s)[1] : code}\nexport {}`,
        )
        return file
      },
    ),
  )
  expect(files.length).toBeGreaterThan(10)
  const flags = '--noEmit --strict --jsx react-jsx --module nodenext --target es2022'.split(' ')
  expect(run(consumer, join(projectRoot, 'node_modules/.bin/tsc'), ...flags, ...files)).toBe('')
})

inChromium((tab) => {
  it.each([
    ['React 19', 'react', () => [tarball, pinned('react'), pinned('react-dom')]],
    ['React 18', 'react', () => [tarball, 'react@18.3.1', 'react-dom@18.3.1']],
    ['Vue, from a git URL,', 'vue', () => [workspace.gitUrl(), pinned('vue'), '@vitejs/plugin-vue@6.1.2']],
  ])('%s draws in a Vite build', async (name, app, packages) => {
    const folder = workspace.install(name.replace(/\W/g, ''), pinned('vite'), ...packages())
    cpSync(new URL(`apps/${app}`, import.meta.url), folder, { recursive: true })
    run(folder, 'npx', 'vite', 'build', '--base', './')
    const server = await serve({ root: folder, folders: ['dist'] })
    await tab.goto(`${server.origin}/dist/`)
    await tab.page.waitForFunction(() => document.body.textContent.includes('Hello'))
    let x = 100
    const inkAfterMove = async () => (
      await tab.move((x += 30), 400),
      readPicture(await tab.screenshot()).ink().count
    )
    await expect.poll(inkAfterMove).toBeGreaterThan(100)
    server.close()
  })
})
