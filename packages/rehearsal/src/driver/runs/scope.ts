import type { Conclusion, HostedRun } from '../../platform.ts';
import type { Inputs } from '../syntax/inputs.ts';
import type { DriverOptions, JobRecord, Progress, RunRecord, Values } from '../types.ts';
import type { Groups } from './groups.ts';
import type { Slots } from './slots.ts';

export type Result = Exclude<Conclusion, 'startup_failure'>;

/** A job, as the `needs` context shows it. */
export interface Outcome {
  result: Result;
  outputs: Values;
}

/** What all runs share. */
export interface Services {
  options: DriverOptions;
  groups: Groups;
  slots: Slots;
  /** Aborts when the driver closes. */
  closing: AbortSignal;
  report(progress: Progress): void;
}

/** One attempt of one run. */
export interface Attempt extends Services {
  record: RunRecord;
  hosted: HostedRun;
  /** The `github` context without its `event`, and without what only a running job knows. */
  github: Values;
  payload: Record<string, unknown>;
  /** The jobs of this run that have passed, by their chain of ids. A re-run of failed jobs starts with them. */
  passed: Map<string, JobRecord>;
}

/** The run's own workflow, or one call of a reusable workflow. */
export interface Scope {
  attempt: Attempt;
  inputs: Inputs;
  /** Takes the job's token, because a caller may pass on a `GITHUB_TOKEN` that does not exist before the job does. */
  secrets(token: string): Values;
  /** The jobs that called this workflow, outermost first. */
  callers: readonly { id: string; name: string }[];
  /** The concurrency groups that the callers hold. */
  groups: readonly string[];
  /** Something before this workflow ran in this attempt, so results from earlier attempts no longer count. */
  afterNewWork: boolean;
  cancel: AbortController;
}

export function baseContexts({ attempt, inputs }: Scope): { github: object; inputs: Inputs; vars: Values } {
  return { github: { ...attempt.github, event: attempt.payload }, inputs, vars: attempt.options.vars ?? {} };
}

/** Lays sets of secrets or variables over each other. GitHub keeps their names in upper case. */
export function layered(...layers: (Values | undefined)[]): Values {
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return Object.fromEntries(entries.map(([name, value]) => [name.toUpperCase(), value]));
}
