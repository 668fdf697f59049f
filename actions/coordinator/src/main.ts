import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { openControl, ringingAfter } from '@slipway/github';
import { claim } from './claim.ts';
import { publish } from './publish.ts';
import { record } from './record.ts';
import { RELEASE_STEPS } from './release.ts';
import { watchDeploy } from './watch.ts';

const STEPS = new Map(Object.entries({ claim, publish, record }));
const WITHOUT_ISSUE = new Map([['watch-deploy', watchDeploy], ...RELEASE_STEPS]);

export async function main(): Promise<void> {
  const name = getInput('step').toLowerCase();
  const withoutIssue = WITHOUT_ISSUE.get(name);
  if (withoutIssue) return withoutIssue(await openControl());
  const step = STEPS.get(name);
  if (!step)
    throw new UserError(`The \`step\` input must be one of: ${[...STEPS.keys(), ...WITHOUT_ISSUE.keys()].join(', ')}.`);
  const issue = /^#?([1-9]\d{0,8})$/.exec(getInput('issue'))?.[1];
  if (!issue) throw new UserError("The `issue` input must be an issue's number, such as 12.");
  const control = await openControl();
  await ringingAfter(control, () => step(control, Number(issue)));
}
