import { basename } from 'node:path';
import { type Deployment, oneLine } from '@slipway/core';
import { type Control, ONCE } from '../job/control.ts';

/** Runs the calling workflow again: for one issue, or with none, to ship what is ready. */
export async function dispatch({ api, repo, workflow }: Control, ref: string, issue?: number): Promise<void> {
  const inputs = issue === undefined ? {} : { issue: `${issue}` };
  await api.actions.createWorkflowDispatch({ ...repo, workflow_id: basename(workflow), ref, inputs });
}

export async function recordDeployment(
  control: Control,
  { sha, failure }: Deployment,
  url: string | undefined,
): Promise<void> {
  const { api, repo } = control;
  // By default GitHub would merge the default branch into the ref, and ask for green statuses on it.
  const plain = { auto_merge: false, required_contexts: [] };
  const { data } = await api.repos.createDeployment({ ...repo, ...ONCE, ...plain, ref: sha, environment: 'staging' });
  if (!('id' in data)) throw new Error(`GitHub made no deployment: ${data.message}`);
  await api.repos.createDeploymentStatus({
    ...repo,
    deployment_id: data.id,
    state: failure ? 'failure' : 'success',
    description: oneLine(failure?.why ?? 'Health shows this commit.', 140),
    log_url: `${control.url}/actions/runs/${control.run.id}`,
    environment_url: url,
  });
}
