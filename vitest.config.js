import { defineConfig } from 'vitest/config'

const withBrowsers = {
  testTimeout: 90_000,
  hookTimeout: 120_000,
  // A worker keeps its browsers from one file to the next.
  isolate: false,
  expect: { poll: { timeout: 10_000, interval: 20 } },
}

export default defineConfig({
  test: {
    // A browser test spends much of its time waiting for frames, so it takes three to keep two cores busy.
    maxWorkers: 3,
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
      { test: { name: 'browser', include: ['test/browser/*.test.js'], ...withBrowsers } },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.js'],
          ...withBrowsers,
          // These wait for npm.
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
})
