import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config.ts';

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  // Two whole tasks, one of which takes two rounds.
  test: { ...shared, include: ['test/python/*.python.ts'], testTimeout: 480_000 },
});
