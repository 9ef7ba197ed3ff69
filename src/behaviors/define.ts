import { checkSettings, type SettingRules } from '../basics/settings'
import type { Behavior, BehaviorContext } from '../index'

/** Makes a function from optional settings to an ambient behaviour. It throws for a wrong or unknown setting. */
export function defineBehavior<Settings extends object>(
  rules: SettingRules<Settings>,
  defaults: Required<Settings>,
  start: (settings: Required<Settings>, context: BehaviorContext) => ReturnType<Behavior>,
): (settings?: Settings) => Behavior {
  return (given = {} as Settings) => {
    const settings = { ...defaults, ...checkSettings(rules, given) }
    const behavior: Behavior = (context) => start(settings, context)
    return Object.assign(behavior, { ambient: true, recipe: [start, settings] })
  }
}
