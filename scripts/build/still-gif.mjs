// One frame of an animated GIF. Its blocks are copied as they are, so nothing is decoded.
const [EXTENSION, CONTROL, IMAGE, TRAILER] = [0x21, 0xf9, 0x2c, 0x3b]
/** Bytes of the file's header, and of an image's, before the palette of each. */
const FILE_HEADER = 13
const IMAGE_HEADER = 10

const paletteBytes = (flags) => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0)

/** Data comes in pieces that each begin with their length, and ends with an empty one. */
function endOfData(gif, at) {
  while (gif[at]) at += gif[at] + 1
  return at + 1
}

/** Each frame's bytes, and whether it is a picture by itself rather than a patch on those before. */
function framesOf(gif, at) {
  const frames = []
  let control = Buffer.alloc(0)
  while (gif[at] === EXTENSION || gif[at] === IMAGE) {
    const isImage = gif[at] === IMAGE
    const data = isImage ? at + IMAGE_HEADER + paletteBytes(gif[at + 9]) + 1 : at + 2
    const block = gif.subarray(at, (at = endOfData(gif, data)))
    if (isImage) {
      const hasFullSize = block.subarray(5, 9).equals(gif.subarray(6, 10))
      const hasHoles = control[3] & 1
      frames.push({ bytes: Buffer.concat([control, block]), isWhole: hasFullSize && !hasHoles })
    } else if (block[1] === CONTROL) control = block
  }
  return frames
}

/** The frame a third of the way in, where an effect is under way. If that is only a patch, the last whole one before it. */
export function stillOf(gif) {
  const header = gif.subarray(0, FILE_HEADER + paletteBytes(gif[10]))
  const frames = framesOf(gif, header.length)
  const { bytes } =
    frames.findLast(({ isWhole }, index) => isWhole && index <= frames.length / 3) ?? frames[0]
  return Buffer.concat([header, bytes, Buffer.of(TRAILER)])
}
