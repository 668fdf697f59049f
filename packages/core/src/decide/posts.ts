/** The comments that a task listens to. */
import type { Task } from '../task/record.ts';
import type { Saying } from '../task/talk.ts';
import { commandIn } from '../text/commands.ts';
import { readableMarkdown } from '../text/incoming.ts';
import type { LookUp } from './effects.ts';
import type { Comment, Facts, Post, TaskFacts } from './facts.ts';

export const COMMENT_KEY = 'comment-';

export function keyOf({ id }: Pick<Comment, 'id'>): string {
  return `${COMMENT_KEY}${id}`;
}

/** Those on the issue, and on the pull request if they have been looked up. Oldest first. */
export function postsOf({ issue, talk }: Facts): Post[] {
  const onIssue = issue.comments.map(
    (comment): Post => ({ ...comment, key: keyOf(comment), on: 'issue', thread: null }),
  );
  return [...onIssue, ...(talk?.posts ?? [])].sort((a, b) => a.at.localeCompare(b.at));
}

/** What people have written since the task began, and nobody has dealt with. A bot is never listened to. */
export function unheard(facts: TaskFacts): Post[] {
  const { task } = facts;
  const heard = new Set(task.heard);
  return postsOf(facts).filter(({ key, bot, at }) => !bot && at >= task.startedAt && !heard.has(key));
}

/** The unheard comments on the issue that are neither part of the ask nor commands. */
export function plainComments(facts: TaskFacts): Post[] {
  return unheard(facts).filter(
    ({ on, at, body }) => on === 'issue' && at > facts.task.labelling.at && !commandIn(body),
  );
}

/** An answer to Slipway's question is often a comment of its own, just before the command. */
export function commentsBefore(facts: TaskFacts, command: { at: string }): Post[] {
  return plainComments(facts).filter(({ at }) => at <= command.at);
}

export function ourComment({ issue }: TaskFacts, marker: string): Comment | undefined {
  return issue.comments.find(({ ours, body }) => ours && body.startsWith(marker));
}

/**
 * What writers, and listed people in a chat, have said in these. Only writers settle a decision. Their authors must have
 * been looked up.
 */
export function sayingsOf({ task, writers }: TaskFacts, posts: readonly Post[]): Saying[] {
  return posts
    .filter(({ author, chat }) => (chat && !task.decision) || writers?.get(author))
    .map(({ author, body }) => ({ author, body: readableMarkdown(body) }))
    .filter(({ body }) => body !== '');
}

export function hearing(task: Task, posts: readonly Post[]): Task {
  return { ...task, heard: [...task.heard, ...posts.map(({ key }) => key)] };
}

export function lookUpNewTalk({ task, pull, talk }: TaskFacts): LookUp | undefined {
  const isNew = pull && pull.talk !== '' && pull.talk !== task.talkSeen;
  return isNew && !talk ? { type: 'look-up', what: 'talk', pull } : undefined;
}

export function lookUpWriters({ writers }: Facts, posts: readonly { author: string }[]): LookUp | undefined {
  const logins = [...new Set(posts.map(({ author }) => author))].filter((author) => !writers?.has(author));
  return logins.length > 0 ? { type: 'look-up', what: 'writers', logins } : undefined;
}
