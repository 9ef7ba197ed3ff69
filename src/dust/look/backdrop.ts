import { lineageOf } from '../../page/dom'
import { createContext } from '../copy/stills'
import { readPixels } from '../paint/picture'

/** Notes the colours behind an element. The result mixes them, as a picture's pixel. */
export function noteBackdrop(element: Element): () => number {
  const styles = lineageOf(element)
    .map((each) => getComputedStyle(each))
    .reverse()
  const ink = styles[0].color
  const backgrounds = styles.slice(0, -1).map((style) => style.backgroundColor)
  return () => {
    const context = createContext(1, 1)
    const fill = (colors: string[]): number => {
      for (const color of colors) {
        context.fillStyle = color
        context.fillRect(0, 0, 1, 1)
      }
      return readPixels(context)[0]
    }
    // Where nothing has a background, light text on the root tells of a dark page.
    return fill([fill([ink]) & 0x8000 ? '#121212' : '#fff', ...backgrounds])
  }
}
