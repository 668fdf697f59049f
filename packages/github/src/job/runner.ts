import { join } from 'node:path';
import { getInput } from '@actions/core';
import { type JobKind, UserError } from '@slipway/core';
import { Git, keepFromAgents, openMachine } from '@slipway/workspace';
import { readTipPolicy } from '../facts/policy.ts';

/** What every job starts with. */
export interface Runner {
  token: string;
  /** An empty repository whose remote is the one that the workflow runs in. */
  git: Git;
  /** A folder of this job's own, which is removed when it ends. */
  scratch: string;
  toolCache: string;
  /** The repository's web address. */
  url: string;
  run: { id: number; attempt: number };
}

export function runnerVariable(name: string): string {
  const value = process.env[name];
  if (!value) throw new UserError(`${name} is not set. This action runs in a GitHub Actions job.`);
  return value;
}

export async function openRunner(kind: JobKind): Promise<Runner> {
  const token = getInput('github-token', { required: true });
  const url = `${runnerVariable('GITHUB_SERVER_URL')}/${runnerVariable('GITHUB_REPOSITORY')}`;
  const toolCache = runnerVariable('RUNNER_TOOL_CACHE');
  const scratch = await openMachine(kind, { temp: runnerVariable('RUNNER_TEMP'), toolCache });
  const git = await Git.create(join(scratch, 'git'), { url: `${url}.git`, token });
  if (kind === 'control' || kind === 'deploy') await keepFromAgents(toolCache, (already) => mayShare(git, already));
  return {
    token,
    url,
    scratch,
    toolCache,
    git,
    run: { id: Number(runnerVariable('GITHUB_RUN_ID')), attempt: Number(runnerVariable('GITHUB_RUN_ATTEMPT')) },
  };
}

/**
 * By the default branch's tip, so that a rollback to an older config is not turned away. While that config is
 * broken, a machine that is `already` shared stays so, or no job could save a run's work and tell of the fault.
 */
async function mayShare(git: Git, already: boolean): Promise<boolean> {
  const policy = await readTipPolicy(git);
  if (!policy.config && !already) throw policy.error;
  return policy.config?.runners.shared ?? true;
}
