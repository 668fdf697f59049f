import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { getInput, setOutput } from '@actions/core';
import {
  advance,
  areasOf,
  BUNDLE_FILE,
  messageOf,
  NO_USAGE,
  needsHost,
  nextStage,
  type Outcome,
  resultSchemas,
  type Stage,
  type StageResult,
  stageSummary,
  stuck,
  UserError,
  type Work,
} from '@slipway/core';
import { changesBetween, handOn, inGroup, redactAll, type StageJob, writeBundle } from '@slipway/workspace';
import { readConfig } from '../facts/policy.ts';
import { readClaimed, readNeeds, stageResults } from './needs.ts';
import { shownIn, writePictures } from './pictures.ts';
import { openRunner, type Runner, runnerVariable, setRunnerOutput } from './runner.ts';
import { requireSecrets } from './secrets.ts';
import { watchForStop } from './stop.ts';
import { writeSummary } from './summary.ts';

/** The frame of every stage: gets the task, runs `perform`, and hands on whatever was made, even if it throws. */
export async function runStage(stage: Stage, perform: (job: StageJob) => Promise<Outcome>): Promise<void> {
  const runner = await openRunner();
  const needs = readNeeds();
  const claimed = await readClaimed(runner, needs);
  using stop = await watchForStop(runner.git, claimed.task.issue, claimed.commit);
  const task = (await Array.fromAsync(stageResults(runner, needs))).reduce(advance, claimed.task);
  if (nextStage(task) !== stage)
    throw new UserError(`The task is not ready for ${stage}. Keep the jobs in the order of task.yml.`);
  const job: StageJob = {
    task,
    stopped: stop.signal,
    git: runner.git,
    scratch: runner.scratch,
    toolCache: runnerVariable('RUNNER_TOOL_CACHE'),
    driver: driverOf(process.argv[1] ?? ''),
    databaseAdminUrl: getInput('database-admin-url'),
    config: await readConfig(runner.git, task.work.base),
    made: { work: task.work, areas: task.areas, engine: null, usage: () => NO_USAGE },
  };

  let outcome: Outcome;
  try {
    stop.signal.throwIfAborted();
    requireSecrets(job, needs);
    outcome = await perform(job);
  } catch (error) {
    if (stop.signal.aborted) return finish(runner, stage, job, { kind: 'halted' });
    // A glitch that has cost nothing yet is left to the next run.
    if (error instanceof UserError || job.made.engine) {
      await finish(runner, stage, job, stuck(`The ${stage} stage failed. ${messageOf(error)}`));
    }
    throw error;
  }
  await finish(runner, stage, job, outcome);
}

async function finish(
  { git, scratch, run }: Runner,
  stage: Stage,
  { task, config, made }: StageJob,
  outcome: Outcome,
): Promise<void> {
  const folder = await mkdtemp(join(scratch, 'made-'));
  const work: Work | undefined = made.work.head === task.work.head ? undefined : made.work;
  if (work) await writeBundle(git, join(folder, BUNDLE_FILE), work.head, [task.work.head]);

  await writePictures(git, shownIn(outcome), folder);
  const areas = areasOf(config, made.areas, await changesBetween(git, made.work.base, made.work.head));

  const spent = { engine: made.engine, usage: made.usage(), milliseconds: Math.round(performance.now()) };
  const result: StageResult = resultSchemas[stage].parse({
    stage,
    spent,
    work,
    areas: areas.map(({ name }) => name),
    onHost: needsHost(areas),
    baseline: made.baseline,
    outcome: await redactAll(outcome),
  });
  const after = advance(task, result);
  setOutput(
    'handoff',
    await inGroup('Hand the result on', () => handOn(`slipway-${stage}-${run.attempt}`, folder, result)),
  );
  // A stage that comes before this one has no job left in this run, so publish starts another.
  setOutput('next', after.state === 'working' ? nextStage(after) : '');
  setRunnerOutput(areas);
  await writeSummary(stageSummary(result, after));
}

/** An action's entry file is `actions/<name>/index.mjs` in a release, whose bundle also holds the driver. */
function driverOf(actionEntry: string): StageJob['driver'] {
  const folder = join(actionEntry, '../../../dist');
  return { folder, entry: join(folder, 'proof-driver.mjs') };
}
