import { z } from 'zod';
import { Refused, unpacked } from '../service.ts';
import { BOT, type Chats } from './chats.ts';
import { checkEntities, type Formatted, fromHtml, fromMarkdown, shownText } from './markup.ts';

const MAX_TEXT = 4096;
/** Telegram drops the rest without a word. */
const MAX_ENTITIES = 100;
const MAX_DOWNLOAD_BYTES = 20 * 2 ** 20;
const WEBHOOK_SET =
  "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first";

type Method = (chats: Chats, args: Record<string, unknown>, gone: AbortSignal) => unknown;

const integer = z.coerce.number().int();
const flag = z.union([z.boolean(), z.stringbool()]).optional();
const entity = z.strictObject({
  type: z.string(),
  offset: z.int().min(0),
  length: z.int().min(0),
  url: z.string().optional(),
  language: z.string().optional(),
});
const SEND = {
  chat_id: z.coerce.string(),
  text: z.string().default(''),
  parse_mode: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['html', 'markdownv2']))
    .optional(),
  entities: z.preprocess(unpacked, z.array(entity)).default([]),
  reply_parameters: z
    .preprocess(unpacked, z.strictObject({ message_id: integer, allow_sending_without_reply: flag }))
    .optional(),
  link_preview_options: z.preprocess(unpacked, z.strictObject({ is_disabled: flag })).optional(),
  disable_notification: flag,
};

/** By name in lower case, since Telegram ignores the case. */
export const METHODS: Record<string, Method> = {
  getme: () => ({ ...BOT, can_join_groups: true, can_read_all_group_messages: false, supports_inline_queries: false }),
  getwebhookinfo: ({ webhook, updates }) => ({
    url: webhook ?? '',
    has_custom_certificate: false,
    pending_update_count: updates.waiting,
  }),
  getupdates(chats, args, gone): Promise<object[]> {
    const poll = read(args, {
      offset: integer.default(0),
      limit: integer.default(100),
      timeout: integer.default(0),
      allowed_updates: z.preprocess(unpacked, z.array(z.string())).optional(),
    });
    if (chats.webhook) throw new Refused(409, WEBHOOK_SET);
    return chats.updates.take(poll, Date.now(), gone);
  },
  sendmessage(chats, args): object {
    const { chat_id, text, entities, parse_mode, reply_parameters: reply } = read(args, SEND);
    const chat = reachable(chats, Number(chat_id));
    const parse = parse_mode === 'html' ? fromHtml : fromMarkdown;
    const words = checked(parse_mode ? parse(text) : { text, entities });
    const replyTo = chats.find(chat, reply?.message_id)?.id ?? null;
    if (reply && !replyTo && !reply.allow_sending_without_reply) throw badRequest('message to be replied not found');
    const sender = { user: BOT.id, own: true };
    return chats.shape(
      chats.add({ chat, ...sender, ...words, shown: shownText(words), replyTo, file: null, extra: {} }),
    );
  },
  getfile(chats, args): object {
    const { file_id } = read(args, { file_id: z.string() });
    const file = chats.messages.find(({ file }) => file && [file.id, `${file.id}-small`].includes(file_id))?.file;
    if (!file) throw badRequest('invalid file_id');
    const content = file_id === file.id ? file.content : file.content.subarray(0, 1);
    if (content.length > MAX_DOWNLOAD_BYTES) throw badRequest('file is too big');
    const file_path = `${file.as}s/file_${chats.downloads.size}`;
    chats.downloads.set(file_path, content);
    return { file_id, file_unique_id: file_id.slice(0, 16), file_size: content.length, file_path };
  },
};

function badRequest(why: string): Refused {
  return new Refused(400, `Bad Request: ${why}`);
}

/** Telegram ignores an argument that it does not know. The stand-in cannot tell those from the ones that it lacks. */
function read<Fields extends z.ZodRawShape>(args: unknown, fields: Fields): z.output<z.ZodObject<Fields>> {
  const result = z.strictObject(fields).safeParse(args);
  if (!result.success) throw badRequest(z.prettifyError(result.error));
  return result.data as z.output<z.ZodObject<Fields>>;
}

function reachable({ known, messages }: Chats, id: number): number {
  if (known.get(id)?.blocked) throw new Refused(403, 'Forbidden: bot was blocked by the user');
  if (known.has(id)) return id;
  if (messages.some(({ user }) => user === id))
    throw new Refused(403, "Forbidden: bot can't initiate conversation with a user");
  throw badRequest('chat not found');
}

function checked({ text, entities }: Formatted): Formatted {
  if (!text.isWellFormed()) throw badRequest('text must be encoded in UTF-8');
  if (text.trim() === '') throw badRequest('message text is empty');
  if (text.length > MAX_TEXT) throw badRequest('message is too long');
  checkEntities({ text, entities });
  return { text, entities: entities.filter(({ length }) => length > 0).slice(0, MAX_ENTITIES) };
}
