// Runs before `npm pack`, `npm publish` and `npm start`, which build: a fresh clone has no tools yet.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const root = new URL('..', import.meta.url)

if (!existsSync(new URL('node_modules/rollup', root))) {
  // The outer command's flags reach this one through the environment, so `--dry-run` and `--omit` are
  // undone. Its standard output is left to it too, since scripts read the tarball's name from there.
  execSync('npm ci --ignore-scripts --include=dev --no-dry-run --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  })
}
