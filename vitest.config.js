import { defineConfig } from 'vitest/config'

const slow = {
  testTimeout: 90_000,
  hookTimeout: 120_000,
  fileParallelism: false,
  expect: { poll: { timeout: 10_000 } },
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/unit/*.test.js'],
          setupFiles: ['test/unit/setup.js'],
          restoreMocks: true,
          testTimeout: 30_000,
        },
      },
      { test: { name: 'browser', include: ['test/browser/*.test.js'], ...slow } },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.js'],
          ...slow,
          // An install from git builds the package, which has taken a quarter of an hour on a busy machine.
          testTimeout: 1_800_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
})
