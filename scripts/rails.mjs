// What each way in may weigh, in bytes gzipped, and how that is measured.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { projectRoot } from './static-server.mjs'

const PLAY = "export { play } from 'bubble-effect/mini';"
const preset = (name) => `export { ${name} } from 'bubble-effect/presets';`
/** Ghost's field for code takes 65,535. */
const MOST_PASTED_CHARACTERS = 65000

/** What an app ships for these imports of the last build: bundled and minified by esbuild, for production. */
export async function bundled(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: projectRoot },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['react', 'vue'],
    write: false,
  })
  return outputFiles[0].text
}

export const gzippedSize = (code) => gzipSync(code, { level: 9 }).length

const imported = (name, source, bytes) => ({ name, bytes, code: () => bundled(source) })
const script = (name, bytes, characters) => ({
  name,
  bytes,
  characters,
  code: () => readFileSync(join(projectRoot, 'dist', name), 'utf8'),
})

function miniScript(file) {
  const isPasted = file === 'snowfall.js' || file === 'confetti.js'
  return script(
    `mini/${file}`,
    file === 'bubbles.js' ? 17500 : 30000,
    isPasted ? MOST_PASTED_CHARACTERS : undefined,
  )
}

/** These do not meet their rails, which stand. Each is held at about what it weighs: lower it as it shrinks, and never raise it. */
export const KNOWN_MISSES = {
  'bubble-effect.full.min.js': 80000,
  'play from /mini': 14400,
  'play from /mini, with snowfall': 19800,
  'burst from /mini, with confetti': 17200,
  'mini/bubbles.js': 19700,
}

export const rails = () => [
  script('bubble-effect.min.js', 46000),
  script('cursor-effects.min.js', 46000),
  script('bubble-effect.full.min.js', 76000),
  script('canvas-confetti.min.js', 6000),
  imported('/canvas-confetti', "export { default } from 'bubble-effect/canvas-confetti'", 6000),
  imported('dissolve from /dust', "export { dissolve } from 'bubble-effect/dust'", 17000),
  imported('play from /mini', PLAY, 12000),
  imported('play from /mini, with snowfall', PLAY + preset('snowfall'), 18000),
  imported(
    'burst from /mini, with confetti',
    `export { burst } from 'bubble-effect/mini';${preset('confetti')}`,
    14500,
  ),
  ...readdirSync(join(projectRoot, 'dist/mini')).map(miniScript),
]
