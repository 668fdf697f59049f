/** The jobs of workflow runs. Each is a check run too, under the same id. */

import type { Conclusion, HostedJob, Permissions } from '../../platform.ts';
import type { CheckRun, Run, RunJob } from '../records.ts';
import { found } from '../refusal.ts';
import { ACTIONS_APP, type World } from '../world.ts';
import { addCheckRun, conclude } from './checks.ts';
import { advanceQueue } from './queue.ts';

export function checkOf(world: World, job: RunJob): CheckRun {
  return found(world.records.checkRuns.find(({ id }) => id === job.id));
}

export function jobsOf(world: World, run: Run): RunJob[] {
  return world.records.jobs.filter(({ runId }) => runId === run.id);
}

export function queueJob(world: World, run: Run, name: string, labels: readonly string[]): RunJob {
  const place = { sha: run.headSha, suiteId: run.suiteId, runId: run.id };
  const check = addCheckRun(world, { ...place, app: ACTIONS_APP, name, status: 'queued' });
  check.detailsUrl = `${world.htmlUrl}/actions/runs/${run.id}/job/${check.id}`;
  const job: RunJob = {
    id: check.id,
    runId: run.id,
    attempt: Math.max(run.attempts.length, 1),
    name,
    labels: [...labels],
    runner: null,
    steps: [],
    createdAt: check.startedAt,
  };
  world.records.jobs.push(job);
  return job;
}

export function startJob(world: World, run: Run, name: string, permissions: Permissions): HostedJob {
  const { jobs, clock, logs } = world;
  const record = waitingJob(world, run, name);
  const check = checkOf(world, record);
  check.status = 'in_progress';
  check.startedAt = clock.now();
  record.runner = `GitHub Actions ${record.id}`;
  record.steps.push({ name: 'Set up job', conclusion: 'success' });
  logs.begin(record.id);
  const job = jobs.start(run, name, run.fork ? readOnly(permissions) : permissions);
  return {
    token: job.token,
    runtimeToken: job.runtimeToken,
    log: (text: string): void => logs.write(record.id, text),
    endStep(step: string, conclusion: Conclusion): void {
      record.steps.push({ name: step, conclusion: asCheck(conclusion) });
    },
    finish(conclusion: Conclusion): void {
      jobs.end(job);
      if (check.status === 'completed') return;
      record.steps.push({ name: 'Complete job', conclusion: 'success' });
      conclude(check, asCheck(conclusion), clock.now());
      advanceQueue(world);
    },
  };
}

export function skipJob(world: World, run: Run, name: string, conclusion: Conclusion): void {
  conclude(checkOf(world, waitingJob(world, run, name)), asCheck(conclusion), world.clock.now());
  advanceQueue(world);
}

/** For a run that no driver runs. */
export function cancelJobs(world: World, run: Run): void {
  world.jobs.endAllOf(run);
  for (const check of jobsOf(world, run).map((job) => checkOf(world, job))) {
    if (check.status !== 'completed') conclude(check, 'cancelled', world.clock.now());
  }
  advanceQueue(world);
}

function waitingJob(world: World, run: Run, name: string): RunJob {
  const queued = jobsOf(world, run).find((job) => job.name === name && checkOf(world, job).status === 'queued');
  return queued ?? queueJob(world, run, name, ['ubuntu-latest']);
}

function readOnly(permissions: Permissions): Permissions {
  return Object.fromEntries(
    Object.entries(permissions).map(([scope, level]) => [scope, level === 'write' ? 'read' : level]),
  );
}

function asCheck(conclusion: Conclusion): Exclude<Conclusion, 'startup_failure'> {
  return conclusion === 'startup_failure' ? 'failure' : conclusion;
}
