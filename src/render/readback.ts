/** Opaque pixels, no two alike. */
const SAMPLE = [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 128, 128, 128, 255]
/** Steps of 255. Brave, and the private windows of others, add a grain that nobody can see. */
const TOLERANCE = 12

let isTrusted: boolean | undefined

function readsBackSample(): boolean {
  const width = SAMPLE.length / 4
  const context = new OffscreenCanvas(width, 1).getContext('2d', { willReadFrequently: true })!
  context.putImageData(new ImageData(new Uint8ClampedArray(SAMPLE), width), 0, 0)
  const { data } = context.getImageData(0, 0, width, 1)
  return SAMPLE.every((value, index) => Math.abs(data[index] - value) <= TOLERANCE)
}

/**
 * Whether `getImageData` gives what was drawn. Firefox with `resistFingerprinting`, and so Tor Browser, gives noise.
 * It tries once for each page, since a try may have the browser ask the visitor.
 */
export function canReadPixels(): boolean {
  return (isTrusted ??= readsBackSample())
}
