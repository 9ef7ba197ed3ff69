import type { Part } from '../basics/part'
import { checkSettings, type SettingRules } from '../basics/settings'
import { behaviors } from '../parts/behaviors'
import type { Behavior, BehaviorContext } from '../simulation/behavior'

/**
 * Makes a function from optional settings to an ambient behaviour, which brings the `part` that it uses.
 * It throws for a wrong or unknown setting.
 */
export function defineBehavior<Settings extends object>(
  kind: string,
  rules: SettingRules<Settings>,
  defaults: Required<Settings>,
  start: (settings: Required<Settings>, context: BehaviorContext) => ReturnType<Behavior>,
  part: Part = {},
): (settings?: Settings) => Behavior {
  return (given = {} as Settings) => {
    const settings = { ...defaults, ...checkSettings(rules, given) }
    const behavior: Behavior = (context) => start(settings, context)
    return Object.assign(behavior, {
      ambient: true,
      kind,
      recipe: [start, settings],
      parts: [behaviors, part],
    })
  }
}
