/**
 * What listed people have written to a task in a chat. It is kept in git, since any workflow could forge a comment of
 * Slipway's, and in a ref of its own, since only a claim's run may write the task's.
 */
import { z } from 'zod';
import { CHATS } from '../config/chat.ts';
import type { Comment } from '../decide/facts.ts';
import { imageSchema } from './images.ts';

export const SAID_FILE = 'said.json';
/** As GitHub's limits on a thread and on a comment. */
export const MAX_SAID = { count: 2500, length: 65_536 };

const saidSchema = z.object({
  /** A hash of the key that it was passed on with. */
  hash: z.string(),
  author: z.string(),
  via: z.enum(CHATS),
  body: z.string(),
  at: z.string(),
  images: z.array(imageSchema),
});
export type Said = z.infer<typeof saidSchema>;

export function parseSaid(json: string | null): Said[] {
  return z.array(saidSchema).parse(JSON.parse(json ?? '[]'));
}

/** The list only grows, so a place in it names a saying for good. No id of GitHub's is below zero. */
export function withSaid(comments: readonly Comment[], said: readonly Said[]): readonly Comment[] {
  if (said.length === 0) return comments;
  const passedOn = said.map(({ author, via, body, at, images }, index): Comment => {
    // A picture without a word is an answer too.
    const text = [body, ...images.map(({ id }) => `Attached: ${id}`)].join('\n\n').trim();
    return { id: -1 - index, author, bot: false, ours: false, body: text, at, edited: false, chat: { via, images } };
  });
  return [...comments, ...passedOn].sort((a, b) => a.at.localeCompare(b.at));
}
