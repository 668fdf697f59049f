/** One builder's part in a race. */
import { choicesFor, type Entry, fitsTheRun, type Lane, type NamedArea, sizeOf } from '@slipway/core';
import { patchesOf, type StageJob } from '@slipway/workspace';

export async function entryOf(
  { git, task, config, made }: StageJob,
  lane: Lane,
  areas: readonly NamedArea[],
): Promise<Entry['entry']> {
  const size = sizeOf(await patchesOf(git, { ...made.work, base: made.work.tests }), config);
  const model = made.model ?? choicesFor(lane, config, task)[0].model;
  return { lane, model, size, fits: fitsTheRun(task, config, areas) };
}
