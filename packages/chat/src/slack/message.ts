/** Reads one of Slack's messages as a `Message`. */
import type { Message } from '@slipway/core';
import { z } from 'zod';
import { isPicture } from '../picture.ts';

export const tsSchema = z.string().regex(/^\d{1,12}\.\d{6}$/);

/** Programs fill these in as they like, and one odd message must not hide a channel's others. */
const word = z.string().optional().catch(undefined);
const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.array(item).catch([]);

const attachmentSchema = z.object({
  is_share: z.boolean().catch(false),
  pretext: word,
  title: word,
  text: word,
  fallback: word,
  fields: list(z.object({ title: word, value: word })),
  blocks: z.unknown().optional(),
});

export const rawSchema = z.object({
  ts: tsSchema,
  thread_ts: tsSchema.optional(),
  latest_reply: tsSchema.optional(),
  edited: z.object({ ts: tsSchema }).optional().catch(undefined),
  subtype: word,
  user: word,
  bot_id: word,
  text: word,
  blocks: z.unknown().optional(),
  attachments: list(attachmentSchema),
  files: list(z.object({ name: word, mimetype: word, url_private: word })),
});
export type Raw = z.infer<typeof rawSchema>;

export const selfSchema = z.object({ user_id: z.string(), bot_id: z.string().optional() });
export type Self = z.infer<typeof selfSchema>;

/** The other subtypes tell of joins, topics, pins and the like. */
const WRITTEN = [undefined, 'thread_broadcast', 'file_share', 'bot_message', 'me_message'];

/** Null for Slipway's own messages, and for those that nobody wrote. */
export function messageOf(raw: Raw, channel: string, self: Self): Message | null {
  const sender = raw.user ?? raw.bot_id;
  const isOwn = sender === self.user_id || (raw.bot_id !== undefined && raw.bot_id === self.bot_id);
  if (!sender || isOwn || !WRITTEN.includes(raw.subtype)) return null;

  const isProgram = raw.bot_id !== undefined || raw.subtype === 'bot_message';
  // A person's blocks repeat their text, and their other attachments are previews of links.
  const attached = raw.attachments.filter(({ is_share }) => isProgram || is_share).flatMap(attachedWords);
  const own = [raw.text ?? '', ...(isProgram ? wordsIn(raw.blocks) : [])];
  const mention = new RegExp(`<@${self.user_id}(?:\\|[^<>]*)?>[,:]? ?`, 'g');
  const texts = [...own, ...attached].map((text) => readable(text.replace(mention, '')).trim());
  return {
    service: 'slack',
    channel,
    id: raw.ts,
    thread: raw.thread_ts && raw.thread_ts !== raw.ts ? raw.thread_ts : null,
    sender,
    secondHand: isProgram || raw.attachments.some(({ is_share }) => is_share),
    at: timeOf(raw.ts),
    editedAt: raw.edited ? timeOf(raw.edited.ts) : null,
    text: [...new Set(texts)].filter(Boolean).join('\n'),
    files: raw.files.flatMap(({ name = 'picture', mimetype, url_private }) =>
      url_private && isPicture(mimetype) ? [{ id: url_private, name }] : [],
    ),
    direct: channel.startsWith('D'),
    mentioned: own.some((text) => text.search(mention) >= 0),
  };
}

export function timeOf(ts: string): string {
  return new Date(Number(microseconds(ts) / 1000n)).toISOString();
}

export function microseconds(ts: string): bigint {
  return BigInt(ts.replace('.', ''));
}

function attachedWords({ pretext, title, text, fields, blocks, fallback }: z.infer<typeof attachmentSchema>): string[] {
  const pairs = fields.map((field) => [field.title, field.value].filter(Boolean).join(': '));
  const words = [pretext, title, text, ...pairs, ...wordsIn(blocks)].flatMap((each) => each || []);
  return words.length > 0 ? words : [fallback ?? ''];
}

/** The lines of Block Kit blocks, without the labels of their buttons. */
function wordsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(wordsIn);
  const { type, text, url, user_id, fields, elements } = Object(node);
  if (type === undefined || type === 'actions') return [];
  if (type === 'user') return [`<@${user_id}>`];
  if (type === 'link') return [text ? `<${url}|${text}>` : `<${url}>`];
  if (typeof text === 'string') return [text];
  const words = [text, fields, elements].flatMap(wordsIn);
  return /^rich_text_(section|quote|preformatted)$/.test(type) ? [words.join('')] : words;
}

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

function readable(text: string): string {
  return text
    .replace(/<([^<>]+)>/g, (_, inside: string) => readableReference(inside))
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}

function readableReference(inside: string): string {
  const [target = '', ...rest] = inside.split('|');
  const label = rest.join('|');
  if (/^[@#]/.test(target)) return label ? `${target[0]}${label}` : target;
  if (/^!(here|channel|everyone)$/.test(target)) return `@${target.slice(1)}`;
  if (target.startsWith('!')) return label || `@${target.split('^').at(-1)}`;
  if (!label) return target;
  // Slack makes a link of whatever looks like an address, such as a file named main.py.
  return [target, target.replace(/^(https?:\/\/|mailto:|tel:)/, '')].includes(label) ? label : `${label} (${target})`;
}
