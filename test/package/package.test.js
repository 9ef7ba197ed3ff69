// What is in the tarball.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import manifest from '../../package.json'
import { projectRoot } from '../../scripts/static-server.mjs'
import { run, runTool, useWorkspace } from './install.js'

const workspace = useWorkspace()
let app
const packed = (path) => join(app, 'node_modules/bubble-effect', path)

beforeAll(() => void (app = workspace.link('app', projectRoot, 'react', 'vue')))

it('packs the build, and nothing of the playground', () => {
  const files = run(workspace.root, 'tar', '-tf', workspace.pack()).trim().split('\n')
  expect(files).toContain('package/dist/bubble-effect.min.js')
  expect(
    files.filter((file) => !file.startsWith('package/dist/') || /playground|demo/.test(file)).sort(),
  ).toEqual(['package/LICENSE', 'package/README.md', 'package/package.json'])
})

it('is clean under publint and attw', () => {
  const check = (tool, ...args) => runTool(app, projectRoot, tool, workspace.pack(), ...args)
  const scripts = Object.keys(manifest.exports).filter((entry) => entry.startsWith('./dist/'))
  expect(check('publint', '--strict')).toContain('All good')
  expect(check('attw', '--exclude-entrypoints', ...scripts)).toContain('No problems found')
})

/** The names that each entry exports. */
const EXPORTS = {
  '.': 'BubbleEffect Particle ParticlePool arcade burst',
  './actions': `Scheduler backIn backInOut backOut bounceIn bounceInOut bounceOut call cubicIn cubicInOut
    cubicOut delay ease elasticIn elasticInOut elasticOut fadeIn fadeOut fadeTo follow linear
    moveBy moveTo quadIn quadInOut quadOut repeat repeatForever reverse rotateBy rotateTo scaleBy
    scaleTo sequence sineIn sineInOut sineOut spawn speed tween`,
  './behaviors': 'connect pop repel settle shower swirl',
  './presets': `ants bubbles cannons characters clock coins comet confetti confettiRain constellation dot emoji
    fairyDust fireflies fireworks fizz flag ghost hearts petals rainbow ring ripple sand snow snowdrift snowfall soap sparks
    springy stardust trail words`,
  './react': 'BubbleButtons Bubbles useBubbleEffect useBubblesEnabled useDust',
  './vue': 'BubbleButtons Bubbles useBubbleEffect useBubblesEnabled vBubbles vDust',
  './element': '',
  './mini': 'burst ownBehaviors pixels play sprites streaks',
  './dust': 'assemble autoDust dissolve morph',
  './canvas-confetti': 'create default reset shapeFromPath shapeFromText',
  './cursor-effects': `antsCursor bubbleCursor characterCursor clockCursor emojiCursor fairyDustCursor
    followingDotCursor ghostCursor rainbowCursor snowflakeCursor springyEmojiCursor textFlag trailingCursor`,
}

const LOADS = ['await import', 'require']
const evaluate = (code) =>
  JSON.parse(
    run(app, 'node', '--input-type=commonjs', '-e', `(async () => console.log(JSON.stringify(${code})))()`),
  )

it.each(LOADS)('gives exactly the documented exports through %s', (load) => {
  const entries = Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].import)
  const loads = entries.map((entry) => `Object.keys(${load}('bubble-effect${entry.slice(1)}')).sort()`)
  expect(evaluate(`[${loads}]`)).toEqual(entries.map((entry) => (EXPORTS[entry].match(/\w+/g) ?? []).sort()))
})

it.each(LOADS)('has a mini that rests on a server, through %s', (load) => {
  expect(evaluate(`typeof (${load}('bubble-effect/mini')).play({ colors: ['red'] })`)).toBe('function')
})

it.each(LOADS)("checks mini's options where there is a window, through %s", (load) => {
  const code = `((mini) => { global.window = {}; try { mini.play('snow') } catch (error) { return error.message } })`
  expect(evaluate(`${code}(${load}('bubble-effect/mini'))`)).toContain('options must be an object')
})

it('has a mini script for each preset', () => {
  expect(readdirSync(packed('dist/mini')).sort()).toEqual(
    EXPORTS['./presets']
      .match(/\w+/g)
      .map((name) => `${name}.js`)
      .sort(),
  )
})

it.each(['react.js', 'react.cjs'])("keeps 'use client' in %s", (file) => {
  expect(readFileSync(packed(`dist/${file}`), 'utf8')).toMatch(/^'use client'/)
})

it('has script builds in ASCII, for pages that name no encoding', () => {
  const scripts = [
    ...readdirSync(packed('dist')).filter((file) => file.endsWith('.min.js')),
    ...readdirSync(packed('dist/mini')).map((file) => `mini/${file}`),
  ]
  expect(scripts).toContain('bubble-effect.full.min.js')
  for (const file of scripts)
    expect(readFileSync(packed(`dist/${file}`), 'utf8').match(/[^ -~]/g), file).toBe(null)
})
