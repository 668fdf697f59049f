import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { shared } from '../../vitest.config.ts';

/** Vitest begins with the largest files. The demo's is small and takes longest, so it would end the run alone. */
class DemoFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isDemo = ({ moduleId }: TestSpecification) => Number(moduleId.endsWith('demo.system.ts'));
    return (await super.sort(files)).sort((a, b) => isDemo(b) - isDemo(a));
  }
}

// biome-ignore lint/style/noDefaultExport: vitest reads its config from the default export.
export default defineConfig({
  test: {
    ...shared,
    include: ['{packages/*/test,test}/**/*.system.ts'],
    sequence: { sequencer: DemoFirst },
    testTimeout: 480_000,
    hookTimeout: 480_000,
  },
});
