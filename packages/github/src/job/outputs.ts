import { setOutput } from '@actions/core';
import {
  areasOf,
  buildersFor,
  type Config,
  type JobKind,
  labelsFor,
  nextStage,
  runnerFor,
  type Task,
} from '@slipway/core';

/** Tells the jobs after this one which is next, where they run, and how many builders race. */
export function setNextOutputs(task: Task, config: Config): void {
  const next = task.state === 'working' ? nextStage(task) : null;
  const labels = runnerFor(areasOf(config, task.areas));
  setOutput('next', next ?? '');
  if (labels.length > 0) setOutput('runner', labels);
  if (next === 'builder') setOutput('builders', buildersFor(task, config));
}

/** A workflow's first job reads the config, and tells the others where they run. */
export function setRunnerOutputs(config: Config, kinds: readonly JobKind[]): void {
  for (const kind of kinds) {
    const labels = labelsFor(config, kind);
    if (labels.length > 0) setOutput(`${kind}-runner`, labels);
  }
}
