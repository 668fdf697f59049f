import { FileError } from '@slipway/core';
import type { Conclusion, HostedRun, WorkflowEvent } from '../../platform.ts';
import type { Activity } from '../activity.ts';
import type { WorkflowFile } from '../catalog.ts';
import type { Inputs } from '../syntax/inputs.ts';
import { planRun } from '../syntax/plan.ts';
import type { Tree } from '../syntax/trees.ts';
import type { JobRecord, RunRecord } from '../types.ts';
import { eventPayload, githubContext } from './github-context.ts';
import { layered, type Scope, type Services } from './scope.ts';
import { runWorkflow } from './workflow.ts';

export interface RunRequest {
  workflow: WorkflowFile;
  tree: Tree;
  event: WorkflowEvent;
  inputs: Inputs;
}

/** One run, through all its attempts. */
export class Run {
  /** Of the latest attempt. */
  record: RunRecord;
  readonly #request: RunRequest;
  readonly #number: number;
  readonly #services: Services;
  readonly #activity: Activity;
  readonly #hosted: HostedRun;
  readonly #passed = new Map<string, JobRecord>();
  #cancel = new AbortController();

  constructor(request: RunRequest, number: number, services: Services, activity: Activity) {
    this.#request = request;
    this.#number = number;
    this.#services = services;
    this.#activity = activity;
    const workflow = { path: request.workflow.path, name: request.workflow.name };
    this.#hosted = services.options.host.createRun(workflow, request.event);
    this.#hosted.onCancel(() => this.cancel());
    const status = this.#hosted.held ? 'held' : 'queued';
    this.record = { id: this.#hosted.id, attempt: 1, workflow, event: request.event.name, status, jobs: [] };
  }

  begin(): void {
    if (this.record.status !== 'held') {
      this.#queue();
      return;
    }
    this.#hosted.released.then(
      () => this.#release(),
      (error) => this.#activity.fail(error),
    );
  }

  again(jobs: 'all' | 'failed'): void {
    const { id, attempt, workflow, event } = this.record;
    this.record = { id, attempt, workflow, event, status: 'queued', jobs: [] };
    this.#cancel = new AbortController();
    if (jobs === 'all') this.#passed.clear();
    this.#queue();
  }

  cancel(): void {
    this.#cancel.abort();
    this.#release();
  }

  /** A held run that was cancelled goes the same way as one that was approved, and ends before its first job. */
  #release(): void {
    if (this.record.status === 'held') this.#queue();
  }

  #queue(): void {
    this.record.status = 'queued';
    this.record.attempt = this.#hosted.start();
    this.#attempt().catch((error) => this.#activity.fail(error));
  }

  async #attempt(): Promise<void> {
    const { record } = this;
    let conclusion: Conclusion = 'failure';
    try {
      conclusion = await this.#runJobs();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      conclusion = 'startup_failure';
      record.startupError = error.message;
    } finally {
      record.status = 'completed';
      record.conclusion = conclusion;
      record.endedAt = Date.now();
      this.#hosted.finish(conclusion);
      this.#services.report({ type: 'run-end', run: record });
    }
  }

  async #runJobs(): Promise<Conclusion> {
    const { record } = this;
    const { workflow, tree, event, inputs } = this.#request;
    const { options, report } = this.#services;
    if (workflow.yaml instanceof FileError) throw workflow.yaml;
    const plan = planRun(workflow.yaml, tree, options.repositories);
    const scope: Scope = {
      attempt: {
        ...this.#services,
        record,
        hosted: this.#hosted,
        github: githubContext(options.host, event, record, this.#number),
        payload: eventPayload(event, inputs),
        passed: this.#passed,
      },
      inputs,
      secrets: (token) => layered(event.fork ? {} : options.secrets, { GITHUB_TOKEN: token }),
      callers: [],
      groups: [],
      afterNewWork: false,
      cancel: this.#cancel,
    };
    const ended = await runWorkflow(plan, scope, () => {
      record.status = 'running';
      record.startedAt = Date.now();
      report({ type: 'run-start', run: record });
    });
    return ended?.result ?? 'cancelled';
  }
}
