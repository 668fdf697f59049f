import { z } from 'zod';
import type { Conclusion, HostedJob, HostedRun, Permissions, WorkflowEvent } from '../../platform.ts';
import type { CheckRun, Run } from '../records.ts';
import { runShape } from '../shapes/run.ts';
import { ACTIONS_APP, type World } from '../world.ts';
import { addCheckRun, conclude } from './checks.ts';
import { completeEvent, deliver, isMuted } from './events.ts';

/** How many runs may follow the first in a chain of `workflow_run` events. */
const MAX_CHAIN = 3;

const CAUSE = z.object({
  pull_request: z.object({ head: z.object({ ref: z.string(), sha: z.string() }) }).optional(),
  workflow_run: z.object({ id: z.number() }).optional(),
});

/** GitHub's side of workflow runs. The driver runs them, and reports here. */
export class Runs {
  readonly #world: World;
  readonly #releases = new Map<Run, () => void>();
  readonly #depths = new Map<number, number>();

  constructor(world: World) {
    this.#world = world;
  }

  create(workflow: { path: string; name: string }, event: WorkflowEvent): HostedRun {
    const run = this.#record(workflow, event);
    const { promise: released, resolve } = Promise.withResolvers<void>();
    if (run.held) this.#releases.set(run, resolve);
    else resolve();
    return {
      id: run.id,
      released,
      get held(): boolean {
        return run.held;
      },
      start: (): number => this.#start(run),
      startJob: (name: string, permissions: Permissions): HostedJob => this.#startJob(run, name, permissions),
      skipJob: (name: string): void => conclude(this.#addJobCheck(run, name), 'skipped', this.#world.clock.now()),
      finish: (conclusion: Conclusion): void => this.#finish(run, conclusion),
    };
  }

  /** Releases every held run, and returns how many there were. */
  approve(): number {
    const held = this.#world.records.runs.filter((run) => run.held);
    for (const run of held) {
      run.held = false;
      this.#releases.get(run)?.();
    }
    return held.length;
  }

  #record({ path, name }: { path: string; name: string }, event: WorkflowEvent): Run {
    const world = this.#world;
    const cause = CAUSE.parse(event.payload);
    const earlier = world.records.runs.filter((run) => run.path === path);
    const createdAt = world.clock.now();
    const run: Run = {
      id: world.nextId(),
      number: earlier.length + 1,
      workflowId: earlier[0]?.workflowId ?? world.nextId(),
      suiteId: world.nextId(),
      name,
      path,
      event: event.name,
      actor: event.actor,
      ref: event.ref,
      // A pull request's run works on a merge commit, but is listed under the head.
      headBranch: cause.pull_request?.head.ref ?? event.ref.replace(/^refs\/heads\//, ''),
      headSha: cause.pull_request?.head.sha ?? event.sha,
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

  #startJob(run: Run, name: string, permissions: Permissions): HostedJob {
    const { jobs, clock } = this.#world;
    const check = this.#addJobCheck(run, name);
    const job = jobs.start(run, name, permissions);
    return {
      token: job.token,
      runtimeToken: job.runtimeToken,
      finish(conclusion: Conclusion): void {
        jobs.end(job);
        conclude(check, conclusion === 'startup_failure' ? 'failure' : conclusion, clock.now());
      },
    };
  }

  #addJobCheck(run: Run, name: string): CheckRun {
    const world = this.#world;
    const check = addCheckRun(world, { app: ACTIONS_APP, name, sha: run.headSha, suiteId: run.suiteId, runId: run.id });
    check.detailsUrl = `${world.htmlUrl}/actions/runs/${run.id}/job/${check.id}`;
    return check;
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
