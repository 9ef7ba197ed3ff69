import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, it } from 'vitest'

/** Each import in `src/`, of a type or a value, as the paths of the two modules. */
const IMPORTS = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)].map(([, path]) => [
      file.slice(0, -'.ts'.length),
      posix.join(posix.dirname(file), path),
    ]),
  )

/** Drops arrows that lead to a dead end or come from nowhere, until only circles are left. */
function circlesIn(arrows) {
  const [sources, targets] = [0, 1].map((end) => new Set(arrows.map((arrow) => arrow[end])))
  const rest = arrows.filter(([from, to]) => targets.has(from) && sources.has(to))
  return rest.length < arrows.length ? circlesIn(rest) : rest
}

/** The two folders, side by side, that an import crosses between, if it does. */
function betweenFolders(arrow) {
  const [from, to] = arrow.map((path) => path.split('/').slice(0, -1))
  const depth = from.findIndex((name, index) => name !== to[index])
  return depth >= 0 && to[depth] ? [[from, to].map((names) => names.slice(0, depth + 1).join('/'))] : []
}

it('has no circle of imports among files', () => {
  expect(IMPORTS).toContainEqual(['index', 'burst'])
  expect(circlesIn(IMPORTS)).toEqual([])
})

it('has no circle of imports among folders that stand side by side', () => {
  const arrows = IMPORTS.flatMap(betweenFolders)
  expect(arrows).toContainEqual(['page/input', 'page/geometry'])
  expect(circlesIn(arrows)).toEqual([])
})
