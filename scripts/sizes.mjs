// Prints the size of each way in, from the last build. It fails if one is over its budget.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUDGETS } from './budgets.mjs'
import { projectRoot } from './static-server.mjs'
import { bundled, gzippedSize } from './weigh.mjs'

const dist = join(projectRoot, 'dist')
const otherMiniScripts = readdirSync(join(dist, 'mini'))
  .map((name) => `mini/${name}`)
  .filter((file) => !BUDGETS.some((budget) => budget.file === file))
const rows = BUDGETS.flatMap((budget) =>
  budget.file === 'mini/*.js' ? otherMiniScripts.map((file) => ({ ...budget, file })) : budget,
)

async function read({ file, imports }) {
  if (file) return { name: file, code: readFileSync(join(dist, file), 'utf8') }
  const entries = Object.entries(imports)
  const lines = entries.map(([entry, names]) => `export { ${names} } from 'bubble-effect${entry}'`)
  return {
    name: entries.map(([entry, names]) => `${names} from ${entry || 'the main entry'}`).join(', '),
    code: await bundled(lines.join('\n')),
  }
}

for (const row of rows) {
  const { name, code } = await read(row)
  const { bytes, characters = Infinity } = row
  const size = gzippedSize(code)
  const isOver = size > bytes || code.length >= characters
  const length = row.characters ? `, ${code.length} of ${characters} characters` : ''
  console.log(`${isOver ? 'OVER' : 'ok  '} ${name.padEnd(42)} ${size} of ${bytes} bytes${length}`)
  if (isOver) process.exitCode = 1
}
