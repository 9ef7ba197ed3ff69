import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import manifest from '../../package.json'
import { projectRoot, serve } from '../../scripts/static-server.mjs'
import { exampleUnder } from '../browser/examples.js'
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
      'dist/cursor-effects.min.js',
    ),
  ).toContain('No problems found')
})

/** The names that each entry exports. */
const EXPORTS = {
  '.': 'BubbleEffect Particle ParticlePool arcade burst',
  './actions': `Scheduler backIn backInOut backOut bounceIn bounceInOut bounceOut call cubicIn cubicInOut
    cubicOut delay ease elasticIn elasticInOut elasticOut fadeIn fadeOut fadeTo follow linear
    moveBy moveTo quadIn quadInOut quadOut repeat repeatForever reverse rotateBy rotateTo scaleBy
    scaleTo sequence sineIn sineInOut sineOut spawn speed tween`,
  './behaviors': 'connect pop repel shower swirl',
  './presets': `ants bubbles characters clock comet confetti constellation dot emoji fairyDust fireflies fireworks
    fizz flag ghost hearts petals rainbow ring ripple snow snowfall soap sparks springy stardust trail words`,
  './react': 'Bubbles useBubbleEffect',
  './vue': 'Bubbles useBubbleEffect vBubbles',
  './element': '',
  './cursor-effects': `antsCursor bubbleCursor characterCursor clockCursor emojiCursor fairyDustCursor
    followingDotCursor ghostCursor rainbowCursor snowflakeCursor springyEmojiCursor textFlag trailingCursor`,
}

it.each(['await import', 'require'])('gives exactly the documented exports through %s', (load) => {
  const entries = Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].import)
  const loads = entries.map((entry) => `Object.keys(${load}('bubble-effect${entry.slice(1)}')).sort()`)
  const script = `(async () => console.log(JSON.stringify([${loads}])))()`
  const found = JSON.parse(run(consumer, 'node', '--input-type=commonjs', '-e', script))
  expect(found).toEqual(entries.map((entry) => (EXPORTS[entry].match(/\w+/g) ?? []).sort()))
})

it.each(['react.js', 'react.cjs'])("keeps 'use client' in %s", (file) => {
  expect(readFileSync(join(consumer, 'node_modules/bubble-effect/dist', file), 'utf8')).toMatch(
    /^'use client'/,
  )
})

/** The code that a page loads at once, and the code that it may fetch later. */
async function bundle(source) {
  const input = join(consumer, 'entry.js')
  writeFileSync(input, source)
  const { output } = await build({
    root: consumer,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input, external: ['react', 'vue'] } },
  })
  const isLazy = (chunk) => chunk.isDynamicEntry
  const codeOf = (chunks) => chunks.map(({ code }) => code).join('\n')
  return { code: codeOf(output.filter((chunk) => !isLazy(chunk))), lazy: codeOf(output.filter(isLazy)) }
}

it('has one copy of the core for all entries', async () => {
  const { code } = await bundle(
    `import * as a from 'bubble-effect'; import * as b from 'bubble-effect/react'; import * as c from 'bubble-effect/vue'; import 'bubble-effect/element'; console.log(a, b, c)`,
  )
  expect(code.match(/extends EventTarget/g)).toHaveLength(1)
  expect(code).toContain('customElements.define')
})

/** Marks of code that only some apps need. */
const PARTS = {
  core: /extends EventTarget/,
  arcade: /function arcade\b/,
  binding: /function createBinding\b/,
  attributes: /function readAttributes\b/,
  snow: /function drawSnowflake\b/,
  soap: /function drawSoapBubble\b/,
  follower: /function follower\b/,
}
const partsIn = (code) => Object.keys(PARTS).filter((part) => PARTS[part].test(code))
const PRESETS = ['snow', 'soap', 'follower']

it.each([
  [{ '': 'BubbleEffect' }, ['core'], []],
  [{ '': 'arcade' }, ['core', 'arcade'], []],
  [{ '/presets': 'snow' }, ['snow'], []],
  [{ '/element': '' }, ['core', 'binding', 'attributes', ...PRESETS], []],
  [{ '/cursor-effects': 'bubbleCursor' }, ['core'], []],
  [{ '/cursor-effects': 'rainbowCursor' }, ['core', 'follower'], []],
  [{ '/react': 'Bubbles' }, ['core', 'binding'], PRESETS],
  [{ '/react': 'Bubbles', '/presets': 'snow' }, ['core', 'binding', 'snow'], PRESETS],
  [{ '/vue': 'Bubbles', '/presets': 'soap' }, ['core', 'binding', 'soap'], PRESETS],
])('an app that imports %j ships only %j', async (imports, shipped, fetchable) => {
  const lines = Object.entries(imports).map(
    ([entry, name]) => `import { ${name} } from 'bubble-effect${entry}'; console.log(${name})`,
  )
  const { code, lazy } = await bundle(lines.join('\n'))
  expect([partsIn(code), partsIn(lazy)]).toEqual([shipped, fetchable])
})

