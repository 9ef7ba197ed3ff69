// Builds dist/ and the playground. Name steps to run only those: `npm run build -- scripts playground`.
import { rmSync } from 'node:fs'
import { buildModules, buildTypes } from './build/modules.mjs'
import { buildPlayground } from './build/playground.mjs'
import { buildScripts } from './build/scripts.mjs'
import { projectRoot } from './static-server.mjs'

// The playground comes after the scripts, since it holds their text and sizes.
const STEPS = { modules: buildModules, types: buildTypes, scripts: buildScripts, playground: buildPlayground }

const named = process.argv.slice(2)
const unknown = named.find((name) => !STEPS[name])
if (unknown) throw new Error(`No step is called ${unknown}; there are ${Object.keys(STEPS).join(', ')}.`)

process.chdir(projectRoot)
// A file that is no longer made would otherwise be packed.
if (!named.length) rmSync('dist', { recursive: true, force: true })
for (const [name, step] of Object.entries(STEPS)) if (!named.length || named.includes(name)) await step()
