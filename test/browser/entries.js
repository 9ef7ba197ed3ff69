import { beforeAll, describe } from 'vitest'
import { bundle } from './bundle.js'
import { CORE } from './harness.js'

/**
 * Declares `suite({ open, hasController })` for both ways to run an effect over a whole page.
 * In a page from `open`, `window.still` starts that one.
 */
export function withEachEntry(tab, suite) {
  const opener = (script) => (body, page) => tab.open(body, { ...page, script })
  describe('BubbleEffect', () => suite({ open: opener(CORE), hasController: true }))
  describe("mini's play", () => {
    beforeAll(() => void tab.routes.set('/mini.js', { body: bundle('mini-page.js') }))
    suite({ open: opener('<script src="/mini.js"></script>'), hasController: false })
  })
}
