// Options as the main entry takes them: as values or as text, and with presets by name.
import { applyCheck, isText, type Check } from '../basics/checks'
import { presetsNamed, type PresetCatalog } from './catalog'
import { CODE_CHECKS, isAction } from './code-checks'
import { fromText } from './from-text'
import { readElement } from './read-element'
import { readOptions, readPreset, type OptionReader } from './read-options'
import { optionTable, type Rule } from './table'
import { TEXT_CHECKS } from './text-checks'
import type { BubbleOptions, GivenOptions } from './types'

export const VALUE_CHECKS: Record<Rule['kind'], Check> = {
  ...TEXT_CHECKS,
  ...CODE_CHECKS,
  element: { accepts: 'an element, or a selector that matches one', read: readElement },
  function: { accepts: 'a function', read: (value) => (typeof value === 'function' ? value : undefined) },
}

/** Gives a value, or the text of one, in checked form, or throws an error that calls it `label`. */
export function checkByRule(rule: Rule, value: unknown, label: string): unknown {
  const { orAction } = rule
  if (orAction && isAction(value)) return value
  const check = VALUE_CHECKS[rule.kind] as Check<unknown>
  const accepts = (): string =>
    `${isText(check.accepts) ? check.accepts : check.accepts(rule)}${orAction ? ', or an action' : ''}`
  return applyCheck(
    { ...check, accepts, read: (given) => check.read(fromText(rule, given), rule) },
    rule,
    value,
    label,
  )
}

function readerWith(catalog: PresetCatalog | undefined): OptionReader {
  return {
    readValue: (name, value) => checkByRule(optionTable[name], value, name),
    readNames: (text) => presetsNamed(text, catalog),
    aboutNames: `; by name, ${Object.keys(catalog ?? {}).join(', ') || 'only with bubble-effect.full.min.js'}`,
  }
}

/** Gives one option's value in checked form, or throws an error that calls the option `label`. */
export function checkOption(
  name: string,
  value: unknown,
  catalog?: PresetCatalog,
  label: string = name,
): unknown {
  return name === 'preset'
    ? readPreset(value, readerWith(catalog), label)
    : checkByRule(optionTable[name], value, label)
}

/** Checks the given options. One that is `undefined` stays so, to mean its default. */
export function checkOptions(
  options: BubbleOptions<string>,
  catalog?: PresetCatalog,
  isBurst?: boolean,
): GivenOptions {
  return readOptions(options, readerWith(catalog), isBurst)
}
