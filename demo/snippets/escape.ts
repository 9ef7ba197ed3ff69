// Both escapes give ASCII, which reads the same on a page of any encoding. They leave no brace for a template engine to find.

/** Text for a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&"<>{]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`)
}

function escapeCharacter(character: string): string {
  const hex = character.codePointAt(0)!.toString(16)
  return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, '0')}`
}

/** A JavaScript literal that is also safe inside a script element or a double-quoted attribute. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value.replace(/[\\'"<>&{]|[^ -~]/gu, escapeCharacter)}'`
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value !== 'object' || !value) return `${value}`
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`)
  return `{ ${fields.join(', ')} }`
}

/** `timeScale` gives `time-scale`. */
export function dashed(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase()
}
