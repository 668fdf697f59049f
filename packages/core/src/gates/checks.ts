import type { Config } from '../config/config.ts';
import { isDue, type PullEvent, type PullTrigger } from './due-workflows.ts';

/** `held` is a run that waits for a person's approval. */
export type CheckState = 'pending' | 'held' | 'passed' | 'skipped' | 'failed';

/** All that GitHub knows of one commit, without Slipway's own jobs. */
export interface Checks {
  sha: string;
  /** Check runs and commit statuses. */
  results: readonly { name: string; state: CheckState }[];
  /** The newest run of each workflow, for each event. */
  runs: readonly { path: string; event: string; state: CheckState }[];
  /** The names that branch protection and rulesets require. */
  required: readonly string[];
  triggers: readonly PullTrigger[];
}

export type ChecksVerdict = { state: 'passed' } | { state: Exclude<CheckState, 'passed'>; names: string[] };

/** The workflows that are due, and have no run. */
export function unstarted({ runs, triggers }: Checks, event: PullEvent): string[] {
  const started = new Set(runs.filter((run) => run.event === 'pull_request').map(({ path }) => path));
  return triggers.filter((trigger) => isDue(trigger, event) && !started.has(trigger.path)).map(({ path }) => path);
}

/** GitHub lets a skipped check pass, though a job is also skipped when the one before it fails. Slipway does not. */
export function judgeChecks(checks: Checks, event: PullEvent, merge: Config['merge']): ChecksVerdict {
  const lower = (names: readonly string[]): Set<string> => new Set(names.map((name) => name.toLowerCase()));
  const reported = lower(checks.results.map(({ name }) => name));
  const maySkip = lower(merge.maySkip);
  const awaited = [
    ...[...checks.required, ...merge.checks].filter((name) => !reported.has(name.toLowerCase())),
    ...unstarted(checks, event),
  ];
  const all = [
    ...checks.results.filter(({ name, state }) => state !== 'skipped' || !maySkip.has(name.toLowerCase())),
    // A run's skipped jobs are judged by name, above. The run itself shows the jobs that have not begun.
    ...checks.runs.filter(({ state }) => state !== 'skipped').map(({ path, state }) => ({ name: path, state })),
    ...awaited.map((name) => ({ name, state: 'pending' })),
  ];
  for (const state of ['failed', 'held', 'pending', 'skipped'] as const) {
    const names = all.filter((check) => check.state === state).map(({ name }) => name);
    if (names.length > 0) return { state, names: [...new Set(names)] };
  }
  return { state: 'passed' };
}
