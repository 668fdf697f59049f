import type { HarnessInput } from './harness/index.ts';

/** One path that differs between two git trees. A rename is a deletion and an addition. */
export interface FileChange {
  path: string;
  status: 'added' | 'changed' | 'deleted';
}

/** The work against its base, as git has it. */
export interface Change extends Omit<HarnessInput, 'commands'> {
  sha: string;
  /** The size of the patch. */
  bytes: number;
  /** The base's agent instructions, with the files that they link to or import, even those that it lacks. */
  instructions: readonly string[];
  /** Files of Git LFS that a push would break. */
  brokenLfs: readonly string[];
}
