import { conflictRefusal, type Refusal } from '@slipway/core';
import { markedFiles, type StageJob } from '@slipway/workspace';

/** Whoever may write the files must take the marks out. */
export async function marksRefusal({ git, task }: StageJob): Promise<Refusal | null> {
  const { base, tests, head } = task.work;
  const inTests = conflictRefusal(await markedFiles(git, base, tests));
  return inTests ? { ...inTests, testsAtFault: true } : conflictRefusal(await markedFiles(git, tests, head));
}
