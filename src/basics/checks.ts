import { quote, shorten } from './messages'

export interface NumberRule {
  kind: 'number'
  min: number
  max: number
  unit?: string
  whole?: boolean
}

/** One of some words or booleans. */
export interface ChoiceRule {
  kind: 'choice'
  choices: readonly (string | boolean)[]
}

/** How values of one kind are checked, be they options or a preset's settings. */
export interface Check<Rule = never> {
  /** Completes "must be …". */
  accepts: string | ((rule: Rule) => string)
  /** Gives the value in its one checked form. Refuses it by giving `undefined`, or by throwing the reason. */
  read(value: unknown, rule: Rule): unknown
  /** Whether the refusal of a value is a `RangeError`, and not a `TypeError`. */
  isOutOfRange?(value: unknown): boolean
}

export type Limits = Omit<NumberRule, 'kind'>

export const OWN_PREFIX = 'bubble-effect: '

export function isText(value: unknown): value is string {
  return typeof value === 'string'
}

export function fits(value: unknown, { min, max, whole }: Limits): value is number {
  return typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))
}

export function span({ min, max, unit = '' }: Limits): string {
  return `from ${min} to ${max} ${unit}`.trim()
}

export const numberCheck: Check<Limits> = {
  accepts: (rule) => `a ${rule.whole ? 'whole ' : ''}number ${span(rule)}`,
  read: (value, rule) => (fits(value, rule) ? value : undefined),
  isOutOfRange: (value) => typeof [value].flat()[0] === 'number',
}

export const choiceCheck: Check<Pick<ChoiceRule, 'choices'>> = {
  accepts: ({ choices }) => `one of ${choices.join(', ')}`,
  read: (value, { choices }) => choices.find((choice) => choice === value),
}

export const selectorCheck: Check<unknown> = {
  accepts: 'a selector',
  read(value) {
    const selector = isText(value) ? value.trim() : undefined
    // A preset may be called on a server, which has no parser to ask.
    if (selector) globalThis.document?.createDocumentFragment().querySelector(selector)
    return selector
  },
}

/** Gives a value in checked form, or throws an error that calls it `label`. */
export function applyCheck<Rule>(check: Check<Rule>, rule: Rule, value: unknown, label: string): unknown {
  let reason = ''
  try {
    const checked = check.read(value, rule)
    if (checked !== undefined) return checked
  } catch (error) {
    const message = String((error as Error | undefined)?.message ?? error)
    // A part of the value has been refused, by its own name.
    if (message.startsWith(OWN_PREFIX)) throw new TypeError(`${message} (in ${label})`, { cause: error })
    // A browser's message may quote the whole value.
    reason = ` (${shorten(message, 120)})`
  }
  const accepts = isText(check.accepts) ? check.accepts : check.accepts(rule)
  const Refusal = check.isOutOfRange?.(value) ? RangeError : TypeError
  throw new Refusal(`${OWN_PREFIX}${label} must be ${accepts}; got ${quote(value)}${reason}`)
}
