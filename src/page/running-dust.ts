/**
 * For each window with dust in the air, the function that finishes it. Every copy of the library on a page shares
 * this set, so later releases must keep its shape.
 */
export function runningDust(): Set<() => void> {
  const page = globalThis as Record<symbol, Set<() => void> | undefined>
  return (page[Symbol.for('bubble-effect.running-dust')] ??= new Set())
}

export function finishAllDust(): void {
  for (const finish of [...runningDust()]) finish()
}
