import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { getInput } from '@actions/core';
import { UserError } from '@slipway/core';
import { Git } from '@slipway/workspace';

/** What every job starts with. */
export interface Runner {
  token: string;
  /** An empty repository whose remote is the one that the workflow runs in. */
  git: Git;
  /** A folder of this job's own, which the runner removes. */
  scratch: string;
  /** The repository's web address. */
  url: string;
  run: { id: number; attempt: number };
}

export function runnerVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new UserError(`${name} is not set. This action runs in a GitHub Actions job.`);
  return value;
}

export async function openRunner(): Promise<Runner> {
  const token = getInput('github-token', { required: true });
  const url = `${runnerVariable('GITHUB_SERVER_URL')}/${runnerVariable('GITHUB_REPOSITORY')}`;
  const scratch = await mkdtemp(join(runnerVariable('RUNNER_TEMP'), 's-'));
  return {
    token,
    url,
    scratch,
    git: await Git.create(join(scratch, 'git'), { url: `${url}.git`, token }),
    run: { id: Number(runnerVariable('GITHUB_RUN_ID')), attempt: Number(runnerVariable('GITHUB_RUN_ATTEMPT')) },
  };
}
