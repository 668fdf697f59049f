import { type Deployment, NO_RERUN, notAttempted, type Release, type Tagged, versionOf } from '@slipway/core';
import { despiteGlitches, type Runner, readConfig } from '@slipway/github';
import { fetchCommits, readGivenSecrets } from '@slipway/workspace';
import { type Build, type Job, rollOut } from './rollout.ts';

export async function release(
  job: Job & Pick<Runner, 'run'>,
  { next, last, policy }: Release,
  env: string,
): Promise<Deployment> {
  // This job can be run again without the gate, by a bot too, and long after newer releases.
  if (job.run.attempt !== 1) return notAttempted(next.sha, NO_RERUN);
  const secrets = readGivenSecrets('PRODUCTION_ENV', env);
  await despiteGlitches(() => fetchCommits(job.git, [policy]));
  const config = await readConfig(job.git, policy);
  const back = last && config.production?.rollback !== 'none' ? buildOf(last) : null;
  return rollOut(job, { environment: 'production', secrets, config, next: buildOf(next), last: back });
}

function buildOf({ name, sha }: Tagged): Build {
  return { sha, version: versionOf(name) };
}
