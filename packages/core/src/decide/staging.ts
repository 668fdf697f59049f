import { isUrl } from '../gates/health.ts';
import { carryOn, commitToStage, handOver } from '../task/progress.ts';
import { type Rule, save } from './effects.ts';
import type { Job, Policy } from './facts.ts';

export function stagingIsOn(job: Job, { config }: Policy): boolean {
  return job.kind === 'ship' && job.deploy && config?.staging !== undefined;
}

export const stage: Rule = ({ task, job, done }, policy) => {
  const { merge } = task;
  if (task.state !== 'merged' || !merge || job.kind !== 'ship' || !job.itsTurn || !stagingIsOn(job, policy))
    return undefined;
  const sha = commitToStage(merge);
  if (merge.verified) return done.has('deploy') ? undefined : { type: 'deploy', sha };
  // A merge pins the head and not the base, and a person may merge anything: this tree has never been run.
  return save(carryOn({ ...task, work: { base: sha, tests: sha, head: sha } }));
};

export const recordDeployment: Rule = ({ task, job, done }, { config }) => {
  if (job.kind !== 'record' || task.state !== 'merged' || !task.merge) return undefined;
  const { deployment } = job;
  if (deployment.sha !== commitToStage(task.merge)) return undefined;
  if (!done.has('record-deployment')) {
    const health = config?.staging?.health ?? '';
    return { type: 'record-deployment', deployment, url: isUrl(health) ? URL.parse(health)?.origin : undefined };
  }
  const { failure } = deployment;
  if (!failure) return save({ ...task, state: 'staged', staged: deployment });
  const message = `The change is merged, but staging does not show it. ${failure.why}`;
  return save(handOver({ ...task, staged: deployment }, { reason: 'stuck', message, log: failure.log }));
};
