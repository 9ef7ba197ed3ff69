/** A rectangle by its edges. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** The part of the wrapper that is in view, in its own pixels, and the device pixels to each. */
export interface Viewport extends Box {
  ratio: number
}

/** Device pixels. A coarse size is seldom changed, and a change costs a new buffer. */
const SIZE_STEP = 32

function fitSide(current: number, needed: number, most: number): number {
  const roomy = Math.min(Math.ceil(needed / SIZE_STEP) * SIZE_STEP, most)
  return current < needed || current > Math.min(roomy + SIZE_STEP, most) ? roomy : current
}

/**
 * Sizes the canvas to the ink and moves it there, since the browser's cost for a canvas goes by its
 * area. `ink` is in device pixels of the wrapper, and its left and top become those of the canvas.
 * Gives false if none of the ink is in view.
 */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  ink: Box,
  { left, top, right, bottom, ratio }: Viewport,
): boolean {
  const viewLeft = Math.round(left * ratio)
  const viewTop = Math.round(top * ratio)
  const viewRight = Math.ceil(right * ratio)
  const viewBottom = Math.ceil(bottom * ratio)
  const x = Math.max(Math.floor(ink.left), viewLeft)
  const y = Math.max(Math.floor(ink.top), viewTop)
  const neededWidth = Math.min(Math.ceil(ink.right), viewRight) - x
  const neededHeight = Math.min(Math.ceil(ink.bottom), viewBottom) - y
  if (!(neededWidth > 0 && neededHeight > 0)) return false

  const width = fitSide(canvas.width, neededWidth, viewRight - viewLeft)
  const height = fitSide(canvas.height, neededHeight, viewBottom - viewTop)
  if (width !== canvas.width) canvas.width = width
  if (height !== canvas.height) canvas.height = height
  ink.left = Math.min(x, viewRight - width)
  ink.top = Math.min(y, viewBottom - height)
  // The canvas keeps its natural size, which layout cannot round, and the transform lands it on whole device pixels.
  canvas.style.transform = `scale(${1 / ratio}) translate(${ink.left - viewLeft}px,${ink.top - viewTop}px)`
  return true
}
