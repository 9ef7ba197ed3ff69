// Records the pictures of the README and the docs from the built script, in Chromium.
// With names, such as `npm run pictures -- comet.png list.gif`, it records only those.
import { writeFileSync } from 'node:fs'
import { DUST_PICTURES } from './pictures-dust.mjs'
import { LOOPS } from './pictures-loops.mjs'
import { presetPictures } from './pictures-presets.mjs'
import { createStage } from './pictures-stage.mjs'
import { projectRoot } from './static-server.mjs'

const stage = await createStage()
try {
  await stage.open(['dark'], 100, 100)
  const presets = await stage.run(() => Object.keys(BubbleEffect.presets))
  // The picture of sand needs a headline, so that of dust takes the place of the plain one.
  const recorders = { ...presetPictures(presets), ...LOOPS, ...DUST_PICTURES }
  const all = Object.keys(recorders)
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
    if (!all.includes(name)) throw new Error(`No picture is called ${name}; known are ${all.join(', ')}`)
    writeFileSync(`${projectRoot}/docs/pictures/${name}`, await recorders[name](stage))
  }
} finally {
  await stage.close()
}
