import type { Baseline, Config, Task, Usage, Work } from '@slipway/core';
import type { Git } from './git/git.ts';

/** What a stage works with. */
export interface StageJob {
  /** As the stages before this one have left it. Its commits are in `git`. */
  task: Task;
  /** The default branch's, never the change's. */
  config: Config;
  git: Git;
  /** A folder of this job's own. */
  scratch: string;
  toolCache: string;
  /** A stage keeps this current as it goes. It is handed on however the stage ends. */
  made: { work: Work; baseline?: Baseline; engine: string | null; usage: () => Usage };
}
