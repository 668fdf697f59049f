import { FileError, UserError } from '@slipway/core';
import type { ActionsService, WorkflowEvent } from '../platform.ts';
import { Activity } from './activity.ts';
import { Catalog, type WorkflowFile } from './catalog.ts';
import { Runs } from './runs/runs.ts';
import type { Field } from './syntax/field.ts';
import { dispatchInputs } from './syntax/inputs.ts';
import { cronLines, findTrigger, listensTo } from './syntax/triggers.ts';
import type { Driver, DriverOptions, RunRecord } from './types.ts';

type Dispatched = Awaited<ReturnType<ActionsService['dispatch']>>;

export function startDriver(options: DriverOptions): Driver {
  const driver = new WorkflowDriver(options);
  options.host.connect(driver);
  return driver;
}

/** Decides which workflows an event starts. */
class WorkflowDriver implements Driver, ActionsService {
  readonly #options: DriverOptions;
  readonly #activity = new Activity();
  readonly #catalog: Catalog;
  readonly #runs: Runs;
  readonly #reported = new Set<WorkflowFile>();
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(options: DriverOptions) {
    this.#options = options;
    this.#catalog = new Catalog(options);
    this.#runs = new Runs(options, this.#activity);
  }

  get runs(): readonly RunRecord[] {
    return this.#runs.records;
  }

  trigger(event: WorkflowEvent): void {
    this.#activity.track(this.#inTurn(() => this.#trigger(event)));
  }

  dispatch(file: string, event: WorkflowEvent): Promise<Dispatched> {
    return this.#inTurn(() => this.#dispatch(file, event));
  }

  schedule(file: string): Promise<number> {
    return this.#inTurn(() => this.#schedule(file));
  }

  rerun(runId: number, jobs: 'all' | 'failed'): void {
    this.#runs.rerun(runId, jobs);
  }

  cancel(runId: number): void {
    this.#runs.cancel(runId);
  }

  setOffline(labels: readonly string[]): void {
    this.#runs.setOffline(labels);
  }

  rest(): Promise<void> {
    return this.#activity.rest();
  }

  close(): Promise<void> {
    this.#runs.close();
    return this.#activity.settle();
  }

  /** Events start their runs in the order of arrival, however long git takes over each. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#lastInLine.then(work);
    this.#lastInLine = Promise.allSettled([result]);
    this.#activity.track(this.#lastInLine);
    return result;
  }

  async #trigger(event: WorkflowEvent): Promise<void> {
    if (this.#runs.closed) return;
    const { workflows, tree } = await this.#catalog.at(event.sha);
    for (const workflow of workflows) {
      if (this.#runs.closed) return;
      if (this.#isDue(workflow, event)) this.#runs.start({ workflow, tree, event, inputs: {} });
    }
  }

  /** Nobody can tell what an invalid file listens to, so it fails once, at the first event that finds it. */
  #isDue(workflow: WorkflowFile, event: WorkflowEvent): boolean {
    const isAnySchedule = event.name === 'schedule' && event.payload.schedule === undefined;
    if (isAnySchedule && this.#options.ownSchedule?.includes(workflow.path)) return false;
    if (!(workflow.yaml instanceof FileError)) return listensTo(workflow.yaml, event);
    if (this.#reported.has(workflow)) return false;
    this.#reported.add(workflow);
    return true;
  }

  async #dispatch(file: string, event: WorkflowEvent): Promise<Dispatched> {
    const onDefaultBranch = await this.#catalog.at(await this.#catalog.defaultBranchTip());
    if (!named(onDefaultBranch.workflows, file)) return { status: 404, message: 'Not Found' };
    const { workflows, tree } = await this.#catalog.at(event.sha);
    try {
      const { workflow, trigger } = listening(workflows, file, 'workflow_dispatch');
      const inputs = dispatchInputs(event.payload.inputs, trigger.get('inputs'));
      return { runId: this.#runs.start({ workflow, tree, event, inputs }) };
    } catch (error) {
      if (error instanceof UserError) return { status: 422, message: error.message };
      throw error;
    }
  }

  async #schedule(file: string): Promise<number> {
    const { owner, name, defaultBranch } = this.#options.host.repository;
    const sha = await this.#catalog.defaultBranchTip();
    const { workflows, tree } = await this.#catalog.at(sha);
    const { workflow, trigger } = listening(workflows, file, 'schedule');
    const repository = { name, full_name: `${owner}/${name}`, owner: { login: owner }, default_branch: defaultBranch };
    const payload = { schedule: cronLines(trigger)[0], repository };
    const event = { name: 'schedule', payload, actor: owner, ref: `refs/heads/${defaultBranch}`, sha };
    return this.#runs.start({ workflow, tree, event, inputs: {} });
  }
}

function named(workflows: WorkflowFile[], file: string): WorkflowFile | undefined {
  return workflows.find(({ path }) => path === `.github/workflows/${file}`);
}

function listening(
  workflows: WorkflowFile[],
  file: string,
  eventName: string,
): { workflow: WorkflowFile; trigger: Field } {
  const workflow = named(workflows, file);
  if (!workflow) throw new UserError(`There is no workflow ${file} in .github/workflows. Check its name.`);
  if (workflow.yaml instanceof FileError) throw workflow.yaml;
  const trigger = findTrigger(workflow.yaml, eventName);
  if (!trigger) throw new UserError(`${file} does not listen to \`${eventName}\`. Add that to its \`on\`.`);
  return { workflow, trigger };
}
