import { quote, shorten } from './messages'

/** What one of a preset's or a behaviour's own settings accepts. */
export type SettingRule =
  | { kind: 'number'; min: number; max: number; unit?: 'seconds' | 'px' }
  | { kind: 'choice'; choices: readonly string[] }
  /** `text` is a string or a list of them; `image` is a URL or an element. */
  | { kind: 'text' | 'font' | 'image' | 'locale' }

export type SettingRules<Settings = Record<string, unknown>> = {
  readonly [Name in keyof Settings]-?: SettingRule
}

const ACCEPTS = {
  text: 'text, or a list of texts',
  font: 'a CSS font, such as bold Georgia',
  image: 'a URL or an image',
  locale: 'a language tag, such as en-GB',
}

function accepted(rule: SettingRule): string {
  if (rule.kind === 'number') return `a number from ${rule.min} to ${rule.max} ${rule.unit ?? ''}`.trim()
  return rule.kind === 'choice' ? `one of ${rule.choices.join(', ')}` : ACCEPTS[rule.kind]
}

/** Gives the value in its one form, or `undefined` to refuse it. */
function read(rule: SettingRule, value: unknown): unknown {
  const text = typeof value === 'string' ? value.trim() : undefined
  switch (rule.kind) {
    case 'number': {
      // Digits in a string count as a number, except for a time, which could be meant in milliseconds.
      const number = text && rule.unit !== 'seconds' ? Number(text) : value
      return typeof number === 'number' && number >= rule.min && number <= rule.max ? number : undefined
    }
    case 'choice':
      return rule.choices.find((choice) => choice === text?.toLowerCase())
    case 'text':
      return [value].flat().every((entry) => typeof entry === 'string') ? value : undefined
    case 'font':
      return text
    case 'image':
      return text ?? (value === null || (value as ImageBitmap).width >= 0 ? value : undefined)
    case 'locale':
      try {
        return Intl.getCanonicalLocales(text?.replace(/_/g, '-') ?? (value as string[]))[0]
      } catch {
        return undefined
      }
  }
}

/** Gives one setting in checked form, or throws an error that calls it `label`. */
export function checkSetting(rule: SettingRule, value: unknown, label: string): unknown {
  const checked = read(rule, value)
  if (checked !== undefined) return checked
  const Refusal = rule.kind === 'number' || rule.kind === 'locale' ? RangeError : TypeError
  throw new Refusal(`bubble-effect: ${label} must be ${accepted(rule)}; got ${quote(value)}`)
}

function refuse(message: string): never {
  throw new TypeError(`bubble-effect: ${message}`)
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
    if (!names.includes(name)) {
      onUnknown(`unknown setting ${shorten(name)}${names.length ? `; known are ${names.join(', ')}` : ''}`)
    } else if (value !== undefined) checked[name] = checkSetting(rules[name as keyof Settings], value, name)
  }
  return checked as Settings
}
