import { entries, scripts } from 'weights'

/** Code to copy, with what it makes a page download. */
export interface Snippet {
  code: string
  /** As it is shown, such as `12.3 kB`. */
  weight: string
  /** The scripts that it needs, by their paths under `dist/`. */
  files?: readonly string[]
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`

export function scriptWeight(...files: string[]): string {
  return kilobytes(files.reduce((sum, file) => sum + scripts[file].bytes, 0))
}

/** An entry with presets and parts. Several of those may share code, which the sum counts more than once. */
export function importWeight(entry: string, additions: readonly string[] = []): string {
  const { bytes, adds } = entries[entry]
  const sum = kilobytes(additions.reduce((total, name) => total + adds[name], bytes))
  return additions.length > 1 ? `under ${sum}` : sum
}
