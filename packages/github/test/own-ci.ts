/** A CI workflow for the bench, whose one job ends as a test says. */
import type { GitHub } from '../../rehearsal/src/github/index.ts';
import type { WorkflowEvent } from '../../rehearsal/src/platform.ts';

export const CI = { path: '.github/workflows/ci.yml', name: 'CI' };

export const ciFile = (on = '[pull_request, workflow_dispatch]', permissions = 'permissions: { contents: read }') => ({
  [CI.path]: `on: ${on}\n${permissions}\njobs: { test: { runs-on: ubuntu-latest } }`,
});

/** `failure` is the log of a job that fails. A job takes `milliseconds`. */
export interface CiPlan {
  failure?: string;
  milliseconds?: number;
}

export function runCi(github: GitHub, event: WorkflowEvent, plan: CiPlan) {
  const run = github.createRun(CI, event);
  void run.released.then(() => {
    run.start();
    const job = run.startJob('test', {});
    const conclusion = plan.failure ? 'failure' : 'success';
    job.log(`##[group]Run npm ci\nadded 3 packages\n##[group]Run npm test\n${plan.failure ?? 'ok'}\n`);
    const end = () => {
      job.finish(conclusion);
      run.finish(conclusion);
    };
    if (plan.milliseconds) setTimeout(end, plan.milliseconds);
    else end();
  });
  return run.id;
}
