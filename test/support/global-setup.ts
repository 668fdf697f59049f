import { join } from 'node:path';
import { installEngine } from '../../packages/agents/src/engine/install.ts';
import { ENGINES } from '../../packages/core/src/index.ts';
import { releaseTree } from '../../packages/rehearsal/src/release/index.ts';

/** All are cached. Made here, they count against no test's time limit. */
export default async function setup() {
  const tools = join(import.meta.dirname, '../../.slipway/tools');
  await Promise.all([releaseTree(), ...ENGINES.map((engine) => installEngine(engine, tools))]);
}
