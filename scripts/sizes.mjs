// Prints the size of each way in, from the last build. It fails if one is past its rail, unless that is a known miss that has not grown.
import { gzippedSize, KNOWN_MISSES, rails } from './rails.mjs'

for (const { name, code, bytes, characters = Infinity } of rails()) {
  const text = await code()
  const size = gzippedSize(text)
  const fails = size > (KNOWN_MISSES[name] ?? bytes) || text.length >= characters
  const verdict = fails ? 'OVER' : size > bytes ? 'MISS' : 'ok'
  const length = characters < Infinity ? `, ${text.length} of ${characters} characters` : ''
  const miss = verdict === 'MISS' ? `, ${size - bytes} too many` : ''
  console.log(`${verdict.padEnd(4)} ${name.padEnd(34)} ${size} of ${bytes} bytes${miss}${length}`)
  if (fails) process.exitCode = 1
}
