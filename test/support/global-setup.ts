import { join } from 'node:path';
import { installEngine } from '../../packages/agents/src/engine/install.ts';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';

/** Both are cached. Made here, they count against no test's time limit. */
export default async function setup() {
  await Promise.all([releaseTree(), installEngine('claude', join(import.meta.dirname, '../../.slipway/tools'))]);
}
