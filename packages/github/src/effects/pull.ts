/** The effects on a pull request. */
import { warning } from '@actions/core';
import { type Facts, logText, messageOf, type Pull, type PullView } from '@slipway/core';
import { asApp } from '../job/app.ts';
import { type Control, ONCE, statusOf } from '../job/control.ts';
import { refusedWith } from './setback.ts';

const TO_DRAFT =
  'mutation ($id: ID!) { convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId } }';
const TO_READY =
  'mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }';

/** The body goes after the checks, because it is what tells a later job that they are there. */
export async function showPull(
  control: Control,
  facts: Facts,
  view: PullView,
  byApp: boolean,
): Promise<Partial<Facts>> {
  await postChecks(control, view.sha, view.checks);
  const pull = facts.pull?.open
    ? await update(control, facts.pull, view)
    : await create(byApp ? await asApp(control).catch(refusedWith([], 'show-pull')) : control, facts, view);
  if (view.findings.length > 0) await commentOnLines(control, pull, view);
  return { pull };
}

export async function postChecks({ api, repo }: Control, sha: string, checks: PullView['checks']): Promise<void> {
  for (const { name, passed, summary } of checks) {
    const conclusion = passed ? 'success' : 'failure';
    const output = { title: passed ? 'Passed' : 'Refused', summary };
    await api.checks.create({ ...repo, name, head_sha: sha, status: 'completed', conclusion, output });
  }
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
  const blank = { changesRequested: false, lacksReview: false, talk: '', queue: null, closedAt: null, merge: null };
  return { id: data.node_id, number: data.number, open: true, body, draft, base, head: sha, ...blank };
}

async function update({ api, repo }: Control, pull: Pull, { title, body, draft, sha }: PullView): Promise<Pull> {
  if (pull.draft !== draft) await api.graphql(draft ? TO_DRAFT : TO_READY, { id: pull.id });
  await api.pulls.update({ ...repo, pull_number: pull.number, title, body });
  return { ...pull, body, draft, head: sha };
}
