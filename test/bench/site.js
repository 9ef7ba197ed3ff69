import { readFileSync } from 'node:fs'
import { build } from 'esbuild'
import { projectRoot, serve } from '../../scripts/static-server.mjs'
import { DUST_PAGES } from './dust.js'
import { PAGES } from './pages.js'

/** What an app would bundle, by the name under which the contenders import it. */
const BUNDLES = {
  mini: "export * from 'bubble-effect/mini'; export * as presets from 'bubble-effect/presets'",
  'react-snowfall':
    "export { Snowfall } from 'react-snowfall'; export { createElement } from 'react'; export { createRoot } from 'react-dom/client'",
}

/** Serves the pages and the contenders. `before` is another build's folder, if there is one. */
export async function serveSite(before) {
  const routes = new Map(
    Object.entries({ ...PAGES, ...DUST_PAGES }).map(([name, body]) => [`/${name}`, { body }]),
  )
  for (const [name, contents] of Object.entries(BUNDLES)) {
    const stdin = { contents, resolveDir: projectRoot }
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
      logLevel: 'error',
    })
    routes.set(`/bundles/${name}.js`, { body: outputFiles[0].text })
  }
  for (const file of before ? ['bubble-effect.min.js', 'bubble-effect.full.min.js'] : [])
    routes.set(`/before/${file}`, { body: readFileSync(`${before}/${file}`) })
  return serve({ folders: ['dist', 'test/bench', 'node_modules'], routes })
}
