/** One builder's part in a race. */
import { isDeepStrictEqual } from 'node:util';
import { areasOf, choicesFor, type Entry, type Lane, type NamedArea, reachOf, runnerFor, sizeOf } from '@slipway/core';
import { patchesOf, type StageJob } from '@slipway/workspace';

export async function entryOf(
  { git, task, config, made }: StageJob,
  lane: Lane,
  areas: readonly NamedArea[],
): Promise<Entry['entry']> {
  const size = sizeOf(await patchesOf(git, { ...made.work, base: made.work.tests }), config);
  const { onHost, withSecret } = reachOf(areas);
  // Verify goes from one change to the next without asking anybody.
  const needsMore = onHost || (task.untrusted && withSecret);
  const fits = !needsMore && isDeepStrictEqual(runnerFor(areas), runnerFor(areasOf(config, task.areas)));
  const model = made.model ?? choicesFor(lane, config, task)[0].model;
  return { lane, model, size, fits };
}
