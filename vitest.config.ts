import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{actions,packages}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Most tests start real processes, and a busy two-core machine must not fail them.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // They also wait for those a good deal, so one more worker than cores keeps both busy.
    maxWorkers: 3,
  },
});
