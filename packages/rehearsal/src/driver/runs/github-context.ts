import { z } from 'zod';
import type { Host, WorkflowEvent } from '../../platform.ts';
import type { Inputs } from '../syntax/inputs.ts';
import { refName } from '../syntax/triggers.ts';
import type { RunRecord, Values } from '../types.ts';

const Branch = z.object({ ref: z.string() }).optional();
const PullRequest = z.object({ head: Branch, base: Branch }).optional();

/** Jobs also get each of these as an environment variable: `run_id` as `GITHUB_RUN_ID`. */
export function githubContext(host: Host, event: WorkflowEvent, run: RunRecord, runNumber: number): Values {
  const repository = `${host.repository.owner}/${host.repository.name}`;
  const isPull = event.name === 'pull_request' || event.name === 'pull_request_target';
  const pull = isPull ? PullRequest.parse(event.payload.pull_request) : undefined;
  return {
    actor: event.actor,
    api_url: host.urls.api,
    base_ref: pull?.base?.ref ?? '',
    event_name: event.name,
    graphql_url: host.urls.graphql,
    head_ref: pull?.head?.ref ?? '',
    ref: event.ref,
    ref_name: refName(event.ref),
    ref_type: event.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    repository,
    repository_owner: host.repository.owner,
    run_attempt: String(run.attempt),
    run_id: String(run.id),
    run_number: String(runNumber),
    server_url: host.urls.server,
    sha: event.sha,
    triggering_actor: event.actor,
    workflow: run.workflow.name,
    workflow_ref: `${repository}/${run.workflow.path}@${event.ref}`,
    workflow_sha: event.sha,
  };
}

/** A dispatched run sees its inputs as text, with the defaults filled in. */
export function eventPayload(event: WorkflowEvent, inputs: Inputs): Record<string, unknown> {
  if (event.name !== 'workflow_dispatch') return event.payload;
  const texts = Object.entries(inputs).map(([name, value]) => [name, String(value)]);
  return { ...event.payload, inputs: Object.fromEntries(texts) };
}
