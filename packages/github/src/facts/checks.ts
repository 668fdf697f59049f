import { type CheckResult, type Checks, type Facts, messageOf, type PullEvent } from '@slipway/core';
import { type Control, PAGE, statusOf } from '../job/control.ts';
import { readCiRuns, stateOf } from './runs.ts';

/** How the description of a status begins that Slipway has posted for a job. */
export const MIRROR = 'Slipway ran this job by dispatch';

export async function readChecks(
  control: Control,
  sha: string,
  base: Facts['base'],
  event: PullEvent,
): Promise<Checks> {
  const { api, repo } = control;
  // Runs come first: one that has ended by now has all its jobs among the check runs that are read next.
  const { ci, suites } = await readCiRuns(control, sha, base, event);
  const [checkRuns, statuses, required] = await Promise.all([
    api.paginate(api.checks.listForRef, { ...repo, ref: sha, per_page: PAGE }),
    readStatuses(control, sha),
    readRequired(control, base.branch),
  ]);
  const results = checkRuns.flatMap((check): CheckResult | [] => {
    const event = suites.get(check.check_suite?.id);
    if (event === null) return [];
    const { name, id, html_url, output } = check;
    const ofARun = event === 'workflow_dispatch' ? 'dispatched' : 'job';
    const report = [output.title, output.summary, output.text].filter(Boolean).join('\n');
    return { name, id, report, url: html_url ?? undefined, state: stateOf(check), source: event ? ofARun : 'check' };
  });
  return { ...ci, required, results: [...results, ...statuses] };
}

async function readStatuses({ api, repo }: Control, ref: string): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  // Octokit cannot page this answer, in which the list is one field of several.
  for (let page = 1; ; page += 1) {
    const { data } = await api.repos.getCombinedStatusForRef({ ...repo, ref, page, per_page: PAGE });
    for (const { context, state, description } of data.statuses) {
      results.push({
        name: context,
        state: stateOf({ status: state === 'pending' ? state : 'completed', conclusion: state }),
        source: description?.startsWith(MIRROR) ? 'mirror' : 'status',
        report: description ?? '',
      });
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
