import { join } from 'node:path';
import type { FileError } from '@slipway/core';
import { runSteps } from '../runner/job.ts';
import type { Contexts } from '../syntax/expressions.ts';
import type { Field } from '../syntax/field.ts';
import type { Job, StepsJob } from '../syntax/plan.ts';
import type { JobRecord } from '../types.ts';
import { layered, type Outcome, type Result, type Scope } from './scope.ts';

/** A job whose `needs` have all ended. */
export interface ReadyJob {
  workflow: Field;
  scope: Scope;
  contexts: Contexts;
  name: string;
}

/** Resolves to undefined if the job was cancelled before a runner was free. */
export function runOnRunner(job: StepsJob, ready: ReadyJob): Promise<Outcome | undefined> {
  const { workflow, scope, contexts } = ready;
  const { options, slots, hosted, record: run, github, payload, closing, passed, report } = scope.attempt;
  const stated = job.yaml.get('environment');
  const environmentName = (stated?.get('name') ?? stated)?.string(contexts).toUpperCase();
  const environment = Object.entries(options.environments ?? {}).find(
    ([name]) => name.toUpperCase() === environmentName,
  )?.[1];

  return slots.within(scope.cancel.signal, async () => {
    const record = addRecord(ready);
    const logFile = join(options.dir, 'logs', `${run.id}-${run.attempt}`, `${run.jobs.length}-${job.id}.log`);
    record.logFile = logFile;
    const hostedJob = hosted.startJob(record.name, job.permissions);
    const { token, runtimeToken } = hostedJob;
    let result: Result = 'failure';
    try {
      report({ type: 'job-start', run, job: record });
      result = await runSteps({
        job,
        workflow,
        options,
        record,
        logFile,
        github,
        payload,
        contexts: { ...contexts, vars: layered(options.vars, environment?.vars) },
        secrets: () => layered(scope.secrets(token), environment?.secrets),
        token,
        runtimeToken,
        cancelled: scope.cancel.signal,
        closing,
        onLine: (line) => report({ type: 'log', run, job: record, line }),
      });
    } finally {
      hostedJob.finish(result);
      endRecord(scope, record, result);
    }
    if (result === 'success') passed.set(keyOf(job, scope), record);
    return { result, outputs: record.outputs };
  });
}

/** Records a job that never reached a runner. */
export function endUnrun(ready: ReadyJob, result: Exclude<Result, 'success'>, error?: FileError): Outcome {
  const { hosted } = ready.scope.attempt;
  const record = addRecord(ready);
  if (error) record.annotations.push({ level: 'error', message: error.message, file: error.file, line: error.line });
  // A skipped job passes as a check, so a cancelled or failed one must not be shown as such.
  if (result === 'skipped') hosted.skipJob(record.name);
  else hosted.startJob(record.name, {}).finish(result);
  endRecord(ready.scope, record, result);
  return { result, outputs: {} };
}

/** In a re-run, a job that passed keeps its result, unless something that it depends on has run again. */
export function keepEarlier(job: Job, scope: Scope): Outcome | undefined {
  const { passed, record } = scope.attempt;
  if (scope.afterNewWork) passed.delete(keyOf(job, scope));
  const earlier = passed.get(keyOf(job, scope));
  if (!earlier) return undefined;
  record.jobs.push(earlier);
  return { result: 'success', outputs: earlier.outputs };
}

function keyOf(job: Job, scope: Scope): string {
  return [...scope.callers, job].map(({ id }) => id).join('/');
}

function addRecord(ready: ReadyJob): JobRecord {
  const name = [...ready.scope.callers, ready].map((job) => job.name).join(' / ');
  const record = { name, startedAt: Date.now(), summary: '', annotations: [], outputs: {}, leftovers: [] };
  ready.scope.attempt.record.jobs.push(record);
  return record;
}

function endRecord({ attempt }: Scope, record: JobRecord, result: Result): void {
  record.conclusion = result;
  record.endedAt = Date.now();
  attempt.report({ type: 'job-end', run: attempt.record, job: record });
}
