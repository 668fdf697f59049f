/** The effects on a pull request. */
import { warning } from '@actions/core';
import { type Effect, type Facts, logText, messageOf, type Pull, type PullView } from '@slipway/core';
import { listRemote } from '@slipway/workspace';
import { type Control, ONCE, statusOf } from '../job/control.ts';
import { Setback } from './setback.ts';

const TO_DRAFT =
  'mutation ($id: ID!) { convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId } }';
const TO_READY =
  'mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }';

/** The body goes after the checks, because it is what tells a later job that they are there. */
export async function showPull(control: Control, facts: Facts, view: PullView): Promise<Partial<Facts>> {
  const { api, repo } = control;
  for (const { name, passed, summary } of view.checks) {
    const conclusion = passed ? 'success' : 'failure';
    const output = { title: passed ? 'Passed' : 'Refused', summary };
    await api.checks.create({ ...repo, name, head_sha: view.sha, status: 'completed', conclusion, output });
  }
  const pull = facts.pull?.open ? await update(control, facts.pull, view) : await create(control, facts, view);
  if (view.findings.length > 0) await commentOnLines(control, pull, view);
  return { pull };
}

/** GitHub refuses comments on a diff that it finds too large. The body has the findings too, so the job goes on. */
async function commentOnLines({ api, repo }: Control, pull: Pull, { sha, findings }: PullView): Promise<void> {
  const review = { commit_id: sha, body: 'The reviewer has these findings.', comments: findings };
  await api.pulls
    .createReview({ ...repo, ...ONCE, pull_number: pull.number, event: 'COMMENT', ...review })
    .catch((error: unknown) => {
      if (statusOf(error) !== 422) throw error;
      warning(logText(`GitHub refused the line comments. The pull request lists the findings. ${messageOf(error)}`));
    });
}

async function create(
  { api, repo }: Control,
  facts: Facts,
  { title, body, draft, branch, sha }: PullView,
): Promise<Pull> {
  const base = facts.base.branch;
  const { data } = await api.pulls
    .create({ ...repo, ...ONCE, title, body, draft, base, head: branch })
    .catch(refusedWith([403, 422], 'show-pull'));
  const blank = { changesRequested: false, closedAt: null, merge: null };
  return { id: data.node_id, number: data.number, open: true, body, draft, base, head: sha, ...blank };
}

async function update({ api, repo }: Control, pull: Pull, { title, body, draft, sha }: PullView): Promise<Pull> {
  if (pull.draft !== draft) await api.graphql(draft ? TO_DRAFT : TO_READY, { id: pull.id });
  await api.pulls.update({ ...repo, pull_number: pull.number, title, body });
  return { ...pull, body, draft, head: sha };
}

export async function merge(
  control: Control,
  facts: Facts,
  { pull, sha, title, message }: Extract<Effect, { type: 'merge' }>,
): Promise<Partial<Facts>> {
  // `sha` pins the head, and nothing pins the base. Looking last leaves the least time for it to move.
  const { base } = await listRemote(control.git, []);
  if (base.sha !== facts.base.sha) throw new Setback('The default branch has moved.');
  const request = { pull_number: pull.number, sha, commit_title: title, commit_message: message };
  const { data } = await control.api.pulls
    .merge({ ...control.repo, ...ONCE, ...request, merge_method: 'squash' })
    .catch(refusedWith([403, 405, 409, 422], 'merge'));
  // This machine's clock may be behind GitHub's.
  const at = [facts.now, facts.task?.labelling.at ?? ''].sort().at(-1) ?? facts.now;
  return { pull: { ...pull, open: false, head: sha, closedAt: at, merge: { sha: data.sha, at } } };
}

function refusedWith(statuses: readonly number[], effect: Setback['effect']): (error: unknown) => never {
  return (error) => {
    const refused = statuses.includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
    throw refused ? new Setback(messageOf(error), effect) : error;
  };
}
