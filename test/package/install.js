import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll } from 'vitest'
import manifest from '../../package.json'
import { projectRoot } from '../../scripts/static-server.mjs'

/** A user's shell has neither the test run's mode nor this project's npm settings. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST.*|npm_config_(engine_strict|local_prefix))$/.test(name),
  ),
)

/** The version that this project is developed with. */
export const pinned = (name) => `${name}@${manifest.devDependencies[name]}`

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

  let tarball
  /** The tarball of the last build. */
  function pack() {
    const flags = ['--ignore-scripts', '--silent', '--pack-destination', root]
    return (tarball ??= join(
      root,
      run(projectRoot, 'npm', 'pack', ...flags)
        .trim()
        .split('\n')
        .at(-1),
    ))
  }

  function createApp(name) {
    const folder = join(root, name.replace(/\W/g, ''))
    mkdirSync(folder)
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }')
    return folder
  }

  return {
    root,
    pack,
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
      const folder = createApp(name)
      run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)
      return folder
    },
    /** An app without the wait for npm: the tarball unpacked, which sees only these packages of the folder `source`. */
    link(name, source, ...packages) {
      const folder = createApp(name)
      const own = join(folder, 'node_modules/bubble-effect')
      mkdirSync(own, { recursive: true })
      run(own, 'tar', '-xf', pack(), '--strip-components=1')
      for (const name of packages) {
        const path = join(folder, 'node_modules', name)
        mkdirSync(dirname(path), { recursive: true })
        symlinkSync(join(source, 'node_modules', name), path, 'junction')
      }
      return folder
    },
  }
}

/** Runs a program that is installed in the folder `source`. */
export const runTool = (cwd, source, tool, ...args) =>
  run(cwd, join(source, 'node_modules/.bin', tool), ...args)
