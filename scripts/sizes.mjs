// Prints the size of each way in, from the last build, and fails if one is past its rail.
import { gzippedSize, rails } from './rails.mjs'

for (const { name, code, bytes, characters = Infinity } of rails()) {
  const text = await code()
  const size = gzippedSize(text)
  const isOver = size > bytes || text.length >= characters
  const length = characters < Infinity ? `, ${text.length} of ${characters} characters` : ''
  console.log(`${isOver ? 'OVER' : 'ok  '} ${name.padEnd(34)} ${size} of ${bytes} bytes${length}`)
  if (isOver) process.exitCode = 1
}
