import { basename } from 'node:path';
import { parse } from 'yaml';
import type { ActionsService, Permissions, WorkflowEvent } from '../../packages/rehearsal/src/platform.ts';
import { CALLER_PATH } from '../../packages/rehearsal/src/rehearsal/workflows.ts';
import { type ActOptions, type LogLine, runAct } from './act-process.ts';

interface Caller {
  name: string;
  on: Record<string, { types?: string[]; workflows?: string[] } | null>;
  jobs: Record<string, { permissions: Permissions }>;
}

/** Gives the stand-in act in place of our driver. It shares no code with the driver, or it could not check it. */
export class ActService implements ActionsService {
  /** Those that ran, in the order in which they ended. */
  readonly jobs: { event: string; job: string; conclusion: string }[] = [];
  readonly log: string[] = [];
  readonly #options: ActOptions;
  readonly #caller: Caller;
  /** act ignores `concurrency`, so runs take turns. */
  readonly #waiting: (() => Promise<void>)[] = [];

  constructor(options: ActOptions) {
    this.#options = options;
    this.#caller = parse(options.caller);
  }

  trigger(event: WorkflowEvent) {
    if (this.#listensTo(event)) this.#queue(event);
  }

  async dispatch(file: string, event: WorkflowEvent) {
    if (file !== basename(CALLER_PATH)) return { status: 404 as const, message: 'Not Found' };
    return { runId: this.#queue(event) };
  }

  /** Carries out every run, and those that they start. */
  async rest() {
    for (let run = this.#waiting.shift(); run; run = this.#waiting.shift()) await run();
  }

  /** act looks only at the event's name. */
  #listensTo({ name, payload }: WorkflowEvent) {
    const filter = this.#caller.on[name];
    if (filter === undefined) return false;
    const { action = '', workflow } = payload as { action?: string; workflow?: { name: string } };
    return (filter?.types?.includes(action) ?? true) && (filter?.workflows?.includes(workflow?.name ?? '') ?? true);
  }

  #queue(event: WorkflowEvent) {
    const { name, jobs } = this.#caller;
    const run = this.#options.host.createRun({ path: CALLER_PATH, name }, event);
    this.#waiting.push(async () => {
      const attempt = run.start();
      // act has one token for a whole run, so it gets all that the caller grants.
      const tokens = run.startJob(name, Object.assign({}, ...Object.values(jobs).map((job) => job.permissions)));
      const passed = await runAct(this.#options, { id: run.id, attempt, event, tokens }, (line) =>
        this.#note(event, line),
      );
      for (const ended of [tokens, run]) ended.finish(passed ? 'success' : 'failure');
    });
    return run.id;
  }

  #note(event: WorkflowEvent, { msg, job = '', jobID, jobResult }: LogLine) {
    this.log.push(`[${job.trim()}] ${msg.trimEnd()}`);
    if (!jobResult || jobResult === 'skipped') return;
    // act names a called job `<calling job>/<called workflow>/<job>`.
    this.jobs.push({ event: event.name, job: `${job.split('/')[0]} / ${jobID}`, conclusion: jobResult });
  }
}
