/** Measured by `scripts/build/playground-weights.mjs`. Bytes are gzipped. */
declare module 'weights' {
  /** By the path under `dist/`. `characters` is the length of the code in an inline snippet. */
  export const scripts: Readonly<Record<string, { bytes: number; characters: number }>>
  /** By the entry's name: what it weighs alone, and what each preset or part adds to that. */
  export const entries: Readonly<Record<string, { bytes: number; adds: Readonly<Record<string, number>> }>>
}
