import { readdirSync, readFileSync } from 'node:fs'
import { parseAst } from 'rollup/parseAst'
import { expect, it } from 'vitest'
import { fitForHtml } from '../../scripts/build/inline-scripts.mjs'
import { projectRoot } from '../../scripts/static-server.mjs'

/** An end of the script or a comment; what WordPress takes for a tag with an ampersand, or with no end; a template's tag; anything but plain ASCII. */
const UNSAFE = /<\/?script|<!--|<[^>]*&|\{[{%#]|<[^>]*$|[^ -~]/gi

it.each([
  ['operators', '[1<2&&3<=4,1<<2&7]'],
  ['strings', `["</script><!--&",'{{a}}{%b%}{#c',"\\<&","\\\\<&","(?<&"]`],
  ['templates', '[`a\nb<&{{`,`${{a:1}.a}<${1<2&&3}{#`,`\\\\\n`]'],
  [
    'patterns',
    '[/<\\/script>&/.test("</script>&"),/(?<a>.)\\k<a>&/.test("xx&"),/{{|[<&]/.test("{{"),/a{2}\\{%/.test("aa{%")]',
  ],
  ['other characters', '["\t😀é",`\t`,/[“”]/.test("”"),/^😀$/u.test("😀")]'],
  ['blocks and private names', '(()=>{{return new class{#a=1;b=this.#a}().b}})()'],
])('keeps the meaning of %s, and leaves nothing for a host to rewrite', (_, code) => {
  const fitted = fitForHtml(code)
  const run = (source) => new Function(`return ${source}`)()
  expect([run(fitted), fitted.match(UNSAFE)]).toEqual([run(code), null])
})

it('holds each built script whole', () => {
  const read = (file) => readFileSync(`${projectRoot}/dist/${file}`, 'utf8')
  const minis = readdirSync(`${projectRoot}/dist/mini`).map((name) => `mini/${name}`)
  for (const file of ['bubble-effect.min.js', 'bubble-effect.full.min.js', ...minis])
    expect(fitForHtml(read(file)).match(UNSAFE), file).toBe(null)

  // An escape changes how a text is written, which is all that the tree has of a pattern.
  const tree = (source) =>
    JSON.stringify(parseAst(source), (key, value) => (/^(start|end|raw|pattern)$/.test(key) ? 0 : value))
  const full = read('bubble-effect.full.min.js')
  expect(tree(fitForHtml(full)) === tree(full)).toBe(true)
})
