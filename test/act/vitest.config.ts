import { defineConfig } from 'vitest/config';
import { shared } from '../../vitest.config.ts';

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  // Two whole tasks, after a build of the release.
  test: { ...shared, include: ['test/act/*.act.ts'], testTimeout: 480_000 },
});
