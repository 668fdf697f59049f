import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { logs } from './alarms/logs.ts';
import { deliver, receive } from './control.ts';

/** Loaded only for its own job, so that a control job has no agent code. */
const advise = async (): Promise<void> => (await import('./advice/advise.ts')).advise();

const STEPS = new Map(Object.entries({ receive, advise, logs, deliver }));

export async function main(): Promise<void> {
  const step = STEPS.get(getInput('step').toLowerCase());
  if (!step) throw new UserError(`The \`step\` input must be one of: ${[...STEPS.keys()].join(', ')}.`);
  await step();
}
