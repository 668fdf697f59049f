import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  // Two whole tasks, one of which takes two rounds.
  test: { ...base.test, include: ['test/python/*.python.ts'], testTimeout: 480_000 },
});
