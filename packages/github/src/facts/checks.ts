import { type CheckState, type Checks, type Facts, messageOf, type PullEvent, unstarted } from '@slipway/core';
import { type Control, statusOf } from '../job/control.ts';
import { readTriggers } from './triggers.ts';

const PAGE = 100;
const CONCLUSIONS: Record<string, CheckState> = { success: 'passed', neutral: 'passed', skipped: 'skipped' };

export async function readChecks(
  control: Control,
  sha: string,
  base: Facts['base'],
  event: PullEvent,
): Promise<Checks> {
  const { api, repo } = control;
  // Runs come first: one that has ended by now has all its jobs among the check runs that are read next.
  const runs = await api.paginate(api.actions.listWorkflowRunsForRepo, { ...repo, head_sha: sha, per_page: PAGE });
  const theirs = runs.filter(({ path }) => path !== control.workflow).sort((a, b) => a.id - b.id);
  const newest = new Set(new Map(theirs.map((run) => [`${run.event} ${run.path}`, run])).values());
  const ignored = new Set(runs.filter((run) => !newest.has(run)).map((run) => run.check_suite_id));

  const [checkRuns, statuses, required, triggers] = await Promise.all([
    api.paginate(api.checks.listForRef, { ...repo, ref: sha, per_page: PAGE }),
    readStatuses(control, sha),
    readRequired(control, base.branch),
    readTriggers(control.git, base.sha),
  ]);
  const counted = checkRuns.filter((check) => !check.check_suite || !ignored.has(check.check_suite.id));
  const checks: Checks = {
    sha,
    required,
    triggers,
    results: [...counted.map((check) => ({ name: check.name, state: stateOf(check) })), ...statuses],
    runs: [...newest].map((run) => ({
      path: run.path,
      event: run.event,
      state: [run.status, run.conclusion].includes('action_required') ? 'held' : stateOf(run),
    })),
  };
  return unstarted(checks, event).length > 0 ? withoutDisabled(control, checks) : checks;
}

/** A workflow that is switched off in the Actions tab never starts. One that GitHub does not list yet is waited for. */
async function withoutDisabled({ api, repo }: Control, checks: Checks): Promise<Checks> {
  const workflows = await api.paginate(api.actions.listRepoWorkflows, { ...repo, per_page: PAGE });
  const isDisabled = ({ path }: { path: string }): boolean => {
    const states = workflows.filter((workflow) => workflow.path === path).map(({ state }) => state);
    return states.length > 0 && !states.includes('active');
  };
  return { ...checks, triggers: checks.triggers.filter((trigger) => !isDisabled(trigger)) };
}

/** A conclusion that is not known to be good is a failure. */
function stateOf({ status, conclusion }: { status: string | null; conclusion: string | null }): CheckState {
  return status === 'completed' ? (CONCLUSIONS[conclusion ?? ''] ?? 'failed') : 'pending';
}

async function readStatuses({ api, repo }: Control, ref: string): Promise<Checks['results']> {
  const results: Checks['results'][number][] = [];
  // Octokit cannot page this answer, in which the list is one field of several.
  for (let page = 1; ; page += 1) {
    const { data } = await api.repos.getCombinedStatusForRef({ ...repo, ref, page, per_page: PAGE });
    for (const { context, state } of data.statuses) {
      results.push({ name: context, state: state === 'pending' ? state : (CONCLUSIONS[state] ?? 'failed') });
    }
    if (page * PAGE >= data.total_count) return results;
  }
}

async function readRequired({ api, repo }: Control, branch: string): Promise<string[]> {
  const { data } = await api.repos.getBranch({ ...repo, branch });
  const rules = await api
    .paginate(api.repos.getBranchRules, { ...repo, branch, per_page: PAGE })
    .catch((error: unknown) => {
      // A private repository on the free plan can have no rules, and GitHub says so with a refusal.
      if (statusOf(error) === 403 && /upgrade/i.test(messageOf(error))) return [];
      throw error;
    });
  const ruled = rules.flatMap(
    (rule) => (rule.type === 'required_status_checks' && rule.parameters?.required_status_checks) || [],
  );
  return [...(data.protection.required_status_checks?.contexts ?? []), ...ruled.map(({ context }) => context)];
}
