import { checkFilled, checkLength } from '../limits.ts';
import type { PullRequest, Review } from '../records.ts';
import { Refusal, unimplemented } from '../refusal.ts';
import { ACTIONS_BOT, type World } from '../world.ts';

const STATES = { APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED', COMMENT: 'COMMENTED' } as const;

export interface NewReview extends Pick<Review, 'author' | 'body' | 'sha' | 'comments'> {
  event: 'APPROVE' | 'REQUEST_CHANGES' | 'COMMENT' | undefined;
}

export function addReview(world: World, pull: PullRequest, { event, ...draft }: NewReview): Review {
  const { git } = world;
  if (event === undefined) throw unimplemented('pending reviews');
  if (event !== 'COMMENT' && draft.author === pull.author) {
    throw unprocessable(`Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
  }
  if (event !== 'COMMENT' && draft.author === ACTIONS_BOT) throw unimplemented(`a job's reviews that ${event}`);
  if (event !== 'APPROVE' && draft.body === '' && draft.comments.length === 0)
    throw unprocessable('A review needs a body or a comment');
  checkLength('body', draft.body);

  const start =
    git.commitsBetween(pull.base.sha, pull.head.sha).includes(draft.sha) && git.mergeBase(pull.base.sha, draft.sha);
  if (!start) throw unprocessable('The commitOID is not part of the pull request');
  const paths = git.changes(start, draft.sha).map(({ path }) => path);
  for (const { path, line, body } of draft.comments) {
    checkFilled('body', body);
    if (!paths.includes(path)) throw unprocessable('Path could not be resolved');
    if (!git.diffShows(start, draft.sha, path, line)) throw unprocessable('Line could not be resolved');
  }

  const review: Review = { ...draft, id: world.nextId(), state: STATES[event], createdAt: world.clock.tick() };
  pull.reviews.push(review);
  return review;
}

/** Each person's last review that was more than a comment. */
export function latestOpinions(world: World, pull: PullRequest, writersOnly: boolean): Review[] {
  const counts = ({ state, author }: Review): boolean =>
    state !== 'COMMENTED' && (!writersOnly || ['write', 'maintain', 'admin'].includes(world.account(author).role));
  return [...new Map(pull.reviews.filter(counts).map((review) => [review.author, review])).values()];
}

function unprocessable(reason: string): Refusal {
  return new Refusal(422, 'Unprocessable Entity', [reason]);
}
