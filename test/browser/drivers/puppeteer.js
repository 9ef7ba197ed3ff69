import puppeteer from 'puppeteer-core'
import { findBrowser } from './find.js'

export const VIEWPORT = { width: 800, height: 600 }

export function launchChromium({ ratio = 1, reducedMotion = false, args = [] } = {}) {
  return puppeteer.launch({
    executablePath: findBrowser('chromium'),
    defaultViewport: { ...VIEWPORT, deviceScaleFactor: ratio },
    // Real scrollbars take room, which is what the tests must see.
    ignoreDefaultArgs: ['--hide-scrollbars'],
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // The address bar's popups are pages of their own, which double the cost of a launch.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      // A finger that slides to the right would go back a page.
      '--disable-features=OverscrollHistoryNavigation',
      // Headless, it would claim to have no mouse.
      '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
      `--force-device-scale-factor=${ratio}`,
      ...(reducedMotion ? ['--force-prefers-reduced-motion'] : []),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
  })
}

function launchFirefox({ ratio = 1, reducedMotion = false, resistFingerprinting = false }) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    defaultViewport: { ...VIEWPORT, deviceScaleFactor: ratio },
    extraPrefsFirefox: {
      'ui.primaryPointerCapabilities': 6,
      'ui.allPointerCapabilities': 6,
      'ui.prefersReducedMotion': Number(reducedMotion),
      'layout.css.devPixelsPerPx': String(ratio),
      'dom.w3c_touch_events.enabled': 1,
      'privacy.resistFingerprinting': resistFingerprinting,
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
      'app.normandy.enabled': false,
      'browser.region.update.enabled': false,
      'toolkit.telemetry.enabled': false,
    },
  })
}

/** Chromium or Firefox. Its tabs have the few calls that every driver has, and `page` for what only these can do. */
export async function launchPuppeteer(name, settings) {
  const browser = await (name === 'firefox' ? launchFirefox : launchChromium)(settings)
  async function openTab() {
    const page = await browser.newPage()
    // Firefox refuses the option.
    const speed = name === 'chromium' ? { optimizeForSpeed: true } : {}
    return {
      page,
      goto: (url) => page.goto(url),
      run: (fn, ...args) => page.evaluate(fn, ...args),
      move: (x, y) => page.mouse.move(x, y),
      down: () => page.mouse.down(),
      up: () => page.mouse.up(),
      press: (key) => page.keyboard.press(key),
      screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false, ...speed })),
      close: () => page.close(),
    }
  }
  return { openTab, close: () => browser.close() }
}
