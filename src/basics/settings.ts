import {
  applyCheck,
  choiceCheck,
  isText,
  numberCheck,
  OWN_PREFIX,
  selectorCheck,
  type Check,
  type ChoiceRule,
  type NumberRule,
} from './checks'
import { quote, shorten } from './messages'

/** What one of a preset's or a behaviour's own settings accepts. `text` is a string or a list of them; `image` is a URL or an element. */
export type SettingRule =
  NumberRule | ChoiceRule | { kind: 'text' | 'font' | 'image' | 'locale' | 'selector' }

export type SettingRules<Settings = Record<string, unknown>> = {
  readonly [Name in keyof Settings]-?: SettingRule
}

const always = (): boolean => true

function trimmed(value: unknown): string | undefined {
  return isText(value) ? value.trim() : undefined
}

export const SETTING_CHECKS: Record<SettingRule['kind'], Check> = {
  number: {
    accepts: numberCheck.accepts,
    // Digits in a string count as a number, except for a time, which could be meant in milliseconds.
    read: (value, rule: NumberRule) =>
      numberCheck.read(trimmed(value) && rule.unit !== 'seconds' ? Number(value) : value, rule),
    isOutOfRange: always,
  },
  choice: {
    accepts: choiceCheck.accepts,
    read: (value, rule) => choiceCheck.read(trimmed(value)?.toLowerCase() ?? value, rule),
  },
  text: {
    accepts: 'text, or a list of texts',
    read: (value) => ([value].flat().every(isText) ? value : undefined),
  },
  font: { accepts: 'a CSS font, such as bold Georgia', read: trimmed },
  image: {
    accepts: 'a URL or an image',
    read: (value) =>
      trimmed(value) ?? (value === null || (value as ImageBitmap).width >= 0 ? value : undefined),
  },
  locale: {
    accepts: 'a language tag, such as en-GB',
    read: (value) => Intl.getCanonicalLocales(trimmed(value)?.replace(/_/g, '-') ?? (value as string[]))[0],
    isOutOfRange: always,
  },
  selector: selectorCheck,
}

function refuse(message: string): never {
  throw new TypeError(OWN_PREFIX + message)
}

/** Checks every setting that is given. `onUnknown` is told of one that has no rule; by default that throws too. */
export function checkSettings<Settings extends object>(
  rules: SettingRules<Settings>,
  given: Settings,
  onUnknown: (message: string) => void = refuse,
): Settings {
  if (!given || typeof given !== 'object') refuse(`settings must be an object; got ${quote(given)}`)
  const names = Object.keys(rules)
  const checked: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(given)) {
    const rule = rules[name as keyof Settings]
    if (!names.includes(name)) {
      onUnknown(`unknown setting ${shorten(name)}${names.length ? `; known are ${names.join(', ')}` : ''}`)
    } else if (value !== undefined)
      checked[name] = applyCheck(SETTING_CHECKS[rule.kind], rule as never, value, name)
  }
  return checked as Settings
}
