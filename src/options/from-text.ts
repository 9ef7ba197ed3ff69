// Text as people type it, made into values. What it does not understand it leaves, for the check to refuse.
import { isText, type ChoiceRule, type Limits } from '../basics/checks'
import { warnOnce } from '../basics/messages'
import type { SettingRule } from '../basics/settings'
import type { Rule } from './table'
import { parseList, parseNumbers, squash } from './text'

const BARE_HEX = /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i

/** A word without case or separators, or the boolean that it spells. */
function meaningOf(choice: string | boolean): string | boolean {
  const word = squash(`${choice}`).replace('centre', 'center')
  return /^(true|yes|on|1)$/.test(word) || (!/^(false|no|off|0)$/.test(word) && word)
}

/** Three numbers are red, green and blue, unless they read as greys in hex, as `000 111 222` does. */
function areChannels(items: unknown[]): boolean {
  const isChannel = (item: unknown): boolean => /^(0|[1-9]\d*)$/.test(`${item}`) && Number(item) < 256
  return items.length === 3 && items.every(isChannel) && !items.every((item) => /^(\d)\1\1$/.test(`${item}`))
}

function colorOf(item: unknown): unknown {
  if (!isText(item)) return item
  const color = item.trim().replace(BARE_HEX, '#$1')
  // Clear black and clear white are written so on purpose.
  if (/^#(?!000|fff)[\da-f]{3}0$/i.test(color))
    warnOnce(
      `the colour ${color} is fully transparent, since its fourth digit is its opacity; write 3 or 6 digits`,
    )
  return color
}

/** The colours in a text or a list of texts, with bare hex and bare channels made whole. */
export function colorsIn(value: unknown): unknown[] {
  const items: unknown[] = isText(value) ? parseList(value) : [value].flat()
  const colors: unknown[] = []
  for (let index = 0; index < items.length;) {
    const three = items.slice(index, index + 3)
    colors.push(areChannels(three) ? `rgb(${three.join(', ')})` : colorOf(items[index]))
    index += areChannels(three) ? 3 : 1
  }
  return colors
}

function numbersIn(text: string, { unit = '', min, max }: Limits): unknown {
  const isShare = min === 0 && max === 1 && text.trim().endsWith('%')
  const numbers = isShare
    ? parseNumbers(text.replace('%', 'e-2').replace(' e', 'e'), '')
    : parseNumbers(text, unit)
  return numbers?.length === 1 ? numbers[0] : numbers
}

function choiceIn(text: string, { choices }: ChoiceRule): unknown {
  return choices.find((choice) => meaningOf(choice) === meaningOf(text))
}

export function fromText(rule: Rule | SettingRule, value: unknown): unknown {
  switch (rule.kind) {
    case 'number':
      return isText(value)
        ? numbersIn(value, rule)
        : Array.isArray(value) && value.length === 1
          ? value[0]
          : value
    case 'range':
      return isText(value) ? numbersIn(value, rule) : value
    case 'choice':
      return isText(value) ? choiceIn(value, rule) : value
    case 'colors':
      return colorsIn(value)
    case 'outline': {
      if (!isText(value)) return value
      const colors = colorsIn(value)
      return /^(auto|none)$/.test(squash(value)) ? squash(value) : colors.length === 1 ? colors[0] : value
    }
    case 'shapes':
      return [value].flat().map((shape) => (isText(shape) ? squash(shape) : shape))
    default:
      return value
  }
}
