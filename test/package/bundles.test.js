// What an app's bundler makes of the tarball.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { transformSync } from 'esbuild'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import { gzippedSize } from '../../scripts/rails.mjs'
import { projectRoot } from '../../scripts/static-server.mjs'
import { useWorkspace } from './install.js'

const workspace = useWorkspace()
let app

beforeAll(() => void (app = workspace.link('app', projectRoot)))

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

// The limits are bytes, minified and gzipped. The core has the limit of its script, and the rest come on top of that.
const CORE = 46_000
const ADAPTER = 2000
/** With the parts that it brings. */
const PRESET = 6500

it.each([
  [{ '': 'ParticlePool' }, [], 1500, []],
  [{ '/actions': 'sequence' }, [], 1500, []],
  [{ '/behaviors': 'swirl' }, [], PRESET, []],
  [{ '/presets': 'snow' }, ['snow'], PRESET, []],
  [{ '': 'BubbleEffect' }, ['core'], CORE, []],
  [{ '': 'arcade' }, ['core', 'arcade'], CORE + 3000, []],
  [{ '/element': '' }, ['core', 'binding', 'attributes', ...PRESETS], 76_000, []],
  [{ '/cursor-effects': 'bubbleCursor' }, ['core'], CORE, []],
  [{ '/cursor-effects': 'rainbowCursor' }, ['core', 'follower'], CORE, []],
  [{ '/react': 'Bubbles' }, ['core', 'binding'], CORE + ADAPTER, PRESETS],
  [{ '/react': 'Bubbles', '/presets': 'snow' }, ['core', 'binding', 'snow'], CORE + ADAPTER + 2000, PRESETS],
  [{ '/vue': 'Bubbles', '/presets': 'soap' }, ['core', 'binding', 'soap'], CORE + ADAPTER + 2000, PRESETS],
])('an app that imports %j ships only %j, in under %i bytes', async (imports, shipped, bytes, fetchable) => {
  const lines = Object.entries(imports).map(
    ([entry, name]) => `import { ${name} } from 'bubble-effect${entry}'; console.log(${name})`,
  )
  const { code, lazy } = await bundle(lines.join('\n'))
  expect([partsIn(code), partsIn(lazy)]).toEqual([shipped, fetchable])
  expect(gzippedSize(transformSync(code, { minify: true, format: 'esm' }).code)).toBeLessThan(bytes)
})
