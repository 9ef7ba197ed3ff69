import { readdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { projectRoot, serve } from '../../scripts/static-server.mjs'
import { inChromium } from './harness.js'
import { REDUCED_MOTION } from './playground-page.js'

const pages = readdirSync(`${projectRoot}/demo/dist/manual`).filter((name) => name.endsWith('.html'))

inChromium((tab) => {
  /** What `read` finds in each page, from the server of `npm start`. */
  async function inEachPage(read) {
    const server = await serve()
    const found = []
    try {
      for (const page of pages) {
        await tab.goto(`${server.origin}/demo/dist/manual/${page}`)
        found.push(...(await tab.run(read)).map((each) => ({ page, ...each })))
      }
    } finally {
      server.close()
    }
    return found
  }

  it('serves every page that the manual links to', async () => {
    const links = await inEachPage(() => {
      const own = [...document.links].filter((link) => link.origin === location.origin)
      const paths = [...new Set(own.map(({ pathname }) => pathname))]
      return Promise.all(paths.map(async (path) => ({ path, status: (await fetch(path)).status })))
    })
    expect(links.filter(({ status }) => status !== 200)).toEqual([])
    expect(links.filter(({ path }) => /licen[cs]e/i.test(path))).not.toEqual([])
  })

  it.each([320, 390])('gives each cell of a table the width of a phone of %i px', async (width) => {
    await tab.page.setViewport({ width, height: 700, isMobile: true })
    const cells = await inEachPage(() =>
      [...document.querySelectorAll('td:not(:empty)')].map((cell) => {
        const { width, right } = cell.getBoundingClientRect()
        const overflow = cell.scrollWidth - cell.clientWidth
        return { text: cell.textContent, width, right, overflow, page: document.documentElement.scrollWidth }
      }),
    )
    expect(cells.length).toBeGreaterThan(100)
    expect(
      cells.find((cell) => cell.width < 200 || cell.right > width || cell.overflow || cell.page > width),
    ).toBe(undefined)
  })

  it('shows one frame of each GIF under reduced motion, and the whole of it otherwise', async () => {
    await tab.page.setViewport({ width: 800, height: 600 })
    const gifs = () =>
      inEachPage(() =>
        Promise.all(
          [...document.querySelectorAll('img[src$=".gif"]')].map(async ({ currentSrc, naturalWidth }) => {
            const data = await (await fetch(currentSrc)).arrayBuffer()
            const decoder = new ImageDecoder({ data, type: 'image/gif' })
            await decoder.tracks.ready
            return { naturalWidth, moves: decoder.tracks.selectedTrack.frameCount > 1 }
          }),
        ),
      )
    await tab.page.emulateMediaFeatures([])
    const moving = await gifs()
    expect([...new Set(moving.map(({ moves }) => moves))]).toEqual([true])
    await tab.page.emulateMediaFeatures(REDUCED_MOTION)
    expect(await gifs()).toEqual(moving.map((gif) => ({ ...gif, moves: false })))
  })
})
