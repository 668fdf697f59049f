import { getInput } from '@actions/core';
import { runStage } from '@slipway/github';
import { verify } from '@slipway/proof';
import { readGivenSecrets } from '@slipway/workspace';

export function main(): Promise<void> {
  return runStage('verify', async (job) => ({
    kind: 'verified',
    verification: await verify(job, readGivenSecrets('CHECK_ENV', getInput('env'))),
  }));
}
