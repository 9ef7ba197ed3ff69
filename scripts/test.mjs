// The one test command. Arguments go to vitest: `npm test -- --project unit`.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { BROWSERS, findBrowser } from '../test/browser/drivers/find.js'
import { projectRoot } from './static-server.mjs'

function run(command, ...args) {
  const { status } = spawnSync(command, args, {
    cwd: projectRoot,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  })
  if (status !== 0) process.exit(status ?? 1)
}

const missing = Object.entries(BROWSERS).filter(([name]) => !findBrowser(name))
const advice = missing.map(
  ([name, { setting, debian }]) =>
    `The ${name} tests cannot run: install it (on Debian: apt-get install ${debian}), or name its program in ${setting}.`,
)
if (missing.length && process.env.CI === 'true') {
  console.error(advice.join('\n'))
  process.exit(1)
}

// Installing builds too.
if (existsSync(`${projectRoot}/node_modules/vitest`)) run('npm', 'run', 'build')
else run('npm', 'ci')
run('npm', 'run', 'size')
run('npx', 'vitest', 'run', ...process.argv.slice(2))
for (const line of advice) console.warn(`SKIPPED. ${line}`)
