// The drop-in as built, reached by the package's own name.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'

const ENTRY = "'bubble-effect/canvas-confetti'"

it.each([
  ['module', `import confetti from ${ENTRY}; const { create } = confetti`],
  ['module', `import confetti, { create } from ${ENTRY}`],
  ['module', `import * as all from ${ENTRY}; const { default: confetti, create } = all`],
  ['commonjs', `const confetti = require(${ENTRY}), { create } = confetti`],
  ['commonjs', `const { default: confetti, create } = require(${ENTRY})`],
])('does nothing on a server, as a %s: %s', (type, load) => {
  const code = `${load}
    const shapes = [confetti.shapeFromText('a'), confetti.shapeFromPath('M0 0h9v9z')]
    Promise.all([confetti({ shapes }), create()(), confetti.reset()]).then(() => console.log('done'))`
  const output = execFileSync(process.execPath, [`--input-type=${type}`, '-e', code], { cwd: projectRoot })
  expect(`${output}`).toBe('done\n')
})

const PROGRAM = `
  import confetti, { create, shapeFromText, type CreateTypes, type Options } from ${ENTRY}
  import * as all from ${ENTRY}
  import type theirs from 'canvas-confetti'

  const options: confetti.Options = { origin: { y: 0.6 }, shapes: ['star', shapeFromText({ text: 'a', scalar: 2 })] }
  const there: theirs.Options = options
  const back: all.Options & Options = there
  const done: Promise<undefined> | null = confetti(back)
  const fire: theirs.CreateTypes = create(undefined, { resize: true, useWorker: true })
  const kept: CreateTypes[] = [fire, all.create(), confetti.create(document.createElement('canvas'))]
  const shape: theirs.Shape = confetti.shapeFromPath({ path: 'M0 0', matrix: new DOMMatrix() })
  confetti.Promise = null
  // @ts-expect-error
  const wrong: confetti.Options = { particleCount: 'many' }`

it('compiles a program that is typed against @types/canvas-confetti', () => {
  const files = ['mts', 'cts'].map((extension) => join(projectRoot, `program.${extension}`))
  const options = { strict: true, module: ts.ModuleKind.Node16, types: [], skipDefaultLibCheck: true }
  const host = ts.createCompilerHost(options)
  const { readFile } = host
  host.readFile = (file) => (files.includes(join(file)) ? PROGRAM : readFile(file))
  const problems = ts.getPreEmitDiagnostics(ts.createProgram(files, options, host))
  expect(ts.formatDiagnostics(problems, host)).toBe('')
})
