/** The effects that open a plan's issues, and link issues to each other. */
import { setTimeout } from 'node:timers/promises';
import { type Facts, type Issue, type Link, START_LABEL } from '@slipway/core';
import { blockerOf, filedOf } from '../facts/relations.ts';
import { type Control, ONCE } from '../job/control.ts';
import { refusedWith } from './setback.ts';

/** GitHub asks for this much between bulk writes. */
const SPACING = 1000;

export async function openIssue(
  { api, repo }: Control,
  facts: Facts,
  title: string,
  body: string,
): Promise<Partial<Facts>> {
  if (facts.done.has('open-issue')) await setTimeout(SPACING);
  const { data } = await api.issues.create({ ...repo, ...ONCE, title, body, labels: [START_LABEL] });
  return { filed: [...(facts.filed ?? []), filedOf(data)] };
}

export function link(control: Control, issue: Issue, { kind, issue: other }: Link): Promise<Issue> {
  return (kind === 'parent' ? toParent : toBlocker)(control, issue, other).catch(
    refusedWith([403, 404, 410, 422], `link-${kind}`),
  );
}

async function toParent({ api, repo }: Control, issue: Issue, parent: number): Promise<Issue> {
  await api.issues.addSubIssue({ ...repo, ...ONCE, issue_number: parent, sub_issue_id: issue.id });
  return { ...issue, parent };
}

async function toBlocker(control: Control, issue: Issue, number: number): Promise<Issue> {
  const { api, repo } = control;
  const { id, state, state_reason } = (await api.issues.get({ ...repo, issue_number: number })).data;
  await api.issues.addBlockedByDependency({ ...repo, ...ONCE, issue_number: issue.number, issue_id: id });
  const repository = { nameWithOwner: `${repo.owner}/${repo.repo}` };
  return {
    ...issue,
    blockers: [...issue.blockers, blockerOf(control, { number, state, stateReason: state_reason, repository })],
  };
}
