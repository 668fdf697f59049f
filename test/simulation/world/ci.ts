/** The repository's own CI: one workflow with one job, `test`. */
import { beforeCi } from '../invariants/evidence.ts';
import { after } from './clock.ts';
import { emit } from './events.ts';
import { mergedTree } from './pulls.ts';
import { between, fault, MINUTE, nextId, note, SECOND, step, TOKEN, tally, world } from './world.ts';

export const CI_PATH = '.github/workflows/ci.yml';

export function ciWorkflow({ ci }) {
  const on = ci === 'by hand' ? 'pull_request' : '[pull_request, workflow_dispatch]';
  return `on: ${on}\npermissions: { contents: read }\njobs: { test: { runs-on: ubuntu-latest } }\n`;
}

export const ciRunsOn = (sha) => world.ci.filter((run) => run.sha === sha);

export function onPullChanged(pull, by) {
  const { head, issue } = pull;
  if (!world.settings.ci || world.objects.get(head).message.includes('[skip ci]') || !mergedTree(head)) return;
  after(between(SECOND, 8 * SECOND), () => {
    const run = addCiRun(issue, head, 'pull_request', by);
    if (by !== TOKEN) startCi(run, by);
  });
}

export function addCiRun(issue, sha, event, actor) {
  const run = { id: nextId(), issue, sha, event, actor, status: 'completed', conclusion: 'action_required', ends: [] };
  world.ci.push(run);
  return run;
}

export function startCi(run, by) {
  const { objects } = world;
  beforeCi(run, by);
  tally('CI runs');
  Object.assign(run, { status: 'in_progress', conclusion: null, started: true });
  if (fault('CI never ends')) return;
  after(between(20 * SECOND, 2 * MINUTE), () => {
    const red = objects.read(run.sha, `src/${run.issue.number}.txt`)?.includes('red') || fault('flaky CI');
    const ended = red ? 'failure' : 'success';
    Object.assign(run, { status: 'completed', conclusion: fault('CI cancelled') ? 'cancelled' : ended });
    run.ends.push({ conclusion: run.conclusion, step: step() });
    note(`${run.id} on ${run.sha.slice(0, 7)}: ${run.conclusion}`, 'CI');
    emit({ name: 'workflow_run', by });
  });
}

/** A dispatched job satisfies no required check. A status of its name does. */
export function isGreenForGitHub(sha) {
  const job = ciRunsOn(sha).findLast(({ event, started }) => event === 'pull_request' && started);
  const status = world.statuses.findLast((status) => status.sha === sha);
  const results = [job && (job.conclusion ?? 'pending'), status?.state].filter(Boolean);
  return results.length > 0 && results.every((result) => result === 'success');
}
