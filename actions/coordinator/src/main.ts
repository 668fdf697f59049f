import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { openControl } from '@slipway/github';
import { claim } from './claim.ts';
import { publish } from './publish.ts';
import { record } from './record.ts';
import { RELEASE_STEPS } from './release.ts';

const STEPS = new Map(Object.entries({ claim, publish, record }));

export async function main(): Promise<void> {
  const name = getInput('step').toLowerCase();
  const releaseStep = RELEASE_STEPS.get(name);
  if (releaseStep) return releaseStep(await openControl());
  const step = STEPS.get(name);
  if (!step)
    throw new UserError(`The \`step\` input must be one of: ${[...STEPS.keys(), ...RELEASE_STEPS.keys()].join(', ')}.`);
  const issue = /^#?([1-9]\d{0,8})$/.exec(getInput('issue'))?.[1];
  if (!issue) throw new UserError("The `issue` input must be an issue's number, such as 12.");
  await step(await openControl(), Number(issue));
}
