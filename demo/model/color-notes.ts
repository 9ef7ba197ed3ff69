// What the chosen colours need of the page that they are taken to, which the stage cannot show.
import { checkOption } from '../library'
import { defaultsOf } from './presets'
import type { Recipe } from './recipe'

/** Brightness, from 0 to 255, above which a colour is lost on a light page, and below which on a dark one. */
const PALEST = 232
const DARKEST = 40

/** Such a colour suits any page, or depends on one that is not known. */
const FOLLOWS_PAGE = /currentcolor|light-dark\(|var\(/i

const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!

function channelsOf(color: string): Uint8ClampedArray {
  pixel.reset()
  pixel.fillStyle = color
  pixel.fillRect(0, 0, 1, 1)
  return pixel.getImageData(0, 0, 1, 1).data
}

function noteOnVariable(color: string): string | undefined {
  const variable = /var\(\s*(--[^\s,)]+)/i.exec(color)?.[1]
  return variable && `The stage lacks your page’s ${variable}, and shows another colour in its place.`
}

function noteOnContrast(color: string, hasOutline: boolean): string | undefined {
  if (FOLLOWS_PAGE.test(color)) return
  const [red, green, blue, alpha] = channelsOf(color)
  const brightness = 0.299 * red + 0.587 * green + 0.114 * blue
  if (!alpha) return `“${color}” is transparent.`
  if (brightness < DARKEST) return `“${color}” needs a light page: it hardly shows on a dark one.`
  if (brightness > PALEST && !hasOutline)
    return `“${color}” needs a dark page: it hardly shows on a light one.`
}

/** Sentences on the colours of every layer, or `only` of that of one preset. */
export function colorNotesOf({ layers, options }: Recipe, only?: string): string {
  const notes = layers.flatMap(({ preset, options: own }) => {
    const colors = own.colors ?? options.colors
    if (!colors || (only && preset !== only)) return []
    const hasOutline = !defaultsOf('strokeColor', [preset]).includes('none')
    // A blend makes other colours of them.
    const noteOn = (color: string): string | undefined =>
      noteOnVariable(color) ?? (options.blendMode ? undefined : noteOnContrast(color, hasOutline))
    return (checkOption('colors', colors) as string[]).flatMap((color) => noteOn(color) ?? [])
  })
  return [...new Set(notes)].join(' ')
}
