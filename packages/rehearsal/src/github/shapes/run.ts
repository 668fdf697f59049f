import type { Run } from '../records.ts';
import type { World } from '../world.ts';
import { accountShape, links, type Shape } from './account.ts';
import { simpleCommitShape } from './commit.ts';
import { pullLinks } from './pull.ts';
import { repositoryShape } from './repository.ts';

export function latestAttempt(run: Run): number {
  return Math.max(run.attempts.length, 1);
}

export function runProgress(run: Run, attempt = latestAttempt(run)): { status: string; conclusion: string | null } {
  if (run.held) return { status: 'completed', conclusion: 'action_required' };
  const conclusion = run.attempts[attempt - 1]?.conclusion;
  if (conclusion === undefined) return { status: 'queued', conclusion: null };
  return { status: conclusion ? 'completed' : 'in_progress', conclusion };
}

/** A workflow has an id from its first run on. */
export function workflowShape(world: World, path: string): Shape {
  const run = world.records.runs.find((one) => one.path === path);
  const id = run?.workflowId ?? world.nextId();
  return {
    id,
    node_id: `W_${id}`,
    name: run?.name ?? path,
    path,
    state: world.disabledWorkflows.has(path) ? 'disabled_manually' : 'active',
    created_at: world.createdAt,
    updated_at: world.createdAt,
    url: `${world.apiUrl}/actions/workflows/${id}`,
    html_url: `${world.htmlUrl}/blob/${world.git.defaultBranch}/${path}`,
    badge_url: `${world.htmlUrl}/actions/workflows/${id}/badge.svg`,
  };
}

export function runShape(world: World, run: Run, attempt = latestAttempt(run)): Shape {
  const url = `${world.apiUrl}/actions/runs/${run.id}`;
  const repository = repositoryShape(world);
  return {
    id: run.id,
    node_id: `WFR_${run.id}`,
    name: run.name,
    display_title: run.name,
    path: run.path,
    workflow_id: run.workflowId,
    check_suite_id: run.suiteId,
    run_number: run.number,
    run_attempt: attempt,
    event: run.event,
    ...runProgress(run, attempt),
    actor: accountShape(world, run.actor),
    head_branch: run.headBranch,
    head_sha: run.headSha,
    head_commit: simpleCommitShape(world, run.headSha),
    pull_requests: pullLinks(world, run.headSha),
    repository,
    head_repository: repository,
    created_at: run.createdAt,
    updated_at: run.updatedAt,
    run_started_at: run.attempts[attempt - 1]?.startedAt ?? run.createdAt,
    url,
    html_url: `${world.htmlUrl}/actions/runs/${run.id}`,
    ...links(url, 'artifacts cancel check_suite jobs logs rerun workflow'),
  };
}
