import type { Config } from '../config/config.ts';
import { canStart, isDue, type PullEvent, type Workflow } from './due-workflows.ts';

/** `held` is a run that waits for a person's approval. */
export type CheckState = 'pending' | 'held' | 'passed' | 'skipped' | 'cancelled' | 'failed';

export interface CheckResult {
  name: string;
  state: CheckState;
  /** `dispatched` is a job of a run that was started by dispatch, and `mirror` the status that Slipway posts for one. */
  source: 'job' | 'dispatched' | 'check' | 'status' | 'mirror';
  /** A job's id, for its log. */
  id?: number;
  url?: string;
  /** What an outside check says of itself. */
  report?: string;
}

/** The workflow runs on one commit, without Slipway's own. */
export interface CiRuns {
  sha: string;
  /** The newest run of each workflow, for each event. GitHub sends no event when a `silent` one ends. */
  runs: readonly { id: number; path: string; event: string; state: CheckState; silent: boolean }[];
  workflows: readonly Workflow[];
}

/** All that GitHub knows of one commit. */
export interface Checks extends CiRuns {
  results: readonly CheckResult[];
  /** The names that branch protection and rulesets require. */
  required: readonly string[];
}

export type ChecksVerdict = { state: 'passed' } | { state: Exclude<CheckState, 'passed'>; names: string[] };

export interface Mirror {
  name: string;
  state: 'pending' | 'passed' | 'failed';
  /** How the job really stands. */
  real: CheckState;
  url: string | undefined;
}

const WORST_FIRST = ['failed', 'cancelled', 'held', 'pending', 'skipped'] as const;

/** The workflows that are due, and have no run but a held one. */
export function unstarted({ runs, workflows }: CiRuns, event: PullEvent): Workflow[] {
  const live = runs.filter((run) => run.state !== 'held' && ['pull_request', 'workflow_dispatch'].includes(run.event));
  const started = new Set(live.map(({ path }) => path));
  return workflows.filter(({ path, pull }) => isDue(pull, event) && !started.has(path));
}

/** GitHub lets a skipped check pass, though a job is also skipped when the one before it fails. Slipway does not. */
export function judgeChecks(checks: Checks, event: PullEvent, merge: Config['merge']): ChecksVerdict {
  const results = checks.results.filter(({ source }) => source !== 'mirror');
  const reported = lower(results.map(({ name }) => name));
  const maySkip = lower(merge.maySkip);
  const awaited = [
    ...[...checks.required, ...merge.checks].filter((name) => !reported.has(name.toLowerCase())),
    ...unstarted(checks, event).map(({ path }) => path),
  ];
  // A held run counts for nothing if a dispatched one stands in for it, or is about to.
  const replaced = new Set([
    ...checks.runs.filter((run) => run.event === 'workflow_dispatch').map(({ path }) => path),
    ...checks.workflows
      .filter((workflow) => isDue(workflow.pull, event) && canStart(workflow, merge))
      .map(({ path }) => path),
  ]);
  const runs = checks.runs.filter(
    ({ path, state }) => state !== 'skipped' && (state !== 'held' || !replaced.has(path)),
  );
  const all = [
    ...results.filter(({ name, state }) => state !== 'skipped' || !maySkip.has(name.toLowerCase())),
    // A run's skipped jobs are judged by name, above. The run itself shows the jobs that have not begun.
    ...runs.map(({ path, state }) => ({ name: path, state })),
    ...awaited.map((name) => ({ name, state: 'pending' })),
  ];
  for (const state of WORST_FIRST) {
    const names = all.filter((check) => check.state === state).map(({ name }) => name);
    if (names.length > 0) return { state, names: [...new Set(names)] };
  }
  return { state: 'passed' };
}

/**
 * GitHub neither shows a dispatched job on the pull request nor counts it as a required check, so each gets a status
 * that says what the job says. A status that someone else has posted under that name is left as it is.
 */
export function mirrorsDue({ results }: Checks, merge: Config['merge']): Mirror[] {
  const maySkip = lower(merge.maySkip);
  return [...Map.groupBy(results, ({ name }) => name.toLowerCase())].flatMap(([key, namesakes]) => {
    const jobs = namesakes.filter(({ source }) => source === 'dispatched');
    const job = WORST_FIRST.map((state) => jobs.find((job) => job.state === state)).find(Boolean) ?? jobs[0];
    if (!job || namesakes.some(({ source }) => source === 'status')) return [];
    const passed = job.state === 'passed' || (job.state === 'skipped' && maySkip.has(key));
    const ended = passed ? 'passed' : 'failed';
    const state = job.state === 'pending' ? 'pending' : ended;
    const shown = namesakes.find(({ source }) => source === 'mirror')?.state ?? 'pending';
    return state === shown ? [] : { name: job.name, state, real: job.state, url: job.url };
  });
}

function lower(names: readonly string[]): Set<string> {
  return new Set(names.map((name) => name.toLowerCase()));
}
