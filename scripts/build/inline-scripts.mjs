import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { parseAst } from 'rollup/parseAst'

const ID = 'inline-scripts'

/** Where the right side of each `<`, `<=`, `<<` and `<<=` begins. */
function afterLessThan(node) {
  if (!node || typeof node !== 'object') return []
  const inside = Object.values(node).flatMap(afterLessThan)
  return node.operator?.startsWith('<') ? [node.right.start, ...inside] : inside
}

/**
 * The same program, fit to be pasted into a blog. WordPress takes everything from a `<` to the next `>` for a tag,
 * even in a script, and turns each `&` there into `&#038;`. So a comment closes each such "tag" at once.
 */
export function fitForHtml(code) {
  const cuts = afterLessThan(parseAst(code)).sort((a, b) => a - b)
  return [0, ...cuts]
    .map((start, index) => code.slice(start, cuts[index]))
    .join(' /*>*/')
    .trim()
}

/** An esbuild plugin that gives the playground the text of built scripts, which a page on `file://` cannot fetch. */
export function inlineScripts(files) {
  return {
    name: ID,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${ID}$`) }, () => ({ path: ID, namespace: ID }))
      build.onLoad({ filter: /./, namespace: ID }, () => {
        const entries = files.map((file) => [basename(file), fitForHtml(readFileSync(file, 'utf8'))])
        return { contents: `export default ${JSON.stringify(Object.fromEntries(entries))}` }
      })
    },
  }
}
