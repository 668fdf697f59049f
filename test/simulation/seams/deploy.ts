/** Stands in for the user's deploy and health commands. */
import { beforeDeploy } from '../invariants/evidence.ts';
import { sleep } from '../world/clock.ts';
import { die } from '../world/wire.ts';
import { between, fault, MINUTE, note, SECOND, tally, world } from '../world/world.ts';

export async function deploy({ sha }) {
  const { job, objects } = world;
  const rollsBack = job.deployed === true;
  job.deployed = true;
  if (!rollsBack) beforeDeploy(sha);
  await sleep(between(20 * SECOND, 2 * MINUTE));

  const sick = [...objects.filesOf(sha).values()].some((blob) => objects.get(blob).text.includes('unhealthy'));
  const healthy = !sick && !fault(rollsBack ? 'failed rollback' : 'failed deploy');
  note(`${rollsBack ? 'rolls back to' : 'deploys'} ${sha.slice(0, 7)}: ${healthy ? 'healthy' : 'unhealthy'}`);
  if (rollsBack) tally(healthy ? 'rollbacks' : 'failed rollbacks');
  if (healthy) world.staging = sha;
  if (fault('killed in a stage')) return die(job);
  return { sha, answer: healthy ? sha : '', failure: healthy ? null : { why: 'Health failed.', log: 'down' } };
}
