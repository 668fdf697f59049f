import { basename } from 'node:path';
import { type Deployment, oneLine } from '@slipway/core';
import { type Control, ONCE, statusOf } from '../job/control.ts';

/** Runs the calling workflow again: for one issue, or with none, to ship what is ready. */
export async function dispatch({ api, repo, workflow }: Control, ref: string, issue?: number): Promise<void> {
  const inputs = issue === undefined ? {} : { issue: `${issue}` };
  await api.actions.createWorkflowDispatch({ ...repo, workflow_id: basename(workflow), ref, inputs });
}

/** A run that has ended meanwhile cannot be cancelled, and need not be. */
export async function cancel({ api, repo }: Control, run: number): Promise<void> {
  await api.actions.cancelWorkflowRun({ ...repo, run_id: run }).catch((error: unknown) => {
    if (statusOf(error) !== 409) throw error;
  });
}

export async function recordDeployment(
  control: Control,
  { sha, failure }: Deployment,
  url: string | undefined,
): Promise<void> {
  const { api, repo } = control;
  await api.repos.createDeploymentStatus({
    ...repo,
    deployment_id: await createDeployment(control, sha),
    state: failure ? 'failure' : 'success',
    description: oneLine(failure?.why ?? 'Health shows this commit.', 140),
    log_url: `${control.url}/actions/runs/${control.run.id}`,
    environment_url: url,
  });
}

/** Returns its id. If GitHub's answer is lost, the description tells whether this run has made it all the same. */
async function createDeployment({ api, repo, run }: Control, sha: string): Promise<number> {
  const place = { ...repo, environment: 'staging' };
  const description = `Run ${run.id}, attempt ${run.attempt}`;
  // By default GitHub would merge the default branch into the ref, and ask for green statuses on it.
  const plain = { auto_merge: false, required_contexts: [] };
  try {
    const { data } = await api.repos.createDeployment({ ...place, ...ONCE, ...plain, ref: sha, description });
    if (!('id' in data)) throw new Error(`GitHub made no deployment: ${data.message}`);
    return data.id;
  } catch (error) {
    if ((statusOf(error) ?? 0) < 500) throw error;
    const { data } = await api.repos.listDeployments({ ...place, sha });
    const made = data.find((deployment) => deployment.description === description);
    if (!made) throw error;
    return made.id;
  }
}
