import { messageOf } from '@slipway/core';
import type { Result } from '../runs/scope.ts';
import { afterMinutes, cancelUnless, whenAborted } from '../signals.ts';
import type { Step } from '../syntax/plan.ts';
import type { Values } from '../types.ts';
import { Commands } from './commands.ts';
import { CommandFiles, parseAssignments } from './file-commands.ts';
import { prepare } from './invocation.ts';
import { runProcess } from './process.ts';
import type { JobState } from './state.ts';

export async function runStep(step: Step, state: JobState): Promise<void> {
  const commands = new Commands(state.log);
  state.log.beginStep();
  const outcome = await outcomeOf(step, state, commands);
  const forgiven = outcome === 'failure' && step.yaml.get('continue-on-error')?.boolean(state.contexts());
  const conclusion = forgiven ? 'success' : outcome;
  if (conclusion === 'failure') state.failed = true;
  state.assignment.onStep(titleOf(step), conclusion);
  const id = step.yaml.get('id')?.text;
  if (id) state.steps.set(id, { outputs: Object.fromEntries(commands.outputs), outcome, conclusion });
}

/** As it is written, since a step that was skipped has had nothing evaluated. */
function titleOf({ yaml }: Step): string {
  return yaml.get('name')?.text ?? `Run ${(yaml.get('uses') ?? yaml.require('run')).text.trim().split('\n')[0]}`;
}

/** Whatever goes wrong in here fails only this step, so that those with `always()` still run. */
async function outcomeOf(step: Step, state: JobState, commands: Commands): Promise<Result> {
  try {
    const stepEnv = step.yaml.get('env')?.strings(state.contexts()) ?? {};
    if (!isWanted(step, state, stepEnv)) return 'skipped';
    const files = new CommandFiles(state.machine.temp);
    const outcome = await execute(step, state, stepEnv, files, commands);
    readSummary(files, state);
    readAssignments(files, state, commands);
    return outcome;
  } catch (error) {
    state.log.error(messageOf(error));
    return 'failure';
  }
}

function isWanted(step: Step, state: JobState, stepEnv: Values): boolean {
  if (state.kill.signal.aborted) return false;
  const { status } = state;
  const answers = { success: status === 'success', failure: status === 'failure', cancelled: status === 'cancelled' };
  return step.yaml.get('if')?.holds(state.contexts(stepEnv), answers) ?? answers.success;
}

async function execute(
  step: Step,
  state: JobState,
  stepEnv: Values,
  files: CommandFiles,
  commands: Commands,
): Promise<Result> {
  const invocation = prepare(step, state, stepEnv, files);
  const minutes = step.yaml.get('timeout-minutes')?.number(state.contexts(stepEnv));
  const cancel = new AbortController();
  const timeout = new AbortController();
  using _timer = minutes === undefined ? undefined : afterMinutes(minutes, () => timeout.abort());
  using _cancelled = whenAborted(state.cancel.signal, () => cancelUnless(() => isWanted(step, state, stepEnv), cancel));

  const stops = { interrupt: AbortSignal.any([cancel.signal, timeout.signal]), kill: state.kill.signal };
  const ending = await runProcess(invocation, stops, (line) => commands.read(line));
  if (cancel.signal.aborted || state.kill.signal.aborted) {
    state.log.error('The step was cancelled.');
    return 'cancelled';
  }
  if (timeout.signal.aborted) state.log.error(`The step took longer than its limit of ${minutes} minutes.`);
  else if (typeof ending === 'string') state.log.error(`The step was ended by ${ending}.`);
  else if (ending !== 0) state.log.error(`Process completed with exit code ${ending}.`);
  else if (!commands.failed) return 'success';
  return 'failure';
}

/** A summary that is too large is lost, but does not fail its step. */
function readSummary(files: CommandFiles, { assignment: { record }, log }: JobState): void {
  try {
    const summary = log.masks.apply(files.read('GITHUB_STEP_SUMMARY'));
    record.summary = [record.summary, summary].filter(Boolean).join('\n');
  } catch (error) {
    log.error(messageOf(error));
  }
}

function readAssignments(files: CommandFiles, state: JobState, commands: Commands): void {
  state.path.unshift(...files.read('GITHUB_PATH').split(/\r?\n/).filter(Boolean).reverse());
  const env = parseAssignments(files.read('GITHUB_ENV'), 'GITHUB_ENV');
  if (env.delete('NODE_OPTIONS')) state.log.error('NODE_OPTIONS cannot be set through GITHUB_ENV. Set it in `env`.');
  state.env = { ...state.env, ...Object.fromEntries(env) };
  for (const [name, value] of parseAssignments(files.read('GITHUB_OUTPUT'), 'GITHUB_OUTPUT'))
    commands.outputs.set(name, value);
}
