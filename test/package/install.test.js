import { cpSync, readFileSync, writeFileSync } from 'node:fs'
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

it.each(['react@17.0.2', 'react@19.0.0-rc.1', 'vue@2.7.16'])(
  'installs in an app that has %s',
  (framework) => {
    const folder = workspace.install(framework, '--package-lock-only', '--save-exact', framework)
    run(
      folder,
      'npm',
      'install',
      '--package-lock-only',
      '--strict-peer-deps',
      '--prefer-offline',
      '--no-audit',
      workspace.pack(),
    )
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'))
    const versions = ['bubble-effect', 'react', 'vue']
      .filter((name) => packages[`node_modules/${name}`])
      .map((name) => `${name}@${packages[`node_modules/${name}`].version}`)
    expect(versions).toEqual([`bubble-effect@${manifest.version}`, framework])
  },
)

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
