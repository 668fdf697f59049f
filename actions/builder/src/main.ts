import { builderAnswer, builderBriefing, openSession, readEndpoint, withTries } from '@slipway/agents';
import {
  breaches,
  lockRefusal,
  MAX_TRIES,
  type Outcome,
  type Refusal,
  refused,
  stuck,
  testRefusal,
} from '@slipway/core';
import { runStage } from '@slipway/github';
import { lockOf, Prover } from '@slipway/proof';
import { Draft, openSite, type StageJob, withBuild } from '@slipway/workspace';

const NO_CHANGE: Refusal = { gate: 'no-change', why: 'No file was changed.', log: '' };

export function main(): Promise<void> {
  return runStage('builder', build);
}

async function build(job: StageJob): Promise<Outcome> {
  const endpoint = readEndpoint();
  const { task, config, git } = job;
  await using site = await openSite(job, task.work);
  const lock = await lockOf(job, site);
  const prover = new Prover(site, config, lock.readOnly);
  // If an earlier build broke the setup, mending that is the job.
  const broken = await prover.setup();
  if (broken && task.work.head === task.work.tests)
    return refused(broken, 'The setup fails before any change is made.');

  const draft = await Draft.begin(git, site);
  await using session = await openSession('builder', job, site, endpoint, {
    locked: lock.readOnly,
    keep: keepAllButLocked,
  });
  let breached: string[] = [];

  async function keepAllButLocked(): Promise<void> {
    const changes = await draft.changes();
    breached = breaches(changes, lock.paths);
    const kept = changes.filter(({ path }) => !breached.includes(path));
    job.made.work = await withBuild(git, task.work, kept);
    await draft.keepOnly(kept);
  }

  async function prove(): Promise<Refusal | null> {
    if (job.made.work.head === task.work.tests) return NO_CHANGE;
    const failed = (broken && (await prover.setup())) ?? (await prover.checks());
    return failed ?? testRefusal(await prover.tests(), task.tests?.names ?? []);
  }

  const result = await withTries(builderBriefing(task, config), async (prompt): Promise<Outcome | Refusal> => {
    const { outcome, summary } = await session.ask(prompt, builderAnswer);
    if (outcome === 'stuck') return stuck(`The builder is stuck.\n\n${summary}`);
    if (outcome === 'test-wrong') return stuck(`The builder says that a test is wrong.\n\n${summary}`);
    return lockRefusal(breached) ?? (await draft.undoing(prove)) ?? { kind: 'built', summary };
  });
  return 'gate' in result ? refused(result, `The builder had not passed after ${MAX_TRIES} tries.`) : result;
}
