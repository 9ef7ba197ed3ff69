// An app's own tests, in the runners that apps use, with no set-up for this library.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { transformSync } from 'esbuild'
import { expect, it } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'
import { pinned, runTool, useWorkspace } from './install.js'

const workspace = useWorkspace()
const FRAMEWORKS = ['react', 'react-dom', 'vue']
const suite = readFileSync(new URL('apps/tested/suite.js', import.meta.url), 'utf8')

/** Both runners exit with an error if a test fails, and write their reports in one format. */
function expectAllPassed(folder) {
  const { numPassedTests, numTotalTests } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'))
  expect(numPassedTests).toBeGreaterThan(30)
  expect(numPassedTests).toBe(numTotalTests)
}

it.each(['29.7.0', '30.5.2'])('is invisible under Jest %s', (version) => {
  const jest = [`jest@${version}`, `jest-environment-jsdom@${version}`]
  const folder = workspace.install(`jest ${version}`, workspace.pack(), ...jest, ...FRAMEWORKS.map(pinned))
  // An app's Babel or TypeScript does this for Jest.
  writeFileSync(join(folder, 'package.json'), '{ "private": true }')
  writeFileSync(join(folder, 'app.test.js'), transformSync(suite, { format: 'cjs' }).code)
  runTool(folder, folder, 'jest', '--env=jsdom', '--no-cache', '--json', '--outputFile=report.json')
  expectAllPassed(folder)
})

it.each(['jsdom', 'happy-dom'])('is invisible under Vitest with %s', (environment) => {
  const folder = workspace.link(environment, projectRoot, 'vitest', environment, ...FRAMEWORKS)
  writeFileSync(join(folder, 'app.test.js'), suite)
  const report = ['--reporter=default', '--reporter=json', '--outputFile=report.json']
  runTool(folder, projectRoot, 'vitest', 'run', '--globals', '--environment', environment, ...report)
  expectAllPassed(folder)
})
