import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  test: {
    ...base.test,
    include: ['{packages/*/test,test}/**/*.system.ts'],
    testTimeout: 480_000,
    hookTimeout: 480_000,
  },
});
