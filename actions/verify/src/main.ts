import { getInput } from '@actions/core';
import { type Outcome, type Refusal, UserError, withNextEntrant } from '@slipway/core';
import { runStage } from '@slipway/github';
import { proveOnHost, verify } from '@slipway/proof';
import { type GivenSecrets, readGivenSecrets, type StageJob, say } from '@slipway/workspace';

export async function main(): Promise<void> {
  const stage = getInput('stage').toLowerCase() || 'verify';
  if (stage === 'host-proof')
    return runStage(stage, async (job) => ({ kind: 'host-proved', hostProof: await proveOnHost(job) }));
  if (stage !== 'verify') throw new UserError('The input `stage` must be `verify` or `host-proof`.');
  return runStage(stage, (job) => firstToPass(job, readGivenSecrets('CHECK_ENV', getInput('env'))));
}

/** After a race, each change has a sandbox of its own, and the smallest goes first. Any other task has just one. */
async function firstToPass(job: StageJob, secrets: GivenSecrets): Promise<Outcome> {
  const beaten: Refusal[] = [];
  for (let { task } = job; ; ) {
    Object.assign(job.made, { work: task.work, areas: task.areas });
    const verification = await verify({ ...job, task }, secrets).finally(() => {
      job.made.work = job.task.work;
    });
    const { refusal } = verification;
    const next = refusal && withNextEntrant(task, refusal);
    if (!refusal || !next) return { kind: 'verified', verification, beaten };
    say(`The ${refusal.gate} gate refused that builder's change, so the next smallest is tried.`);
    beaten.push({ ...refusal, log: '' });
    task = next;
  }
}
