import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  // The workflow parser ships source maps without their sources, and each would be a warning.
  logLevel: 'error',
  // Two whole tasks, after a build of the release.
  test: { ...base.test, include: ['test/act/*.act.ts'], testTimeout: 480_000 },
});
