// Turns screenshots into small files.
import gifenc from 'gifenc'
import { PNG } from 'pngjs'

/** Frames apart of those from which the palette is chosen. */
const SAMPLE_EVERY = 5
/** A frame's pixels stay under the next. */
const KEEP = 1

const decode = (shot) => PNG.sync.read(Buffer.from(shot))

/** The same pixels with no alpha and no filter, which suits small marks on a flat ground. */
export function shrinkPng(shot) {
  return PNG.sync.write(decode(shot), { colorType: 2, filterType: 0, deflateStrategy: 0 })
}

/** Fades the last `count` frames into the first, so that the loop has no jump. */
function closeLoop(frames, count) {
  frames.splice(frames.length - count).forEach(({ data: ending }, index) => {
    const share = (index + 1) / (count + 1)
    frames[index].data = frames[index].data.map((value, at) =>
      Math.round(value * share + ending[at] * (1 - share)),
    )
  })
}

/** Each stretch of equal frames, as its `pixels` in the palette and its `length`. */
function stretchesOf(frames, palette) {
  // All in one call, since a colour's match depends on what came before it, and would flicker.
  const all = gifenc.applyPalette(new Uint8Array(Buffer.concat(frames.map(({ data }) => data))), palette)
  const size = all.length / frames.length
  const stretches = []
  for (let at = 0; at < all.length; at += size) {
    const pixels = Buffer.from(all.subarray(at, at + size))
    if (stretches.at(-1)?.pixels.equals(pixels)) stretches.at(-1).length++
    else stretches.push({ pixels, length: 1 })
  }
  return stretches
}

/** An endless animation with one palette. Fewer `colors` compress better. `overlap` is in frames. */
export function encodeGif(shots, fps, { colors = 63, overlap = 0 } = {}) {
  const frames = shots.map(decode)
  closeLoop(frames, overlap)
  const { width, height } = frames[0]
  const samples = frames.filter((_, index) => index % SAMPLE_EVERY === 0).map(({ data }) => data)
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), colors)
  const clear = palette.length
  const stretches = stretchesOf(frames, palette)

  function write(usesPatches) {
    const gif = gifenc.GIFEncoder()
    stretches.forEach(({ pixels, length }, index) => {
      // The manual's still picture is the frame a third of the way in, which must be whole.
      const isPatch = usesPatches && index > 0 && index !== Math.floor(stretches.length / 3)
      const before = stretches[index - 1]?.pixels
      const written = isPatch ? pixels.map((color, at) => (color === before[at] ? clear : color)) : pixels
      gif.writeFrame(written, width, height, {
        palette: index ? undefined : [...palette, [0, 0, 0]],
        delay: (length * 1000) / fps,
        transparent: isPatch,
        transparentIndex: clear,
        dispose: KEEP,
      })
    })
    gif.finish()
    return gif.bytes()
  }
  // Patches win where most of the picture stands still.
  return [write(true), write(false)].sort((a, b) => a.length - b.length)[0]
}
