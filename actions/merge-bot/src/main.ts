import { getBooleanInput, setOutput } from '@actions/core';
import { conclude, openControl, ship } from '@slipway/github';

export async function main(): Promise<void> {
  const { situations, deploy, failed } = await ship(await openControl(), getBooleanInput('deploy'));
  if (deploy) {
    setOutput('issue', deploy.issue);
    setOutput('sha', deploy.sha);
  }
  await conclude(situations, failed);
}
