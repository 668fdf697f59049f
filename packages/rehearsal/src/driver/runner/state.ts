import { delimiter } from 'node:path';
import type { Result } from '../runs/scope.ts';
import type { Contexts } from '../syntax/expressions.ts';
import type { Field } from '../syntax/field.ts';
import type { StepsJob } from '../syntax/plan.ts';
import type { DriverOptions, JobRecord, Values } from '../types.ts';
import type { Log } from './log.ts';
import type { Machine } from './machine.ts';

/** All that a runner is told about a job. */
export interface Assignment {
  job: StepsJob;
  workflow: Field;
  options: DriverOptions;
  record: JobRecord;
  logFile: string;
  github: Values;
  payload: object;
  contexts: Contexts;
  secrets(): Values;
  token: string;
  runtimeToken: string;
  cancelled: AbortSignal;
  closing: AbortSignal;
  onLine(line: string): void;
  onStep(name: string, conclusion: Result): void;
}

/** What the steps of one job share, and what each leaves for the next. */
export class JobState {
  readonly assignment: Assignment;
  readonly machine: Machine;
  readonly log: Log;
  /** Steps whose `if` holds in a cancelled job still run after this. */
  readonly cancel = new AbortController();
  /** Nothing runs after this. */
  readonly kill = new AbortController();
  readonly steps = new Map<string, { outputs: Values; outcome: Result; conclusion: Result }>();
  /** From `GITHUB_PATH`, the latest first. */
  readonly path: string[] = [];
  env: Values = {};
  failed = false;
  readonly #secrets: Values;
  readonly #github: Values;

  constructor(assignment: Assignment, machine: Machine, log: Log) {
    this.assignment = assignment;
    this.machine = machine;
    this.log = log;
    this.#secrets = assignment.secrets();
    for (const secret of [...Object.values(this.#secrets), assignment.runtimeToken]) log.masks.add(secret);
    const { github, job } = assignment;
    this.#github = { ...github, job: job.id, workspace: machine.workspace, event_path: machine.eventPath };
    for (const level of [assignment.workflow, job.yaml]) {
      this.env = { ...this.env, ...level.get('env')?.strings(this.contexts()) };
    }
  }

  get status(): Exclude<Result, 'skipped'> {
    if (this.cancel.signal.aborted) return 'cancelled';
    return this.failed ? 'failure' : 'success';
  }

  contexts(stepEnv?: Values): Contexts {
    const { contexts, payload, token } = this.assignment;
    return {
      ...contexts,
      github: { ...this.#github, event: payload, token },
      secrets: this.#secrets,
      runner: this.machine.runner,
      job: { status: this.status },
      steps: Object.fromEntries(this.steps),
      env: { ...this.env, ...stepEnv },
    };
  }

  /** The whole environment of a step. A workflow cannot replace the `GITHUB_*` and `RUNNER_*` of the contexts. */
  processEnv(stepEnv: Values): Values {
    const { home, marks, trackingId, runner } = this.machine;
    const env: Record<string, string> = {
      ...this.assignment.options.machineEnv,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      HOME: home,
      RUNNER_TRACKING_ID: trackingId,
      SLIPWAY_MARKS: marks,
      ...this.env,
      ...stepEnv,
      ...asVariables('GITHUB', this.#github),
      ...asVariables('RUNNER', runner),
    };
    if (this.path.length > 0) env.PATH = [...this.path, env.PATH].filter(Boolean).join(delimiter);
    return env;
  }
}

export function asVariables(prefix: string, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`${prefix}_${name.replaceAll(' ', '_').toUpperCase()}`, value]),
  );
}
