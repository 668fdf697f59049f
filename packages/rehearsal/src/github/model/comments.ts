import { checkFilled } from '../limits.ts';
import type { Comment, Issue } from '../records.ts';
import { found } from '../refusal.ts';
import { commentShape, issueShape } from '../shapes/issue.ts';
import type { World } from '../world.ts';
import { fire } from './events.ts';
import { allThreads } from './threads.ts';

export interface PlacedComment {
  thread: Issue;
  comment: Comment;
}

export function findComment(world: World, id: number): PlacedComment {
  const all = allThreads(world).flatMap((thread) => thread.comments.map((comment) => ({ thread, comment })));
  return found(all.find(({ comment }) => comment.id === id));
}

export function addComment(world: World, thread: Issue, body: string, by: string): Comment {
  checkFilled('body', body);
  thread.updatedAt = world.clock.tick();
  const comment = { id: world.nextId(), author: by, body, createdAt: thread.updatedAt, editedAt: null, edits: 0 };
  thread.comments.push(comment);
  announceComment(world, { thread, comment }, by, { action: 'created' });
  return comment;
}

export function editComment(world: World, { thread, comment }: PlacedComment, body: string, by: string): void {
  checkFilled('body', body);
  const changes = { body: { from: comment.body } };
  thread.updatedAt = world.clock.tick();
  comment.body = body;
  comment.editedAt = thread.updatedAt;
  comment.edits += 1;
  announceComment(world, { thread, comment }, by, { action: 'edited', changes });
}

function announceComment(world: World, { thread, comment }: PlacedComment, actor: string, details: object): void {
  const payload = { ...details, issue: issueShape(world, thread), comment: commentShape(world, thread, comment) };
  fire(world, { name: 'issue_comment', actor, payload });
}
