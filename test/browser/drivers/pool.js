import { launchPuppeteer } from './puppeteer.js'
import { launchWebKit } from './webkit.js'

const launch = (name, settings) =>
  name === 'webkit' ? launchWebKit(settings) : launchPuppeteer(name, settings)

/**
 * Hands `use` a source of tabs, and closes the browsers after it. A launch costs as much as dozens of
 * tests, so there is one for each engine. A tab with settings needs a browser to itself.
 */
export async function browserPool(use) {
  const shared = new Map()
  async function openTab(name, settings) {
    if (Object.keys(settings).length) {
      const browser = await launch(name, settings)
      return { ...(await browser.openTab()), close: browser.close }
    }
    if (!shared.has(name)) shared.set(name, await launch(name, settings))
    return shared.get(name).openTab()
  }
  await use({ openTab })
  await Promise.all([...shared.values()].map((browser) => browser.close()))
}
