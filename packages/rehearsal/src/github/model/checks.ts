import type { CheckRun, CommitStatus } from '../records.ts';
import { ACTIONS_APP, type World } from '../world.ts';

/** The jobs of any other run, a dispatched one above all, are listed but satisfy no requirement. */
const EVENTS_THAT_COUNT = new Set([
  'push',
  'pull_request',
  'pull_request_review',
  'pull_request_target',
  'merge_group',
  'deployment',
  'deployment_status',
]);

export type NewCheckRun = Pick<CheckRun, 'app' | 'name' | 'sha'> & Partial<CheckRun>;

export function addCheckRun(world: World, draft: NewCheckRun): CheckRun {
  const check: CheckRun = {
    id: world.nextId(),
    suiteId: draft.suiteId ?? suiteFor(world, draft),
    runId: null,
    status: 'in_progress',
    conclusion: null,
    output: null,
    detailsUrl: null,
    externalId: '',
    startedAt: world.clock.now(),
    completedAt: null,
    ...draft,
  };
  world.records.checkRuns.push(check);
  return check;
}

export function conclude(check: CheckRun, conclusion: NonNullable<CheckRun['conclusion']>, time: string): void {
  check.status = 'completed';
  check.conclusion = conclusion;
  check.completedAt = time;
}

/** The newest check run of each name in each suite, newest first. */
export function latestCheckRuns(world: World, sha: string): CheckRun[] {
  const checks = world.records.checkRuns.filter((check) => check.sha === sha);
  return newestOfEach(checks, (check) => `${check.suiteId} ${check.name}`);
}

export function latestStatuses(world: World, sha: string): CommitStatus[] {
  const statuses = world.records.statuses.filter((status) => status.sha === sha);
  return newestOfEach(statuses, (status) => status.context.toLowerCase());
}

/** If a check run and a status share the name, both must pass. */
export function passesRequirement(world: World, sha: string, name: string): boolean {
  const { check, status } = resultsFor(world, sha, name);
  if (!check && !status) return false;
  return (!check || passed(check)) && (!status || status.state === 'success');
}

export function failsRequirement(world: World, sha: string, name: string): boolean {
  const { check, status } = resultsFor(world, sha, name);
  return (check?.status === 'completed' && !passed(check)) || status?.state === 'failure' || status?.state === 'error';
}

function resultsFor(world: World, sha: string, name: string): { check?: CheckRun; status?: CommitStatus } {
  return {
    check: latestCheckRuns(world, sha).find((check) => check.name === name && counts(world, check)),
    status: latestStatuses(world, sha).find((status) => status.context.toLowerCase() === name.toLowerCase()),
  };
}

export function passed({ conclusion }: CheckRun): boolean {
  return conclusion === 'success' || conclusion === 'neutral' || conclusion === 'skipped';
}

function counts(world: World, check: CheckRun): boolean {
  const run = world.records.runs.find((run) => run.id === check.runId);
  return !run || EVENTS_THAT_COUNT.has(run.event);
}

/** A check run that a job posts joins the commit's first Actions suite, whichever workflow's that is. */
function suiteFor(world: World, { app, sha }: NewCheckRun): number {
  const { runs, checkRuns } = world.records;
  const sibling = checkRuns.find((check) => check.app === app && check.sha === sha);
  const run = app === ACTIONS_APP ? runs.find((run) => run.headSha === sha) : undefined;
  return sibling?.suiteId ?? run?.suiteId ?? world.nextId();
}

function newestOfEach<T extends { id: number }>(oldestFirst: T[], keyOf: (item: T) => string): T[] {
  const newest = new Map(oldestFirst.map((item) => [keyOf(item), item]));
  return [...newest.values()].sort((one, other) => other.id - one.id);
}
