// The declarations, under the newest and the oldest tools that they promise to serve.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { pinned, runTool, useWorkspace } from './install.js'

const workspace = useWorkspace()
/** Folders with tools installed. */
const sources = { project: projectRoot }

/** Libraries that an entry of the same name stands in for, with the package that has their types. */
const PEERS = { 'cursor-effects': 'cursor-effects' }

beforeAll(() => {
  sources.current = workspace.install('current', pinned('typescript'), pinned('vue'), 'vue-tsc@3.4.4')
  sources.oldest = workspace.install(
    'oldest',
    ...['typescript@5.4.2', '@types/react@18.3.0', 'vue@3.3.0', 'vue-tsc@2.0.29'],
    ...['react', ...Object.values(PEERS)].map(pinned),
  )
})

/** A program that is typed against a peer must compile as it is, and with its import changed. */
const DROP_INS = [
  ...Object.keys(PEERS).flatMap((peer) => [`${peer}.ts`, `${peer}-moved.ts`]),
  'cursor-effects-readme.ts',
]
const REACT = ['tsc', ['@types/react', ...Object.values(PEERS)], ['react.tsx', 'light.ts', ...DROP_INS]]
const VUE = ['vue-tsc', ['vue'], ['Page.vue']]

it.each([
  ['current React', 'project', ...REACT],
  ['oldest React', 'oldest', ...REACT],
  ['current Vue', 'current', ...VUE],
  ['oldest Vue', 'oldest', ...VUE],
  ['React without types', 'oldest', 'tsc', ['react'], ['element.ts']],
])('has types that accept and refuse as the code does, beside %s', (name, source, tool, packages, files) => {
  const folder = workspace.link(name, sources[source], ...packages)
  const write = (file, text) => writeFileSync(join(folder, file), text)
  cpSync(new URL('types', import.meta.url), folder, { recursive: true })
  write('element.ts', "import 'bubble-effect/element'")
  for (const peer of Object.keys(PEERS)) {
    const program = readFileSync(join(folder, `${peer}.ts`), 'utf8')
    expect(program).toContain(`'${peer}'`)
    write(`${peer}-moved.ts`, program.replaceAll(`'${peer}'`, `'bubble-effect/${peer}'`))
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    jsx: 'react-jsx',
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
  }
  write(
    'tsconfig.json',
    JSON.stringify({ compilerOptions, files: ['options.ts', 'own-preset.ts', ...files] }),
  )
  expect(runTool(folder, sources[source], tool)).toBe('')
})

it('type-checks every example in the docs', () => {
  const folder = workspace.link('docs', projectRoot, 'react', 'vue', '@types/react')
  const manual = readdirSync(join(projectRoot, 'docs')).filter((name) => name.endsWith('.md'))
  const files = ['README.md', ...manual.map((name) => `docs/${name}`)].flatMap((page) =>
    [...readFileSync(join(projectRoot, page), 'utf8').matchAll(/```(tsx?|vue)\n(.*?)```/gs)].map(
      ([, language, code], index) => {
        const file = `${page.replace(/\W/g, '-')}-${index}.tsx`
        writeFileSync(
          join(folder, file),
          `${language === 'vue' ? code.match(/<script.*?>(.*)<\/script>/s)[1] : code}\nexport {}`,
        )
        return file
      },
    ),
  )
  expect(files.length).toBeGreaterThan(10)
  const flags =
    '--noEmit --strict --skipDefaultLibCheck --jsx react-jsx --module nodenext --target es2022'.split(' ')
  expect(runTool(folder, projectRoot, 'tsc', ...flags, ...files)).toBe('')
})
