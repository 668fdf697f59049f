/** The comments on a pull request: taking them in, answering them, and waiting for their threads. */
import { replyComment, replyMarker } from '../display/comments.ts';
import { carryOn, hasPassed, isOutOfTurns, wasRefused } from '../task/progress.ts';
import { placeOf, type Remark } from '../task/talk.ts';
import { startOf } from '../text/clip.ts';
import { commandIn } from '../text/commands.ts';
import { readableMarkdown } from '../text/incoming.ts';
import { pastTheCap } from './commands.ts';
import { type Effect, type Rule, save } from './effects.ts';
import type { Post, Pull, TaskFacts } from './facts.ts';
import { hearing, lookUpWriters, postsOf, unheard } from './posts.ts';

/** For one run of the responder. The others wait for the next. */
const MAX_REMARKS = 30;
const MAX_EARLIER = 10;
/** No more of a thread is read, so a writer may have spoken before these. */
const MAX_THREAD = 100;

/** `obey` has looked the talk up if there is any that is new, and has taken its commands. */
export const takeRemarks: Rule = (facts) => {
  const { task, pull, talk, writers } = facts;
  if (!pull || !talk) return undefined;
  const listens = pull.open && !task.merge;
  const posts = listens ? unheard(facts).filter(({ on, body }) => on === 'pull' && !commandIn(body)) : [];
  if (posts.length > 0 && (task.state === 'paused' || task.remarks.length > 0)) return undefined;
  if (posts.length === 0 && pull.talk === task.talkSeen) return undefined;
  // A review without words may be what the branch's rules were waiting for.
  if (posts.length === 0) return save({ ...(wasRefused(task) ? carryOn(task) : task), talkSeen: pull.talk });

  const threads = new Set(posts.flatMap(({ thread }) => thread?.id ?? []));
  const company = talk.posts.filter(({ bot, thread }) => !bot && thread && threads.has(thread.id));
  const wanted = lookUpWriters(facts, [...posts, ...company]);
  if (wanted) return wanted;

  // No builder works on a revert.
  const counts = ({ author, body }: Post): boolean =>
    !task.revert && writers?.get(author) === true && readableMarkdown(body) !== '';
  const ignored = posts.filter((post) => !counts(post));
  if (ignored.length > 0) return save(hearing(task, ignored));

  const taken = posts.slice(0, MAX_REMARKS);
  const heard = { ...hearing(task, taken), turns: task.turns + 1 };
  if (isOutOfTurns(heard)) return save(pastTheCap(heard));
  return save(carryOn({ ...heard, remarks: taken.map((post) => remarkOf(facts, post)), resting: task.hold }));
};

function remarkOf({ talk, writers }: TaskFacts, post: Post): Remark {
  const inThread = (talk?.posts ?? []).filter(({ thread }) => thread && thread.id === post.thread?.id);
  const after = inThread
    .slice(
      0,
      Math.max(
        0,
        inThread.findIndex(({ key }) => key === post.key),
      ),
    )
    .filter(({ ours, bot, author }) => ours || (!bot && writers?.get(author)))
    .slice(-MAX_EARLIER)
    .map(({ ours, author, body }) => ({ author: ours ? '' : author, body: startOf(readableMarkdown(body), 4000) }));
  return { ...placeOf(post), body: readableMarkdown(post.body), after };
}

/** A reply's marker tells whether it has been posted, so that a job may die on either side of the request. */
export const reply: Rule = (facts) => {
  const { task, pull, talk } = facts;
  const changeIsUp = hasPassed(task) && task.pushed === task.work.head;
  const due = task.replies.find(({ text }) => text !== null || changeIsUp);
  if (!due) return undefined;
  if (due.on === 'pull' && pull && !talk) return { type: 'look-up', what: 'talk', pull };

  const posts = postsOf(facts);
  const posted = posts.some(({ ours, body }) => ours && body.startsWith(replyMarker(due)));
  const stillThere = posts.some(({ key }) => key === due.key);
  if (stillThere && !posted) return { type: 'reply', to: placeOf(due), body: replyComment(due, task) };
  return save({ ...task, replies: task.replies.filter((other) => other !== due) });
};

/**
 * How many threads keep a pull request from merging, or what to do first to know. A stranger cannot hold a merge up,
 * and Slipway resolves the findings of its own reviewer, which has approved since.
 */
export function openThreads(facts: TaskFacts, pull: Pull): Effect | number {
  const { talk, writers } = facts;
  if (pull.talk === '') return 0;
  if (!talk) return { type: 'look-up', what: 'talk', pull };
  const byThread = Map.groupBy(talk.posts, ({ thread }) => thread?.id);
  const threads = talk.unresolved.map((id) => ({ id, posts: byThread.get(id) ?? [] }));
  const people = threads.flatMap(({ posts }) => posts.filter(({ bot }) => !bot));
  const wanted = lookUpWriters(facts, people);
  if (wanted) return wanted;

  const own = threads.find(({ posts }) => posts.length > 0 && posts.every(({ ours }) => ours));
  if (own) return { type: 'resolve-thread', id: own.id };
  const counts = (posts: Post[]): boolean =>
    posts.length >= MAX_THREAD || posts.some(({ bot, author }) => !bot && writers?.get(author));
  return threads.filter(({ posts }) => counts(posts)).length;
}
