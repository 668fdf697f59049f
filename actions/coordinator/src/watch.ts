import { setOutput } from '@actions/core';
import { listed, time } from '@slipway/core';
import { type Control, cancelIfUntaken, readTipPolicy } from '@slipway/github';

/** The wait is paid for in hosted minutes, and no task merges meanwhile. */
const LONGEST_WAIT = 30 * 60_000;

/** A deploy job would wait a day for a runner that is offline, and the sweep that could tell would wait behind it. */
export async function watchDeploy(control: Control): Promise<void> {
  const { config } = await readTipPolicy(control.git);
  const patience = Math.min(config?.queueTimeout ?? LONGEST_WAIT, LONGEST_WAIT);
  await cancelIfUntaken(control, 'staging-deploy', patience, (labels) =>
    setOutput(
      'why',
      `No runner took the deploy job within ${time(patience)}. See that one with the labels ${listed(labels)} is online.`,
    ),
  );
}
