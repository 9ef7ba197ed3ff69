import { clamp } from '../../basics/clamp'

// Colours are pixels, with red in the lowest byte. The matrices are those that define OKLab.

type Triple = [number, number, number]

/** Below this chroma a colour is a grey, which has no hue to keep. */
const GREY = 0.03

function toLab(color: number): Triple {
  const [r, g, b] = [0, 8, 16].map((shift) => (((color >> shift) & 255) / 255) ** 2.2)
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b)
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b)
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b)
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ]
}

function fromLab(lightness: number, a: number, b: number): number {
  const l = (lightness + 0.3963 * a + 0.2158 * b) ** 3
  const m = (lightness - 0.1056 * a - 0.0639 * b) ** 3
  const s = (lightness - 0.0895 * a - 1.2915 * b) ** 3
  const byte = (linear: number): number => Math.round(255 * clamp(linear, 0, 1) ** (1 / 2.2))
  return (
    byte(4.0767 * l - 3.3077 * m + 0.231 * s) |
    (byte(-1.2684 * l + 2.6098 * m - 0.3413 * s) << 8) |
    (byte(-0.0042 * l - 0.7034 * m + 1.7076 * s) << 16)
  )
}

/** The colour halfway between two, round the circle of hues, so that it is no greyer than they are. It has no alpha. */
export function halfwayColor(from: number, to: number): number {
  const [l1, a1, b1] = toLab(from)
  const [l2, a2, b2] = toLab(to)
  const [c1, c2] = [Math.hypot(a1, b1), Math.hypot(a2, b2)]
  if (c1 < GREY || c2 < GREY) return fromLab((l1 + l2) / 2, (a1 + a2) / 2, (b1 + b2) / 2)
  const hue = Math.atan2(b1 / c1 + b2 / c2, a1 / c1 + a2 / c2)
  return fromLab((l1 + l2) / 2, (Math.cos(hue) * (c1 + c2)) / 2, (Math.sin(hue) * (c1 + c2)) / 2)
}