/** Checks the declarations and these files of `types/` with the TypeScript and frameworks in `packages`. */
function typeCheck(name, command, files, ...packages) {
  const folder = workspace.install(name.replace(/\W/g, ''), tarball, ...packages)
  cpSync(new URL('types', import.meta.url), folder, { recursive: true })
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
  }
  writeFileSync(join(folder, 'element.ts'), "import 'bubble-effect/element'")
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
  return run(folder, 'npx', command)
}

const OLDEST_TYPESCRIPT = 'typescript@5.4.2'

it.each([
  ['current React', 'tsc', 'react.tsx', ['typescript', '@types/react'].map(pinned)],
  ['oldest React', 'tsc', 'react.tsx', [OLDEST_TYPESCRIPT, '@types/react@18.3.0']],
  ['current Vue', 'vue-tsc', 'Page.vue', [pinned('typescript'), pinned('vue'), 'vue-tsc@3.4.4']],
  ['oldest Vue', 'vue-tsc', 'Page.vue', [OLDEST_TYPESCRIPT, 'vue@3.3.0', 'vue-tsc@2.0.29']],
  ['React without types', 'tsc', 'element.ts', [OLDEST_TYPESCRIPT, pinned('react')]],
])('has types that accept and refuse as the code does, beside %s', (name, command, file, packages) => {
  expect(typeCheck(name, command, ['options.ts', file], ...packages)).toBe('')
})

it.each([pinned('typescript'), OLDEST_TYPESCRIPT])(
  'compiles a program for cursor-effects with %s',
  (typescript) => {
    const name = `cursors${typescript}`
    const program = readFileSync(new URL('types/cursor-effects.ts', import.meta.url), 'utf8')
    const folder = join(workspace.root, name.replace(/\W/g, ''))
    mkdirSync(folder)
    writeFileSync(
      join(folder, 'moved.ts'),
      program.replace("'cursor-effects'", "'bubble-effect/cursor-effects'"),
    )
    const files = ['cursor-effects.ts', 'moved.ts', 'cursor-effects-readme.ts']
    expect(typeCheck(name, 'tsc', files, typescript, pinned('cursor-effects'))).toBe('')
  },
)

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
  it('gives cursor-effects to a module script that imports it from an address', async () => {
    const body = `<script type="module">import { clockCursor } from '/dist/cursor-effects.js'; new clockCursor()</script>`
    const root = join(consumer, 'node_modules/bubble-effect')
    const server = await serve({ root, folders: ['dist'], routes: new Map([['/', { body }]]) })
    await tab.goto(server.origin)
    await tab.move(300, 300)
    await expect
      .poll(async () => readPicture(await tab.screenshot()).ink([0, 0, 255]).count)
      .toBeGreaterThan(20)
    server.close()
  })

  it.each([
    ['React 19', 'react', () => [tarball, pinned('react'), pinned('react-dom')]],
    ['React 18', 'react', () => [tarball, 'react@18.3.1', 'react-dom@18.3.1']],
    ['Vue', 'vue', () => [tarball, pinned('vue'), '@vitejs/plugin-vue@6.1.2']],
    ['Vue, from a git URL,', 'vue', () => [workspace.gitUrl(), pinned('vue'), '@vitejs/plugin-vue@6.1.2']],
  ])('%s draws in a Vite build', async (name, app, packages) => {
    const folder = workspace.install(name.replace(/\W/g, ''), pinned('vite'), ...packages())
    cpSync(new URL(`apps/${app}`, import.meta.url), folder, { recursive: true })
    const [language, file] = app === 'react' ? ['tsx', 'Example.tsx'] : ['vue', 'Example.vue']
    writeFileSync(join(folder, file), exampleUnder('docs/frameworks.md', 'Presets by name', language))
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
    const scripts = () =>
      performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length
    expect(await tab.run(scripts)).toBe(1)

    // The manual's example names its preset, and the page then fetches one more script.
    await tab.goto(`${server.origin}/dist/?example`)
    await tab.page.waitForSelector('section')
    await tab.page.$eval('section', ({ style }) => void (style.height = '580px'))
    x = 100
    const goldAfterMove = async () => (
      await tab.move((x += 30), 400),
      readPicture(await tab.screenshot()).ink([255, 215, 0]).count
    )
    await expect.poll(goldAfterMove).toBeGreaterThan(20)
    expect(await tab.run(scripts)).toBe(2)
    server.close()
  })
})
