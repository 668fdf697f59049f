import { type Deployment, notAttempted, short } from '@slipway/core';
import { despiteGlitches, readConfig, readShared } from '@slipway/github';
import { contains, fetchCommits, readGivenSecrets } from '@slipway/workspace';
import { type Job, rollOut } from './rollout.ts';

export interface Staging {
  sha: string;
  /** The default branch's commit before the merge. */
  before: string | undefined;
  env: string;
}

export async function stage(job: Job, { sha, before, env }: Staging): Promise<Deployment> {
  const { git } = job;
  const secrets = readGivenSecrets('STAGING_ENV', env);
  const [healthy] = (await despiteGlitches(() => readShared(git))).staging.healthy;
  // Anyone who may start runs can run an old one again.
  if (healthy && healthy !== sha && (await despiteGlitches(() => contains(git, healthy, sha))))
    return notAttempted(sha, `Staging already has \`${short(healthy)}\`, which is newer. It never goes backwards.`);

  await despiteGlitches(() => fetchCommits(git, [sha]));
  const config = await readConfig(git, sha);
  const last = healthy ?? before;
  return rollOut(job, { environment: 'staging', secrets, config, next: { sha }, last: last ? { sha: last } : null });
}
