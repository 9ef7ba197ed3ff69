// What an app's bundler makes of the tarball.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build as esbuild } from 'esbuild'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { gzippedSize } from '../../scripts/weigh.mjs'
import { fairyDust, hearts, snow } from '../../src/presets/index'
import { useWorkspace } from './install.js'

const workspace = useWorkspace()
let app

beforeAll(() => void (app = workspace.link('app', projectRoot)))

/** The chunk whose entry matches, and all that load with it. */
function withImports(chunks, pattern) {
  const found = new Set([chunks.find(({ facadeModuleId }) => pattern.test(facadeModuleId))])
  for (const { imports } of found)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk)
  return [...found]
}

/** The code that a page loads at once, and the code that it may fetch later. */
async function bundle(source) {
  const input = join(app, 'entry.js')
  writeFileSync(input, source)
  const { output } = await build({
    root: app,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, rolldownOptions: { input, external: ['react', 'vue'] } },
  })
  const atOnce = withImports(output, /entry\.js$/)
  const isLazy = (chunk) => !atOnce.includes(chunk)
  const codeOf = (chunks) => chunks.map(({ code }) => code).join('\n')
  return { code: codeOf(atOnce), lazy: codeOf(output.filter(isLazy)) }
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
  [{ '': 'ParticlePool' }, [], []],
  [{ '/actions': 'sequence' }, [], []],
  [{ '/behaviors': 'swirl' }, [], []],
  [{ '/presets': 'snow' }, ['snow'], []],
  [{ '': 'BubbleEffect' }, ['core'], []],
  [{ '': 'arcade' }, ['core', 'arcade'], []],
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

/** For each bundler: the chunks of an app with `<Bubbles>`, each with the chunks that it imports at once. */
const SPLITTERS = {
  async Vite(input) {
    const { output } = await build({
      root: app,
      configFile: false,
      logLevel: 'silent',
      build: { write: false, rolldownOptions: { input, external: ['react'] } },
    })
    return output
  },
  async esbuild(input) {
    const options = { bundle: true, minify: true, splitting: true, format: 'esm', external: ['react'] }
    const { outputFiles, metafile } = await esbuild({
      ...options,
      entryPoints: [input],
      absWorkingDir: app,
      outdir: 'out',
      metafile: true,
      write: false,
    })
    return Object.entries(metafile.outputs).map(([fileName, { imports, entryPoint }]) => ({
      fileName,
      code: outputFiles.find(({ path }) => path.endsWith(fileName)).text,
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
      facadeModuleId: entryPoint,
    }))
  },
}

it.each(Object.keys(SPLITTERS))('with %s, a name fetches that preset alone', async (bundler) => {
  const input = join(app, 'entry.js')
  writeFileSync(input, `import { Bubbles } from 'bubble-effect/react'; console.log(Bubbles)`)
  const chunks = await SPLITTERS[bundler](input)
  const atOnce = withImports(chunks, /entry\.js$/)
  const fetched = withImports(chunks, /preset-chunk-snow\.js$/).filter((chunk) => !atOnce.includes(chunk))
  const weigh = (some) => some.reduce((bytes, { code }) => bytes + gzippedSize(code), 0)
  // Each preset's colours are its own, and outlast minifying.
  const has = ({ colors }) => fetched.some(({ code }) => colors.every((color) => code.includes(color)))
  expect([snow(), fairyDust(), hearts()].map(has)).toEqual([true, false, false])
  expect(atOnce.length).toBeLessThanOrEqual(3)
  expect(weigh(fetched)).toBeLessThan(7000)
})
