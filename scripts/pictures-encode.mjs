// Turns screenshots into small files.
import gifenc from 'gifenc'
import { PNG } from 'pngjs'

/** Colours of an animation. Fewer compress better. */
const GIF_COLORS = 64
/** Frames apart of those from which the palette is chosen. */
const SAMPLE_EVERY = 10

const decode = (shot) => PNG.sync.read(Buffer.from(shot))

/** The same pixels with no alpha and no filter, which suits small marks on a flat ground. */
export function shrinkPng(shot) {
  return PNG.sync.write(decode(shot), { colorType: 2, filterType: 0, deflateStrategy: 0 })
}

/** An endless animation, with one palette for all of its frames. */
export function encodeGif(shots, fps) {
  const frames = shots.map(decode)
  const samples = frames.filter((_, index) => index % SAMPLE_EVERY === 0).map(({ data }) => data)
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), GIF_COLORS)
  const gif = gifenc.GIFEncoder()
  frames.forEach(({ data, width, height }, index) => {
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, {
      palette: index ? undefined : palette,
      delay: 1000 / fps,
    })
  })
  gif.finish()
  return gif.bytes()
}
