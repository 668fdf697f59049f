import { setMaxListeners } from 'node:events';
import { FileError } from '@slipway/core';
import { cancelUnless, whenAborted } from '../signals.ts';
import type { Contexts } from '../syntax/expressions.ts';
import { callInputs } from '../syntax/inputs.ts';
import { type CallJob, inheritsSecrets, type Job, type Plan } from '../syntax/plan.ts';
import { groupRule } from './groups.ts';
import { endUnrun, keepEarlier, type ReadyJob, runOnRunner } from './job.ts';
import { baseContexts, layered, type Outcome, type Result, type Scope } from './scope.ts';

interface Ended extends Outcome {
  /** It ran in this attempt, and was neither skipped nor kept from an earlier one. */
  isNew: boolean;
}

interface WorkflowEnded {
  result: Result;
  jobs: Record<string, Outcome>;
  isNew: boolean;
}

/** A job that has ended, and every job before it. Status functions look at them all, not only at the direct `needs`. */
interface Lineage {
  id: string;
  own: Ended;
  all: Set<Ended>;
}

const WORST_FIRST = ['failure', 'cancelled', 'success'] as const;

/** Resolves to undefined if the workflow was cancelled before its turn in its concurrency group. */
export async function runWorkflow(plan: Plan, scope: Scope, onStart?: () => void): Promise<WorkflowEnded | undefined> {
  const rule = groupRule(plan.yaml, baseContexts(scope), scope.groups);
  setMaxListeners(0, scope.cancel.signal);
  return scope.attempt.groups.within(rule, scope.cancel, () => {
    onStart?.();
    return runJobs(plan, rule ? { ...scope, groups: [...scope.groups, rule.name] } : scope);
  });
}

async function runJobs(plan: Plan, scope: Scope): Promise<WorkflowEnded> {
  const started = new Map<Job, Promise<Lineage>>();

  function lineageOf(job: Job): Promise<Lineage> {
    const lineage = started.get(job) ?? runInTurn(job);
    started.set(job, lineage);
    return lineage;
  }

  async function runInTurn(job: Job): Promise<Lineage> {
    const needs = await Promise.all(plan.jobs.filter(({ id }) => job.needs.includes(id)).map(lineageOf));
    const ancestors = needs.flatMap(({ all }) => [...all]);
    const afterNewWork = scope.afterNewWork || ancestors.some(({ isNew }) => isNew);
    const contexts = { ...baseContexts(scope), needs: outcomes(needs) };
    const own = await runJob(job, ancestors, {
      workflow: plan.yaml,
      contexts,
      name: job.id,
      scope: { ...scope, afterNewWork },
    });
    return { id: job.id, own, all: new Set([...ancestors, own]) };
  }

  const all = plan.jobs.map(lineageOf);
  // A fault in one job must not end the run while others still have processes.
  await Promise.allSettled(all);
  const jobs = await Promise.all(all);
  const result = WORST_FIRST.find((worst) => jobs.some(({ own }) => own.result === worst)) ?? 'skipped';
  return { result, jobs: outcomes(jobs), isNew: jobs.some(({ own }) => own.isNew) };
}

function outcomes(jobs: Lineage[]): Record<string, Outcome> {
  return Object.fromEntries(jobs.map(({ id, own }) => [id, { result: own.result, outputs: own.outputs }]));
}

async function runJob(job: Job, ancestors: Ended[], unnamed: ReadyJob): Promise<Ended> {
  const { scope, contexts } = unnamed;
  const { closing } = scope.attempt;
  const kept = keepEarlier(job, scope);
  if (kept) return { ...kept, isNew: false };

  function isWanted(): boolean {
    const cancelled = scope.cancel.signal.aborted;
    const success = !cancelled && ancestors.every(({ result }) => result === 'success');
    const failure = ancestors.some(({ result }) => result === 'failure');
    return !closing.aborted && (job.yaml.get('if')?.holds(contexts, { success, failure, cancelled }) ?? success);
  }

  let ready = unnamed;
  try {
    const wanted = isWanted();
    ready = { ...unnamed, name: job.yaml.get('name')?.string(contexts) || job.id };
    if (!wanted) return { ...endUnrun(ready, scope.cancel.signal.aborted ? 'cancelled' : 'skipped'), isNew: false };

    const cancel = new AbortController();
    using _closed = whenAborted(closing, () => cancel.abort());
    using _cancelled = whenAborted(scope.cancel.signal, () => cancelUnless(isWanted, cancel));
    return await runInGroup(job, { ...ready, scope: { ...scope, cancel } });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { ...endUnrun(ready, 'failure', error), isNew: true };
  }
}

async function runInGroup(job: Job, ready: ReadyJob): Promise<Ended> {
  const { scope, contexts } = ready;
  const rule = groupRule(job.yaml, contexts, scope.groups);
  const groups = rule ? [...scope.groups, rule.name] : scope.groups;
  const ended = await scope.attempt.groups.within(rule, scope.cancel, async () => {
    if ('called' in job) return runCall(job, { ...ready, scope: { ...scope, groups } });
    const outcome = await runOnRunner(job, ready);
    return outcome && { ...outcome, isNew: true };
  });
  return ended ?? { ...endUnrun(ready, 'cancelled'), isNew: true };
}

async function runCall(job: CallJob, { scope, contexts, name }: ReadyJob): Promise<Ended | undefined> {
  const called: Scope = {
    ...scope,
    inputs: callInputs(job.yaml.get('with'), job.declared.get('inputs'), contexts),
    secrets: inheritsSecrets(job.yaml) ? scope.secrets : namedSecrets(job, scope, contexts),
    callers: [...scope.callers, { id: job.id, name }],
  };
  const ended = await runWorkflow(job.called, called);
  if (!ended) return undefined;

  const after = { ...baseContexts(called), jobs: ended.jobs };
  const declared = job.declared.get('outputs')?.entries() ?? [];
  const outputs = Object.fromEntries(declared.map(([key, output]) => [key, output.require('value').string(after)]));
  return { result: ended.result, outputs, isNew: ended.isNew };
}

function namedSecrets(job: CallJob, caller: Scope, contexts: Contexts): Scope['secrets'] {
  return (token) => {
    const given = job.yaml.get('secrets')?.strings({ ...contexts, secrets: caller.secrets(token) });
    return layered(given, { GITHUB_TOKEN: token });
  };
}
