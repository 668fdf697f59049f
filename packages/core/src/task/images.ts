/** The screenshots that people have attached to an ask. They are kept in the ledger, since their links expire. */
import { z } from 'zod';
import type { Comment } from '../decide/facts.ts';
import { shaSchema } from './evidence.ts';
import type { Task } from './record.ts';

export const MAX_IMAGES = 10;
/** Just above what GitHub lets people attach. The engines shrink what is too large for a model. */
export const MAX_IMAGE_BYTES = 10_500_000;
export const TOO_MANY_IMAGES = `Slipway takes no more than ${MAX_IMAGES} screenshots.`;
export const IMAGE_TYPES = ['png', 'jpg', 'gif', 'webp'] as const;

export const imageSchema = z.object({
  /** The UUID in its address, or a name for one that came from a chat. */
  id: z.string(),
  picture: z.object({ blob: shaSchema, type: z.enum(IMAGE_TYPES) }).nullable(),
  /** Why there is no picture. */
  problem: z.string().nullable(),
});
export type Image = z.infer<typeof imageSchema>;

const ATTACHED =
  /(?:!\[[^\]\n]{0,500}\]\(|\bsrc\s{0,9}=\s{0,9}["']?|\]: )https?:\/\/(?:[^\s"'<>()]{1,200}\/assets\/(?:\d+\/)?|[a-z-]*user-images\.githubusercontent\.com\/\d+\/\d+-)([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/gi;

/** The ids of the attachments that the task has not tried to fetch. One past the limit is enough to tell of it. */
export function unfetchedImages({ ask, guidance, images }: Task): string[] {
  const texts = [ask, ...ask.comments, ...guidance.filter(({ author }) => author !== '')].map(({ body }) => body);
  const ids = new Set(texts.flatMap((text) => [...text.matchAll(ATTACHED)].map(([, id = '']) => id.toLowerCase())));
  const known = new Set(images.map(({ id }) => id));
  return [...ids.difference(known)].slice(0, Math.max(0, MAX_IMAGES + 1 - images.length));
}

/** The pictures from a chat that the task does not have yet, within the same limit. */
export function untakenImages({ images, startedAt }: Task, comments: readonly Comment[]): Image[] {
  const known = new Set(images.map(({ id }) => id));
  const room = MAX_IMAGES - images.length;
  return comments
    .flatMap(({ chat, at }) => (chat && at >= startedAt ? chat.images : []))
    .filter(({ id }) => !known.has(id))
    .slice(0, Math.max(0, room + 1))
    .map((image, index) => (index < room ? image : { id: image.id, picture: null, problem: TOO_MANY_IMAGES }));
}

export function imageFile({ blob, type }: NonNullable<Image['picture']>): string {
  return `ask-${blob}.${type}`;
}
