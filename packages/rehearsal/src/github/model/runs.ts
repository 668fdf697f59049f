import { z } from 'zod';
import type { Conclusion, HostedJob, HostedRun, Permissions, WorkflowEvent } from '../../platform.ts';
import type { Run } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { runShape } from '../shapes/run.ts';
import type { World } from '../world.ts';
import { completeEvent, deliver, isMuted } from './events.ts';
import { cancelJobs, queueJob, skipJob, startJob } from './run-jobs.ts';

/** How many runs may follow the first in a chain of `workflow_run` events. */
const MAX_CHAIN = 3;

const CAUSE = z.object({
  pull_request: z.object({ head: z.object({ ref: z.string(), sha: z.string() }) }).optional(),
  workflow_run: z.object({ id: z.number() }).optional(),
});

export function findRun(world: World, id: number): Run {
  return found(world.records.runs.find((run) => run.id === id));
}

export function releaseRun(world: World, run: Run): void {
  run.held = false;
  world.runControls.get(run)?.release();
}

/** Only asks for it: jobs whose `if` holds in a cancelled run go on. A held run counts as completed. */
export function cancelRun(world: World, run: Run): void {
  if (run.held || run.attempts.at(-1)?.conclusion) {
    throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
  }
  world.runControls.get(run)?.cancel();
}

/** GitHub's side of workflow runs. The driver runs them, and reports here. */
export class Runs {
  readonly #world: World;
  readonly #depths = new Map<number, number>();

  constructor(world: World) {
    this.#world = world;
  }

  create(workflow: { path: string; name: string }, event: WorkflowEvent): HostedRun {
    const world = this.#world;
    const run = this.#record(workflow, event);
    const { promise: released, resolve } = Promise.withResolvers<void>();
    if (!run.held) resolve();
    const controls = {
      release: resolve,
      cancel: (): void => {
        cancelJobs(world, run);
        this.#finish(run, 'cancelled');
      },
    };
    world.runControls.set(run, controls);
    return {
      id: run.id,
      released,
      get held(): boolean {
        return run.held;
      },
      start: (): number => this.#start(run),
      queueJob: (name: string, labels: readonly string[]): void => void queueJob(world, run, name, labels),
      startJob: (name: string, permissions: Permissions): HostedJob => startJob(world, run, name, permissions),
      skipJob: (name: string, conclusion: Conclusion = 'skipped'): void => skipJob(world, run, name, conclusion),
      onCancel(cancel: () => void): void {
        controls.cancel = cancel;
      },
      finish: (conclusion: Conclusion): void => this.#finish(run, conclusion),
    };
  }

  #record({ path, name }: { path: string; name: string }, event: WorkflowEvent): Run {
    const world = this.#world;
    const cause = CAUSE.parse(event.payload);
    const earlier = world.records.runs.filter((run) => run.path === path);
    const createdAt = world.clock.now();
    const run: Run = {
      id: world.nextId(),
      number: earlier.length + 1,
      workflowId: world.workflowId(path),
      suiteId: world.nextId(),
      name,
      path,
      event: event.name,
      actor: event.actor,
      ref: event.ref,
      // A pull request's run works on a merge commit, but is listed under the head.
      headBranch: cause.pull_request?.head.ref ?? event.ref.replace(/^refs\/heads\//, ''),
      headSha: cause.pull_request?.head.sha ?? event.sha,
      fork: event.fork ?? null,
      held: event.name === 'pull_request' && isMuted(world, event.actor),
      attempts: [],
      createdAt,
      updatedAt: createdAt,
    };
    world.records.runs.push(run);
    if (cause.workflow_run) this.#depths.set(run.id, this.#depth(cause.workflow_run.id) + 1);
    return run;
  }

  #depth(runId: number): number {
    return this.#depths.get(runId) ?? 0;
  }

  #start(run: Run): number {
    run.updatedAt = this.#world.clock.now();
    return run.attempts.push({ startedAt: run.updatedAt, conclusion: null });
  }

  #finish(run: Run, conclusion: Conclusion): void {
    const world = this.#world;
    run.held = false;
    run.updatedAt = world.clock.now();
    // A run can end without having started: cancelled while it waited, say.
    const attempt = run.attempts.find((attempt) => attempt.conclusion === null);
    if (attempt) attempt.conclusion = conclusion;
    else run.attempts.push({ startedAt: run.updatedAt, conclusion });

    if (run.event === 'workflow_dispatch' && isMuted(world, run.actor)) return;
    if (this.#depth(run.id) >= MAX_CHAIN) return;
    const workflow = { id: run.workflowId, name: run.name, path: run.path };
    const payload = { action: 'completed', workflow, workflow_run: runShape(world, run) };
    deliver(world, completeEvent(world, { name: 'workflow_run', actor: run.actor, payload }));
  }
}
