import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = fileURLToPath(new URL('..', import.meta.url))

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
}

/**
 * Serves `folders` of `root` on loopback. `routes` maps further paths to `{ body, headers, status, delay }`,
 * and may be filled in later. Port 0 takes any free one.
 */
export async function serve({
  root = projectRoot,
  folders = ['demo', 'dist', 'docs/pictures'],
  routes = new Map(),
  port = 0,
} = {}) {
  const answer = async (url) => {
    const path = posix.normalize(decodeURIComponent(url.split('?')[0]).replaceAll('\\', '/'))
    const file = path.endsWith('/') ? `${path}index.html` : path
    const headers = { 'content-type': TYPES[extname(file)] ?? TYPES['.html'], 'cache-control': 'no-store' }
    const route = routes.get(path)
    if (route) return { ...route, headers: { ...headers, ...route.headers } }
    if (folders.includes(path.slice(1))) return { status: 302, headers: { location: `${path}/` } }
    if (!folders.some((folder) => file.startsWith(posix.join('/', folder, '/'))))
      throw new Error('not served')
    return { body: await readFile(join(root, file)), headers }
  }
  const server = createServer(async (request, response) => {
    const {
      status = 200,
      headers,
      body,
      delay = 0,
    } = await answer(request.url).catch(() => ({ status: 404, body: 'Not found' }))
    setTimeout(() => response.writeHead(status, headers).end(body), delay)
  })
  await new Promise((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve))
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    routes,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
