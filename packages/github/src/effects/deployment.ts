import { type Environment, oneLine, type Rollout } from '@slipway/core';
import { type Control, ONCE, statusOf } from '../job/control.ts';

/** A run has one deployment of a commit, however often it is run again: a second would show an old commit as the newest. */
export async function recordDeployment(
  control: Control,
  environment: Environment,
  { sha, failure }: Rollout,
  url: string | undefined,
): Promise<void> {
  const { api, repo, run } = control;
  const description = `Run ${run.id}`;
  const find = async (): Promise<number | undefined> => {
    const { data } = await api.repos.listDeployments({ ...repo, environment, sha, per_page: 100 });
    return data.find((deployment) => deployment.description === description)?.id;
  };
  const create = async (): Promise<number> => {
    // By default GitHub would merge the default branch into the ref, and ask for green statuses on it.
    const fields = { environment, description, ref: sha, auto_merge: false, required_contexts: [] };
    const { data } = await api.repos.createDeployment({ ...repo, ...ONCE, ...fields });
    if (!('id' in data)) throw new Error(`GitHub made no deployment: ${data.message}`);
    return data.id;
  };
  const afterGlitch = async (error: unknown): Promise<number> => {
    if ((statusOf(error) ?? 0) < 500) throw error;
    return (await find()) ?? create();
  };

  await api.repos.createDeploymentStatus({
    ...repo,
    deployment_id: (run.attempt > 1 ? await find() : undefined) ?? (await create().catch(afterGlitch)),
    state: failure ? 'failure' : 'success',
    description: oneLine(failure?.why ?? 'Health shows this commit.', 140),
    log_url: `${control.url}/actions/runs/${run.id}`,
    environment_url: url,
  });
}
