import { join } from 'node:path';
import type { FileError } from '@slipway/core';
import { z } from 'zod';
import { runSteps } from '../runner/job.ts';
import type { Contexts } from '../syntax/expressions.ts';
import type { Field } from '../syntax/field.ts';
import type { Job, StepsJob } from '../syntax/plan.ts';
import type { JobRecord } from '../types.ts';
import { layered, type Outcome, type Result, type Scope } from './scope.ts';

const LABEL = z.string().min(1);
const LABELS = z.union([LABEL.transform((label) => [label]), z.array(LABEL).min(1)]);
const RUNS_ON = z.union([
  LABELS,
  z.strictObject({ group: LABEL.optional(), labels: LABELS }).transform(({ labels }) => labels),
  z.strictObject({ group: LABEL }).transform((): string[] => []),
]);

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

  const labels = runnerLabels(job.yaml.require('runs-on'), contexts);
  hosted.queueJob(fullName(ready), labels);
  return slots.within(labels, scope.cancel.signal, async () => {
    const record = addRecord(ready, labels);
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
        onLine(line: string): void {
          hostedJob.log(line);
          report({ type: 'log', run, job: record, line });
        },
        onStep: hostedJob.endStep,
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
  hosted.skipJob(record.name, result);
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

function runnerLabels(runsOn: Field, contexts: Contexts): string[] {
  const labels = RUNS_ON.safeParse(runsOn.value(contexts)).data;
  if (!labels)
    throw runsOn.error('`runs-on` must come to a label, a list of labels, or a mapping with `labels` or `group`.');
  return labels;
}

function fullName(ready: ReadyJob): string {
  return [...ready.scope.callers, ready].map((job) => job.name).join(' / ');
}

function addRecord(ready: ReadyJob, labels: readonly string[] = []): JobRecord {
  const name = fullName(ready);
  const record = { name, labels, startedAt: Date.now(), summary: '', annotations: [], outputs: {}, leftovers: [] };
  ready.scope.attempt.record.jobs.push(record);
  return record;
}

function endRecord({ attempt }: Scope, record: JobRecord, result: Result): void {
  record.conclusion = result;
  record.endedAt = Date.now();
  attempt.report({ type: 'job-end', run: attempt.record, job: record });
}
