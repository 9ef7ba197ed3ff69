import { warnOnce } from '../../basics/messages'
import { layerRules, pageRules, type Rule } from '../../options/table'
import { squash } from '../../options/text'
import { TEXT_CHECKS } from '../../options/text-checks'
import type { GivenOptions } from '../../options/types'
import { textOf, type Fields } from '../attributes/fields'
import { checkAmong } from '../attributes/text-check'
import type { Report } from '../report'
import type { MiniScript } from './script'

/** The options that are served: those of the light entry, and three conditions that the script itself sees to. */
const RULES: Record<string, Rule> = {
  ...layerRules,
  ...pageRules,
  shape: { kind: 'choice', choices: ['circle'] },
  media: { kind: 'media' },
  dates: { kind: 'dates' },
  disabled: { kind: 'choice', choices: [false, true] },
}

/** Says which script can do what this one cannot. */
export function suggestOtherScript(
  what: string,
  { name, layer }: MiniScript,
  needsPresets: boolean = !!layer,
): void {
  warnOnce(`mini/${name}.js cannot serve ${what}; bubble-effect${needsPresets ? '.full' : ''}.min.js can`)
}

/** `body` and `html` mean the page. */
function isWrapper(name: string, text: string): boolean {
  return !!text && (name === 'each' || (name === 'element' && !/^(body|html)$/i.test(text)))
}

/** Whether a tag is meant for a part of the page, which a mini script cannot keep to. */
export function asksForWrapper(fields: Fields): boolean {
  return Object.entries(fields).some(([name, { text }]) => isWrapper(name, text))
}

/** Makes checked options of fields. One that is wrong, or beyond this script, keeps its default and gets a message. */
export function readMiniFields(fields: Fields, script: MiniScript, report: Report): GivenOptions {
  const { layer } = script
  const options: Record<string, unknown> = {}
  const forLayer: Fields = {}
  // There is one layer, so a field with the preset's name only has to come last.
  for (const key of Object.keys(fields).sort((a, b) => a.indexOf('.') - b.indexOf('.'))) {
    const name = key.replace(/.*\./, '')
    const { label } = fields[key]
    const text = textOf(name, fields[key])
    if (!text || name === 'auto' || (name === 'element' && !isWrapper(name, text))) continue
    try {
      if (RULES[name]) {
        const value = checkAmong(TEXT_CHECKS, RULES[name], text, label)
        options[name] = name === 'shape' ? [value] : value
        if (name === 'glow' && value && !layer?.hasSprites) suggestOtherScript(label, script)
      } else if (layer?.takes(name)) forLayer[name] = fields[key]
      else if (name === 'path') options.shape = [{ path: text }]
      else if (isWrapper(name, text)) suggestOtherScript(`${label}, and so stays off`, script)
      else if (name !== 'preset') suggestOtherScript(label, script)
      else if (squash(text) !== squash(script.name)) suggestOtherScript(`${label}="${text}"`, script, true)
    } catch (error) {
      report(error)
    }
  }
  return { ...options, ...layer?.read(forLayer, report) }
}
