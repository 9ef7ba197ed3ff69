import type { CopyNode, Declarations, Styles } from './copy'
import { declare } from './styles'

/** Characters of a field beyond which nothing more can be in sight. */
const LONGEST_VALUE = 20000

/** The text as the visitor reads it. What is shown as dots never enters a copy. */
export function shownText(text: string, styles: Styles): string {
  return /disc|circle|square/.test(styles['-webkit-text-security']) ? text.replace(/[^]/gu, '•') : text
}

/** A control keeps its native look only while nobody has given it a border or a background. */
export function hasNativeLook(element: Element, styles: Styles): boolean {
  const [red, green, blue, alpha] = styles['background-color'].match(/[\d.]+/g)?.map(Number) ?? []
  const isSystemGrey = Math.abs(red - green) + Math.abs(green - blue) < 16 && alpha !== 0
  const isAlwaysNative = element.matches('progress,meter,[type=checkbox],[type=radio],[type=range]')
  return (
    styles.appearance !== 'none' &&
    (isAlwaysNative || (/set$/.test(styles['border-top-style']) && isSystemGrey))
  )
}

/** The declarations of a control with its native look, which name no border and no background. */
export function declareNative(styles: Styles): string {
  const others = Object.entries(styles).filter(
    ([name]) => !/^(-webkit-)?(border|background|corner)/.test(name),
  )
  return `flex:none;${declare(Object.fromEntries(others))}--accent:${accentOf(styles) ?? '#0060df'}`
}

function accentOf(styles: Styles): string | undefined {
  return styles['accent-color'] === 'auto' ? undefined : styles['accent-color']
}

/** No script can read the parts of a restyled bar, so they take its own colours in place of the browser's green. */
export function declareBarParts(styles: Styles): Declarations {
  const filled = `background:${accentOf(styles) ?? styles.color}`
  return {
    '::-webkit-progress-bar': 'background:#8b8f9830',
    '::-webkit-progress-value': filled,
    '::-moz-progress-bar': filled,
  }
}

/** The attributes and children that give a form control's copy the state that it is in. */
export function fieldState(element: Element, styles: Styles): Pick<CopyNode, 'attributes' | 'children'> {
  const field = element as HTMLInputElement & Pick<HTMLSelectElement, 'selectedOptions' | 'options'>
  const attributes: CopyNode['attributes'] = {}
  for (const name of [
    'type',
    'placeholder',
    'min',
    'max',
    'step',
    'low',
    'high',
    'optimum',
    'size',
    'multiple',
  ])
    if (field.hasAttribute(name)) attributes[name] = field.getAttribute(name)!
  if (field.checked) attributes.checked = ''
  if (field.matches(':disabled')) attributes.disabled = ''

  if (field.localName === 'select') {
    const options = field.multiple || field.size > 1 ? field.options : field.selectedOptions
    const children = [...options].slice(0, 100).map(({ label, selected }): CopyNode => ({
      tag: 'option',
      attributes: selected ? { selected: '' } : {},
      children: [label],
    }))
    return { attributes, children }
  }
  const value = `${field.value}`.slice(0, LONGEST_VALUE)
  const shown = field.type === 'password' ? value.replace(/[^]/g, '•') : shownText(value, styles)
  if (field.localName === 'textarea') return { attributes, children: [shown] }
  // A button with no value has a label of the browser's, and a bar with none is indeterminate.
  if (field.hasAttribute('value') || (value && field.localName === 'input')) attributes.value = shown
  return { attributes, children: [] }
}
