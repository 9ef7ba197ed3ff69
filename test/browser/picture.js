import { PNG } from 'pngjs'

/** The colour of the tests' particles, which no test page uses otherwise. */
export const MAGENTA = [255, 0, 255]

/** A screenshot, asked about in CSS pixels. */
export function readPicture(png, ratio = 1) {
  const { width, height, data } = PNG.sync.read(png, { checkCRC: false })
  const colorAt = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)]

  /** The number, centre and box of the device pixels for which `matches(red, green, blue, x)`. */
  function find(matches) {
    const found = { count: 0, x: 0, y: 0, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    for (let row = 0, index = 0; row < height; row++) {
      for (let column = 0; column < width; column++, index += 4) {
        const x = (column + 0.5) / ratio
        if (!matches(data[index], data[index + 1], data[index + 2], x)) continue
        const y = (row + 0.5) / ratio
        found.count++
        found.x += (x - found.x) / found.count
        found.y += (y - found.y) / found.count
        found.left = Math.min(found.left, x)
        found.top = Math.min(found.top, y)
        found.right = Math.max(found.right, x)
        found.bottom = Math.max(found.bottom, y)
      }
    }
    return found
  }

  return {
    data,
    width,
    find,
    at: (x, y) => colorAt(Math.floor(x * ratio), Math.floor(y * ratio)),
    ink: ([r, g, b] = MAGENTA) =>
      find((red, green, blue) => Math.abs(red - r) + Math.abs(green - g) + Math.abs(blue - b) < 90),
  }
}
