import { type HostProof, hostNeedsDatabase, proofRefusal, requireOneRunner } from '@slipway/core';
import { type StageJob, shownWork } from '@slipway/workspace';
import { activeAreas } from './areas.ts';
import { LiveProof } from './live-proof.ts';
import { lockOf } from './lock.ts';
import { Prover } from './prover.ts';
import { openProofSite } from './site.ts';
import { unfitRefusal } from './unfit.ts';

/** Runs the proofs that have no sandbox, and no others: their code can forge whatever this job says. */
export async function proveOnHost(whole: StageJob): Promise<HostProof> {
  const job = withoutNeedlessServer(whole);
  const { task, git } = job;
  const sha = task.work.head;
  const lock = await lockOf(job);
  const unfit = await unfitRefusal(job, lock);
  if (unfit) return { sha, proofs: [], refusal: unfit };

  requireOneRunner(await activeAreas(job));
  await using site = await openProofSite(job, await shownWork(git, task));
  const broken = await new Prover(job, site, lock).setup();
  if (broken) return { sha, proofs: [], refusal: broken };

  const proofs = await new LiveProof(job, site).run('on-host');
  return { sha, proofs, refusal: proofRefusal(proofs) };
}

/** The workflow then keeps the admin's login from this job. */
function withoutNeedlessServer(job: StageJob): StageJob {
  const { config } = job;
  if (config.database?.engine !== 'postgres' || hostNeedsDatabase(config)) return job;
  return { ...job, config: { ...config, database: undefined } };
}
