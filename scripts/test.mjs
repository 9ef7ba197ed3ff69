// Builds, checks the sizes, and runs the unit tests and the main Chromium tests.
// `--all` adds the other browsers, the installs and the soak tests, and `--engines=firefox,webkit` chooses
// browsers. Other arguments go to vitest: `npm test -- --project unit`.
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

const forVitest = []
const args = process.argv.slice(2)
while (args.length) {
  const arg = args.shift()
  const [flag, value] = arg.split('=')
  if (flag === '--all') process.env.TEST_ALL = '1'
  else if (flag === '--engines') process.env.TEST_ENGINES = value ?? args.shift()
  else forVitest.push(arg)
}
const { engines, isFullRun, SLOW_SUITES } = await import('../test/tiers.js')
if (!isFullRun && !forVitest.length)
  forVitest.push(...SLOW_SUITES.map((name) => `--exclude=test/browser/${name}.test.js`))
if (!isFullRun && !forVitest.some((arg) => arg.startsWith('--project')))
  forVitest.push('--project=unit', '--project=browser')

const advice = engines
  .filter((name) => !findBrowser(name))
  .map((name) => {
    const { setting, debian } = BROWSERS[name]
    return `The ${name} tests cannot run: install it (on Debian: apt-get install ${debian}), or name its program in ${setting}.`
  })
if (advice.length && process.env.CI === 'true') {
  console.error(advice.join('\n'))
  process.exit(1)
}

// Installing builds too.
if (existsSync(`${projectRoot}/node_modules/vitest`)) run('npm', 'run', 'build')
else run('npm', 'ci')
run('npm', 'run', 'size')
run('npx', 'vitest', 'run', ...forVitest)
for (const line of advice) console.warn(`SKIPPED. ${line}`)
if (!isFullRun)
  console.log('`npm run test:all` adds the slow suites, the other browsers, the installs and the soak tests.')
