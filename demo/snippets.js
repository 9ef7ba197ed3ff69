/* exported Snippets */

/** Writes options as code. Users' text is escaped for the place where it lands. */
const Snippets = (() => {
  const dashed = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase()
  const escapeHtml = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)

  /** A JavaScript literal that is also safe inside a script element or a double-quoted attribute. */
  function literal(value) {
    if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
    if (typeof value === 'object')
      return `{ ${Object.entries(value).map(([key, field]) => `${key}: ${literal(field)}`)} }`
    if (typeof value === 'number') return `${value}`
    return `'${value.replace(/[\\'"<>&\p{Cc}\u2028\u2029]/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)}'`
  }

  const scriptFile = ({ preset }) => (preset ? 'bubble-effect.full.min.js' : 'bubble-effect.min.js')

  function toAttribute([name, value]) {
    if (value.path) return ['path', value.path]
    // An attribute reads brackets, and commas between emoji, as list syntax; a JSON list keeps such text as it is.
    if (value.text && /^\[|^\P{L}*[,;]\P{L}*$/u.test(value.text)) {
      return [
        'text',
        JSON.stringify(Array.from(new Intl.Segmenter().segment(value.text), ({ segment }) => segment)),
      ]
    }
    return value.text ? ['text', value.text] : [dashed(name), [value].flat().join('-')]
  }

  function write(options) {
    const entries = Object.entries(options)
    const code = entries.map(([name, value]) => [name, name === 'preset' ? value : literal(value)])
    const imports = (what, entry) =>
      `import { ${what} } from '${entry}'\n${options.preset ? `import { ${options.preset} } from 'bubble-effect/presets'\n` : ''}`
    const attributes = entries.map(toAttribute).map(([name, text]) => ` data-${name}="${escapeHtml(text)}"`)
    const fields = code.map(([name, value]) => `  ${name}: ${value},\n`).join('')
    const props = (format) => code.map(format).join('')
    return {
      script: `<script src="${scriptFile(options)}"${attributes.join('') || ' data-auto'}></script>`,
      npm: `${imports('BubbleEffect', 'bubble-effect')}\nnew BubbleEffect(${fields && `{\n${fields}}`})`,
      react: `${imports('Bubbles', 'bubble-effect/react')}\nexport default function Effect() {\n  return <Bubbles${props(([name, value]) => ` ${name}={${value}}`)} />\n}`,
      vue: `<script setup>\n${imports('Bubbles', 'bubble-effect/vue')}</script>\n\n<template>\n  <Bubbles${props(([name, value]) => ` :${dashed(name)}="${value}"`)} />\n</template>`,
    }
  }

  return { write, scriptFile }
})()
