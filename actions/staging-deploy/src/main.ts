import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { getInput, setOutput } from '@actions/core';
import { type Deployment, deploySummary, shaSchema, UserError } from '@slipway/core';
import { openRunner, type Runner, readConfig, writeSummary } from '@slipway/github';
import { Checkout, fetchCommits, handOn, inGroup, readGivenSecrets } from '@slipway/workspace';
import { deploy } from './deploy.ts';

export async function main(): Promise<void> {
  const sha = shaSchema.safeParse(getInput('sha')).data;
  if (!sha) throw new UserError('The `sha` input must be a whole commit id.');
  const runner = await openRunner();
  const deployment = await deployCommit(runner, sha).catch((error: unknown): Deployment => {
    if (!(error instanceof UserError)) throw error;
    return { sha, answer: '', failure: { why: error.message, log: '' } };
  });

  const folder = await mkdtemp(join(runner.scratch, 'made-'));
  setOutput(
    'handoff',
    await inGroup('Hand the result on', () => handOn(`slipway-deploy-${runner.run.attempt}`, folder, deployment)),
  );
  await writeSummary(deploySummary(deployment, performance.now()));
  if (deployment.failure) throw new UserError(deployment.failure.why);
}

async function deployCommit({ git, scratch }: Runner, sha: string): Promise<Deployment> {
  const secrets = readGivenSecrets('STAGING_ENV', getInput('env'));
  await fetchCommits(git, [sha]);
  const { staging, timeout } = await readConfig(git, sha);
  if (!staging) throw new UserError('The config has no `staging` block at this commit. Add one, or deploy by hand.');
  const dir = join(scratch, 'repo');
  await mkdir(dir);
  await Checkout.create(git, dir, [sha]);
  return deploy({ sha, dir, staging, timeout, secrets });
}
