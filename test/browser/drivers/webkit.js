import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { serve } from '../../../scripts/static-server.mjs'
import { findBrowser } from './find.js'
import { VIEWPORT } from './puppeteer.js'

const KEYS = { Enter: '\uE007', Escape: '\uE00C', Tab: '\uE004' }

async function freePort() {
  const server = await serve()
  server.close()
  return new URL(server.origin).port
}

/** WebKitGTK on a display of its own, over plain WebDriver: it has no BiDi, and so no puppeteer. */
export async function launchWebKit({ ratio = 1, reducedMotion = false }) {
  const home = mkdtempSync(join(tmpdir(), 'bubble-webkit-'))
  mkdirSync(join(home, 'gtk-3.0'))
  writeFileSync(
    join(home, 'gtk-3.0/settings.ini'),
    `[Settings]\ngtk-enable-animations=${Number(!reducedMotion)}\n`,
  )

  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '2000x1600x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const display = String(await once(xvfb.stdout, 'data')).trim()
  const port = await freePort()
  const server = spawn(findBrowser('webkit'), [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: { ...process.env, DISPLAY: `:${display}`, GDK_SCALE: String(ratio), XDG_CONFIG_HOME: home },
  })

  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }
  for (let tries = 0; tries < 200 && !(await send('GET', '/status').catch(() => false)); tries++)
    await sleep(50)
  const { sessionId } = await send('POST', '/session', { capabilities: {} })
  const post = (path, body) => send('POST', `/session/${sessionId}${path}`, body)
  const run = (fn, ...args) =>
    post('/execute/sync', { script: `return (${fn}).apply(null, arguments)`, args })
  const mouse = (action) =>
    post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [action] }] })

  // The window's size includes a toolbar.
  const { width, height } = await post('/window/rect', VIEWPORT)
  await sleep(300)
  const inner = await run(() => [innerWidth, innerHeight])
  await post('/window/rect', {
    width: width + VIEWPORT.width - inner[0],
    height: height + VIEWPORT.height - inner[1],
  })

  const tab = {
    goto: (url) => post('/url', { url }),
    run,
    move: (x, y) => mouse({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }),
    down: () => mouse({ type: 'pointerDown', button: 0 }),
    up: () => mouse({ type: 'pointerUp', button: 0 }),
    press: (key) =>
      post('/actions', {
        actions: [
          {
            type: 'key',
            id: 'keys',
            actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] })),
          },
        ],
      }),
    screenshot: async () => Buffer.from(await send('GET', `/session/${sessionId}/screenshot`), 'base64'),
    close: () => post('/url', { url: 'about:blank' }),
  }
  return {
    openTab: () => tab,
    async close() {
      await send('DELETE', `/session/${sessionId}`).finally(() => {
        server.kill()
        xvfb.kill()
        rmSync(home, { recursive: true, force: true })
      })
    },
  }
}
