import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export const BROWSERS = {
  chromium: {
    setting: 'CHROMIUM_BIN',
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    debian: 'chromium',
  },
  firefox: { setting: 'FIREFOX_BIN', names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  webkit: { setting: 'WEBKIT_DRIVER_BIN', names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver xvfb' },
}

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The program named by the browser's setting, or else the first on PATH. */
export function findBrowser(name) {
  const { setting, names } = BROWSERS[name]
  if (name === 'webkit' && !findOnPath(['Xvfb'])) return undefined
  return process.env[setting] || findOnPath(names)
}
