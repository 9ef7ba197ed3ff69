import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll } from 'vitest'
import { projectRoot } from '../../scripts/static-server.mjs'

/** A user's shell has neither the test run's mode nor this project's npm settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_(engine_strict|local_prefix))$/.test(name),
  ),
)

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')}\n${error.stdout}${error.stderr}`, { cause: error })
  }
}

/** A folder outside the checkout, with the ways to put the package there. */
export function useWorkspace() {
  const root = mkdtempSync(join(tmpdir(), 'bubble-package-'))
  afterAll(() => rmSync(root, { recursive: true, force: true }))

  /** The working tree as a clone would have it, so that uncommitted changes are tested too. */
  function copySource(name) {
    const files = run(
      projectRoot,
      'git',
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    ).split('\0')
    for (const file of files)
      if (file && existsSync(join(projectRoot, file))) cpSync(join(projectRoot, file), join(root, name, file))
    return join(root, name)
  }

  return {
    root,
    /** The tarball of the last build. */
    pack: () =>
      join(
        root,
        run(projectRoot, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', root)
          .trim()
          .split('\n')
          .at(-1),
      ),
    gitUrl() {
      const repository = copySource('repository')
      run(repository, 'git', 'init', '-q')
      run(repository, 'git', 'add', '.')
      run(
        repository,
        'git',
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.com',
        'commit',
        '-qm',
        'Snapshot',
      )
      return `git+${pathToFileURL(repository)}`
    },
    install(name, ...packages) {
      const folder = join(root, name)
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
      run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)
      return folder
    },
  }
}
