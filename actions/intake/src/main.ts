import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { deliver, receive } from './control.ts';

const STEPS = new Map(Object.entries({ receive, deliver }));

export async function main(): Promise<void> {
  const step = STEPS.get(getInput('step').toLowerCase());
  if (!step) throw new UserError(`The \`step\` input must be one of: ${[...STEPS.keys()].join(', ')}.`);
  await step();
}
