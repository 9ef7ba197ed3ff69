import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import manifest from '../../package.json'
import { projectRoot } from '../../scripts/static-server.mjs'
import { run, useWorkspace } from './install.js'

const workspace = useWorkspace()
const packedFiles = (folder) =>
  Object.values(JSON.parse(run(folder, 'npm', 'pack', '--dry-run', '--json', '--silent')))[0].files.map(
    ({ path }) => path,
  )

it('packs the build, and nothing of the playground', () => {
  const files = run(workspace.root, 'tar', '-tf', workspace.pack()).trim().split('\n')
  expect(files).toContain('package/dist/bubble-effect.min.js')
  expect(
    files.filter((file) => !file.startsWith('package/dist/') || /playground|demo/.test(file)).sort(),
  ).toEqual(['package/LICENSE', 'package/README.md', 'package/package.json'])
})

it('has script builds in ASCII, for pages that name no encoding', () => {
  const scripts = readdirSync(join(projectRoot, 'dist')).filter((file) => file.endsWith('.min.js'))
  expect(scripts).toContain('bubble-effect.full.min.js')
  for (const file of scripts)
    expect(readFileSync(join(projectRoot, 'dist', file), 'utf8').match(/[^\n -~]/g), file).toBe(null)
})

// The real tools and build take a minute, and the install from git runs them. Here a stand-in does.
it('installs the build tools when it is packed in a fresh clone', () => {
  const clone = join(workspace.root, 'clone')
  const write = (file, content) => writeFileSync(join(clone, file), content)
  cpSync(join(projectRoot, 'scripts/install-tools.mjs'), join(clone, 'scripts/install-tools.mjs'))
  cpSync(join(clone, 'scripts'), join(clone, 'tool'), { recursive: true })
  write('tool/package.json', '{ "name": "rollup", "version": "1.0.0" }')
  write('tool/index.js', "require('node:fs').writeFileSync('built.js', '')")
  const scripts = { ...manifest.scripts, build: 'node node_modules/rollup' }
  const devDependencies = { rollup: 'file:tool' }
  write(
    'package.json',
    JSON.stringify({ name: 'clone', version: '1.0.0', files: ['built.js'], scripts, devDependencies }),
  )
  run(clone, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--no-audit')
  expect(packedFiles(clone)).toEqual(['built.js', 'package.json'])
})
