import { UserError } from '@slipway/core';
import type { Result } from '../runs/scope.ts';
import { afterMinutes, whenAborted } from '../signals.ts';
import { Log } from './log.ts';
import { Machine } from './machine.ts';
import { type Assignment, JobState } from './state.ts';
import { runStep } from './step.ts';

const DEFAULT_TIMEOUT_MINUTES = 360;
const MINUTES_TO_WIND_UP = 5;
const MAX_OUTPUT_BYTES = 2 ** 20;

/** Runs one job as GitHub's runner would, and fills in its record. */
export async function runSteps(assignment: Assignment): Promise<Result> {
  const { record, logFile, onLine, options, payload } = assignment;
  using log = new Log(logFile, record.annotations, onLine);
  const machine = new Machine(options.toolCache, payload);
  try {
    const state = new JobState(assignment, machine, log);
    using _watch = watch(state);
    for (const step of assignment.job.steps) await runStep(step, state);
    log.beginStep();
    collectOutputs(state);
    return state.status;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.error(error.message);
    return 'failure';
  } finally {
    record.leftovers = (await machine.wipe()).map((commandLine) => log.masks.apply(commandLine));
    for (const commandLine of record.leftovers) log.write(`Ended a process that outlived the job: ${commandLine}`);
  }
}

function watch({ assignment, cancel, kill, log }: JobState): Disposable {
  const { job, contexts, cancelled, closing } = assignment;
  const minutes = job.yaml.get('timeout-minutes')?.number(contexts) ?? DEFAULT_TIMEOUT_MINUTES;
  const stack = new DisposableStack();
  stack.use(whenAborted(cancel.signal, () => stack.use(afterMinutes(MINUTES_TO_WIND_UP, () => kill.abort()))));
  stack.use(whenAborted(closing, () => kill.abort()));
  stack.use(whenAborted(cancelled, () => cancel.abort()));
  stack.use(
    afterMinutes(minutes, () => {
      log.error(`The job took longer than its limit of ${minutes} minutes.`);
      cancel.abort();
    }),
  );
  return stack;
}

function collectOutputs(state: JobState): void {
  const { job, record } = state.assignment;
  const outputs = Object.entries(job.yaml.get('outputs')?.strings(state.contexts()) ?? {});
  if (Buffer.byteLength(outputs.flat().join(''), 'utf16le') > MAX_OUTPUT_BYTES) {
    throw new UserError("The job's outputs are over 1 MB, counted as UTF-16. Pass large values as artifacts.");
  }
  for (const [name, value] of outputs) {
    // GitHub leaves an empty output out of `needs` altogether.
    if (value === '') continue;
    if (state.log.masks.apply(value) === value) record.outputs[name] = value;
    else state.log.annotate({ level: 'warning', message: `The output \`${name}\` holds a secret, so it was dropped.` });
  }
}
