import { breaches, lockRefusal, type Outcome, type TestRun, testRefusal, totalsOf } from '@slipway/core';
import { runStage } from '@slipway/github';
import { lockOf, Prover } from '@slipway/proof';
import { changesBetween, openSite, type StageJob } from '@slipway/workspace';

export function main(): Promise<void> {
  return runStage('verify', verify);
}

async function verify(job: StageJob): Promise<Outcome> {
  const { task, config, git } = job;
  const { work } = task;
  await using site = await openSite(job, work);
  const lock = await lockOf(job, site);
  const prover = new Prover(site, config, lock.readOnly);

  let refusal =
    lockRefusal(breaches(await changesBetween(git, work.tests, work.head), lock.paths)) ??
    (await prover.setup()) ??
    (await prover.checks());
  let run: TestRun | undefined;
  if (!refusal) {
    run = await prover.tests();
    refusal = testRefusal(run, task.tests?.names ?? []);
  }
  const totals = run ? totalsOf(run) : null;
  return { kind: 'verified', verification: { sha: work.head, steps: prover.steps, totals, refusal } };
}
