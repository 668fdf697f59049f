import { defineConfig } from 'vitest/config';

/** What every suite has. */
export const shared = {
  globalSetup: 'test/support/global-setup.ts',
  // Most tests start real processes, and a busy two-core machine must not fail them.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // They also wait for those a good deal, so one more worker than cores keeps both busy.
  maxWorkers: 3,
};

const { globalSetup, ...limits } = shared;
const CORE = 'packages/core/test/**/*.test.ts';
const ALL = ['{actions,packages}/*/test/**/*.test.ts', 'test/**/*.test.ts'];

export default defineConfig({
  test: {
    globalSetup,
    projects: [
      // Core is pure, so its files can share a worker, and it is loaded once for all of them.
      { test: { ...limits, name: 'core', include: [CORE], isolate: false } },
      { test: { ...limits, name: 'others', include: ALL, exclude: [CORE, '**/node_modules/**'] } },
    ],
  },
});
