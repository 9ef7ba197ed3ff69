import fc from 'fast-check'
import { beforeEach } from 'vitest'

const SEED = 20261225

fc.configureGlobal({ seed: SEED, numRuns: 150 })

// What is left to chance comes out alike in every run.
beforeEach(() => {
  let state = SEED
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
})
