import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The first example in this language after a heading of the manual. */
export function exampleUnder(page, heading, language = 'html') {
  const text = readFileSync(join(import.meta.dirname, '../..', page), 'utf8')
  const [, section] = text.split(`# ${heading}\n`)
  return section.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's'))[1]
}
