import type { BareRepository } from '../git/bare.ts';
import type { PullRequest, Review, ReviewComment } from '../records.ts';
import type { World } from '../world.ts';
import { accountShape, links, type Shape } from './account.ts';
import { threadPage, threadShape } from './issue.ts';
import { forkShape, REPOSITORY_ID, repositoryShape } from './repository.ts';

const RELATIONS = ['comments', 'commits', 'statuses', 'html', 'issue', 'review_comments', 'review_comment', 'self'];

export function pullNodeId(pull: PullRequest): string {
  return `PR_${pull.id}`;
}

export function pullChanges({ git }: World, { base, head }: PullRequest): ReturnType<BareRepository['changes']> {
  return git.changes(git.mergeBase(base.sha, head.sha) ?? base.sha, head.sha);
}

export function pullShape(world: World, pull: PullRequest): Shape {
  const { owner } = world.repository;
  const url = `${world.apiUrl}/pulls/${pull.number}`;
  const changes = pullChanges(world, pull);
  const home = { repo: repositoryShape(world), user: accountShape(world, owner) };
  const source = pull.fork ? { repo: forkShape(world, pull.fork), user: accountShape(world, pull.fork) } : home;
  return {
    ...threadShape(world, pull),
    node_id: pullNodeId(pull),
    draft: pull.draft,
    head: { ...pull.head, ...source, label: `${pull.fork ?? owner}:${pull.head.ref}` },
    base: { ...pull.base, ...home, label: `${owner}:${pull.base.ref}` },
    merged: pull.merged !== null,
    merged_at: pull.merged && pull.closedAt,
    merged_by: pull.merged && accountShape(world, pull.merged.by),
    merge_commit_sha: pull.merged?.sha ?? null,
    // GitHub works these out later than it answers a write or sends an event.
    mergeable: null,
    mergeable_state: 'unknown',
    auto_merge: null,
    maintainer_can_modify: false,
    review_comments: pull.reviews.flatMap((review) => review.comments).length,
    commits: world.git.commitsBetween(pull.base.sha, pull.head.sha).length,
    additions: changes.reduce((sum, change) => sum + change.additions, 0),
    deletions: changes.reduce((sum, change) => sum + change.deletions, 0),
    changed_files: changes.length,
    url,
    ...links(url, 'comments commits diff issue patch review_comment review_comments statuses'),
    _links: Object.fromEntries(RELATIONS.map((relation) => [relation, { href: `${url}/${relation}` }])),
  };
}

/** The open pull requests whose head is that commit, as runs and checks list them: without those of forks. */
export function pullLinks(world: World, sha: string): Shape[] {
  const repo = { id: REPOSITORY_ID, name: world.repository.name, url: world.apiUrl };
  return world.records.pulls
    .filter((pull) => pull.state === 'open' && !pull.fork && pull.head.sha === sha)
    .map(({ id, number, head, base }) => ({
      id,
      number,
      head: { ...head, repo },
      base: { ...base, repo },
      url: `${world.apiUrl}/pulls/${number}`,
    }));
}

export function reviewShape(world: World, pull: PullRequest, review: Review): Shape {
  const page = `${threadPage(world, pull)}#pullrequestreview-${review.id}`;
  const pullUrl = `${world.apiUrl}/pulls/${pull.number}`;
  return {
    id: review.id,
    node_id: `PRR_${review.id}`,
    state: review.state,
    body: review.body,
    commit_id: review.sha,
    user: accountShape(world, review.author),
    author_association: world.account(review.author).association,
    submitted_at: review.createdAt,
    html_url: page,
    pull_request_url: pullUrl,
    _links: { html: { href: page }, pull_request: { href: pullUrl } },
  };
}

export function reviewCommentShape(world: World, pull: PullRequest, review: Review, comment: ReviewComment): Shape {
  const first = pull.reviews.flatMap(({ comments }) => comments).find(({ threadId }) => threadId === comment.threadId);
  return {
    id: comment.id,
    node_id: `PRRC_${comment.id}`,
    pull_request_review_id: review.id,
    ...(first !== comment && { in_reply_to_id: first?.id }),
    body: comment.body,
    path: comment.path,
    line: comment.line,
    commit_id: review.sha,
    user: accountShape(world, comment.author),
    author_association: world.account(comment.author).association,
    created_at: comment.createdAt,
    updated_at: comment.editedAt ?? comment.createdAt,
    html_url: `${threadPage(world, pull)}#discussion_r${comment.id}`,
    pull_request_url: `${world.apiUrl}/pulls/${pull.number}`,
  };
}
