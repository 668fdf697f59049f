import { setMaxListeners } from 'node:events';
import { UserError } from '@slipway/core';
import type { Activity } from '../activity.ts';
import type { DriverOptions, Progress, RunRecord } from '../types.ts';
import { Groups } from './groups.ts';
import { Run, type RunRequest } from './run.ts';
import type { Services } from './scope.ts';
import { Slots } from './slots.ts';

/** All runs of one driver. */
export class Runs {
  readonly records: RunRecord[] = [];
  readonly #runs = new Map<number, Run>();
  readonly #closing = new AbortController();
  readonly #activity: Activity;
  readonly #services: Services;

  constructor(options: DriverOptions, activity: Activity) {
    this.#activity = activity;
    setMaxListeners(0, this.#closing.signal);
    this.#services = {
      options,
      groups: new Groups(),
      slots: new Slots(options.parallelJobs ?? 2, activity),
      closing: this.#closing.signal,
      report: this.#report.bind(this),
    };
  }

  get closed(): boolean {
    return this.#closing.signal.aborted;
  }

  /** Returns the run's id. */
  start(request: RunRequest): number {
    this.#checkRoom();
    const { path } = request.workflow;
    const earlier = this.records.filter((record) => record.workflow.path === path && record.attempt === 1);
    const run = new Run(request, earlier.length + 1, this.#services, this.#activity);
    this.#runs.set(run.record.id, run);
    this.records.push(run.record);
    run.begin();
    return run.record.id;
  }

  rerun(id: number, jobs: 'all' | 'failed'): void {
    const run = this.#find(id);
    if (run.record.status !== 'completed') throw new UserError(`Run ${id} has not ended. Wait for it, or cancel it.`);
    this.#checkRoom();
    run.again(jobs);
    this.records.push(run.record);
  }

  cancel(id: number): void {
    this.#find(id).cancel();
  }

  setOffline(labels: readonly string[]): void {
    this.#services.slots.setOffline(labels);
  }

  close(): void {
    this.#closing.abort();
    for (const run of this.#runs.values()) run.cancel();
  }

  #find(id: number): Run {
    const run = this.#runs.get(id);
    if (!run) throw new UserError(`There is no run ${id}.`);
    return run;
  }

  #checkRoom(): void {
    if (this.closed) throw new UserError('The rehearsal is over, so no run can start.');
    const { maxRuns = 200 } = this.#services.options;
    if (this.records.length < maxRuns) return;
    const error = new UserError(`Stopped after ${maxRuns} runs. Look for workflows that start each other without end.`);
    this.#activity.fail(error);
    throw error;
  }

  /** A listener's fault must not leave a job half done, so it waits for `rest`. */
  #report(progress: Progress): void {
    try {
      this.#services.options.onProgress?.(progress);
    } catch (error) {
      this.#activity.fail(error);
    }
  }
}
