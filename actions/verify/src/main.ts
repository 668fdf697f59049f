import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { runStage } from '@slipway/github';
import { proveOnHost, verify } from '@slipway/proof';
import { readGivenSecrets } from '@slipway/workspace';

export async function main(): Promise<void> {
  const stage = getInput('stage').toLowerCase() || 'verify';
  if (stage === 'host-proof')
    return runStage(stage, async (job) => ({ kind: 'host-proved', hostProof: await proveOnHost(job) }));
  if (stage !== 'verify') throw new UserError('The input `stage` must be `verify` or `host-proof`.');
  return runStage(stage, async (job) => ({
    kind: 'verified',
    verification: await verify(job, readGivenSecrets('CHECK_ENV', getInput('env'))),
  }));
}
