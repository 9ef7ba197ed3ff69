import { applyCheck, type Check } from '../../basics/checks'
import type { SettingRule } from '../../basics/settings'
import { fromText } from '../../options/from-text'
import type { Rule } from '../../options/table'

/** Checks a value or its text by one of `checks`, so that a script ships only the kinds that it reads. Throws an error that calls it `label`. */
export function checkAmong(
  checks: Record<string, Check>,
  rule: Rule | SettingRule,
  value: unknown,
  label: string,
): unknown {
  const check = checks[rule.kind] as Check<unknown>
  return applyCheck(
    { ...check, read: (given) => check.read(fromText(rule, given), rule) },
    rule,
    value,
    label,
  )
}
