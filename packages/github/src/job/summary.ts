import { appendFile } from 'node:fs/promises';
import { controlSummary, UserError } from '@slipway/core';
import type { Situation } from '../facts/facts.ts';
import { runnerVariable } from './runner.ts';

export async function writeSummary(markdown: string): Promise<void> {
  await appendFile(runnerVariable('GITHUB_STEP_SUMMARY'), `${markdown}\n`);
}

/** Ends a control job. A bad config fails it only now, when the work is saved and the issue has been told. */
export async function conclude(situations: readonly Situation[], failed: readonly number[] = []): Promise<void> {
  await writeSummary(
    controlSummary(
      situations.map(({ facts }) => facts),
      performance.now(),
    ),
  );
  for (const { facts, policy } of situations) {
    if (facts.task && !policy.config) throw policy.error;
  }
  if (failed.length > 0)
    throw new UserError(`Slipway could not look after #${failed.join(', #')}. The errors above say why.`);
}
