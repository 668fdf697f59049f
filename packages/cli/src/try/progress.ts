import { time } from '@slipway/core';
import type { JobRecord, Progress } from '@slipway/rehearsal';
import { indented, type Print } from './terminal.ts';

const MOST_LINES_OF_AN_ERROR = 8;

export function showProgress(print: Print, progress: Progress): void {
  const { run } = progress;
  if (progress.type === 'run-end' && run.startupError) {
    print(`✗ ${run.workflow.path} could not start: ${run.startupError}`, 'red');
  }
  if (progress.type !== 'job-start' && progress.type !== 'job-end') return;

  const { job } = progress;
  // Several runs can be under way at once.
  const name = `run ${run.id}  ${job.name}`;
  if (progress.type === 'job-start') print(`  … ${name}`, 'dim');
  else if (job.logFile) showEnd(print, name, job);
}

function showEnd(
  print: Print,
  name: string,
  { conclusion, startedAt, endedAt = startedAt, annotations }: JobRecord,
): void {
  const took = time(endedAt - startedAt);
  if (conclusion === 'success') print(`  ✓ ${name}  ${took}`, 'green');
  else print(`  ✗ ${name}  ${took}, ${conclusion === 'failure' ? 'failed' : conclusion}`, 'red');

  for (const { level, message } of annotations) {
    const lines = message.split('\n').slice(0, MOST_LINES_OF_AN_ERROR);
    print(indented(lines.join('\n'), 6), level === 'notice' ? 'dim' : 'yellow');
  }
}
