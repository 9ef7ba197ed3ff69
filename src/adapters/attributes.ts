import type { PresetCatalog } from '../options/catalog'
import { checkOption } from '../options/check'
import { optionNames } from '../options/table'
import { squash } from '../options/text'
import type { BubbleOptions } from '../options/types'

/** The options that can be written as text, and the attributes that make up a `shape`. */
export function attributeNames(): string[] {
  const names = optionNames().filter((name) => name !== 'life' && name !== 'behavior')
  return [...names, 'text', 'font', 'image', 'path']
}

/** The entries of a JSON list of strings, or whatever `split` makes of other text. */
function listOr<T>(text: string, split: (text: string) => T): T | string[] {
  try {
    if (/^\[\s*'/.test(text)) text = text.replaceAll("'", '"')
    return /^\[\s*"/.test(text) ? JSON.parse(text) : split(text)
  } catch {
    // Broken JSON: the check of the shape refuses this, and names the attribute.
    return []
  }
}

/** Among letters a comma is part of the text; between emoji it is a separator. */
function withoutSeparators(text: string): string {
  return /\p{L}|\d(?!\ufe0f)/u.test(text) ? text : text.replace(/[,;]/g, '') || text
}

/**
 * A URL may hold commas and spaces, so only those after a file's extension or query divide a list.
 * The lookahead keeps the lookbehind from running at each character of a long `data:` URL.
 */
function splitUrls(text: string): string[] {
  return text.split(/(?=[\s,;])(?<=\.(?:png|jpe?g|gif|svg|webp|avif)(?:\?[^\s,;]*)?)[\s,;]+/i)
}

function shapesOf(name: string, text: string, font: string | undefined): unknown[] {
  if (name === 'path') return [{ path: text }]
  if (name === 'text') return [{ text: listOr(text, withoutSeparators), font }]
  return listOr(text, splitUrls)
    .filter(Boolean)
    .map((image) => ({ image }))
}

/** The option that an attribute stands for, in any letter case, with or without dashes, and however it spells colours. */
export function optionOf(attribute: string, prefix: string): string | undefined {
  const plain = (name: string): string => squash(name).replace(/colou?rs?/, 'color')
  return attributeNames().find((name) => plain(prefix + name) === plain(attribute))
}

/**
 * Reads options from the attributes that begin with `prefix`; other attributes are left alone. An
 * empty one means the default, and so does a wrong one, after `report` has been told.
 */
export function readAttributes(
  element: Element,
  prefix: string,
  presets: PresetCatalog | undefined,
  report: (error: unknown) => void,
): BubbleOptions {
  const options: Record<string, unknown> = {}
  const shapes: unknown[] = []
  for (const { name: label, value } of element.attributes) {
    const name = optionOf(label, prefix)
    const text = value.trim()
    if (!name || !text || name === 'font') continue
    try {
      if (/^(text|image|path)$/.test(name)) {
        const font = element.getAttribute(`${prefix}font`)?.trim() || undefined
        const own = shapesOf(name, text, font)
        checkOption('shape', own, presets, label)
        options.shape = shapes
        shapes.push(...own)
      } else {
        // The element may not be there yet; its owner looks for it.
        if (name !== 'element') checkOption(name, text, presets, label)
        options[name] = text
      }
    } catch (error) {
      report(error)
    }
  }
  return options
}
