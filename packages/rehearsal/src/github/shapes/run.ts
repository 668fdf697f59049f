import { checkOf } from '../model/run-jobs.ts';
import type { Run, RunJob } from '../records.ts';
import type { World } from '../world.ts';
import { accountShape, links, type Shape } from './account.ts';
import { simpleCommitShape } from './commit.ts';
import { pullLinks } from './pull.ts';
import { forkShape, repositoryShape } from './repository.ts';

export function latestAttempt(run: Run): number {
  return Math.max(run.attempts.length, 1);
}

export function runProgress(
  world: World,
  run: Run,
  attempt = latestAttempt(run),
): { status: string; conclusion: string | null } {
  if (run.held) return { status: 'completed', conclusion: 'action_required' };
  const conclusion = run.attempts[attempt - 1]?.conclusion;
  if (conclusion === undefined) return { status: 'queued', conclusion: null };
  if (conclusion) return { status: 'completed', conclusion };
  // With no job under way or waiting for a runner, the run waits for a concurrency group.
  const own = world.records.checkRuns.filter(({ runId }) => runId === run.id);
  const status = ['in_progress', 'queued'].find((wanted) => own.some((check) => check.status === wanted));
  return { status: status ?? 'pending', conclusion: null };
}

export function jobShape(world: World, run: Run, job: RunJob): Shape {
  const check = checkOf(world, job);
  return {
    id: job.id,
    node_id: `CR_${job.id}`,
    run_id: run.id,
    run_attempt: job.attempt,
    workflow_name: run.name,
    name: job.name,
    head_sha: run.headSha,
    head_branch: run.headBranch,
    status: check.status,
    conclusion: check.conclusion,
    created_at: job.createdAt,
    // GitHub fills this in even while the job is queued.
    started_at: check.startedAt,
    completed_at: check.completedAt,
    labels: job.labels,
    runner_id: job.runner ? job.id : null,
    runner_name: job.runner,
    runner_group_id: null,
    runner_group_name: null,
    steps: job.steps.map((step, index) => ({ ...step, number: index + 1, status: 'completed' })),
    url: `${world.apiUrl}/actions/jobs/${job.id}`,
    run_url: `${world.apiUrl}/actions/runs/${run.id}`,
    check_run_url: `${world.apiUrl}/check-runs/${job.id}`,
    html_url: check.detailsUrl,
  };
}

export function workflowShape(world: World, path: string): Shape {
  const run = world.records.runs.find((one) => one.path === path);
  const id = world.workflowId(path);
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
    ...runProgress(world, run, attempt),
    actor: accountShape(world, run.actor),
    head_branch: run.headBranch,
    head_sha: run.headSha,
    head_commit: simpleCommitShape(world, run.headSha),
    pull_requests: pullLinks(world, run.headSha),
    repository,
    head_repository: run.fork ? forkShape(world, run.fork) : repository,
    created_at: run.createdAt,
    updated_at: run.updatedAt,
    run_started_at: run.attempts[attempt - 1]?.startedAt ?? run.createdAt,
    url,
    html_url: `${world.htmlUrl}/actions/runs/${run.id}`,
    ...links(url, 'artifacts cancel check_suite jobs logs rerun workflow'),
  };
}
