import { randomBytes } from 'node:crypto';
import { typeOf } from '../service.ts';
import { foundEntities } from './markup.ts';
import type { TelegramMessage, TelegramWriting } from './types.ts';
import { Updates } from './updates.ts';

export const BOT = { id: 7_000_000_001, is_bot: true, first_name: 'Slipway', username: 'slipway_bot' };

export interface Chat {
  type: 'private' | 'supergroup';
  privacy: boolean;
  blocked: boolean;
}

/** The chats that the bot is in, and what has been said there. */
export class Chats {
  readonly token = `${BOT.id}:${randomBytes(18).toString('hex').slice(1)}`;
  readonly known = new Map<number, Chat>();
  readonly messages: TelegramMessage[] = [];
  readonly removed = new Set<TelegramMessage>();
  /** The paths that `getFile` has given out. */
  readonly downloads = new Map<string, Uint8Array>();
  readonly updates = new Updates();
  readonly now: () => number;
  webhook: string | null = null;

  constructor(now: () => number) {
    this.now = now;
  }

  open(id: number, privacy = false): Chat {
    const chat = this.known.get(id) ?? { type: id > 0 ? 'private' : 'supergroup', privacy, blocked: false };
    this.known.set(id, chat);
    return chat;
  }

  find(chat: number, id: number | null | undefined): TelegramMessage | undefined {
    return this.messages.find((message) => message.chat === chat && message.id === id && !this.removed.has(message));
  }

  /** Each chat counts its own messages, so an ID alone names none. */
  add(draft: Omit<TelegramMessage, 'id' | 'date'>, at = this.now()): TelegramMessage {
    const id = this.messages.filter(({ chat }) => chat === draft.chat).length + 1;
    const message = { ...draft, id, date: Math.floor(at / 1000) };
    this.messages.push(message);
    return message;
  }

  write({ text, photo, document, extra = {}, replyTo, at, ...writing }: TelegramWriting): TelegramMessage {
    const user = Number(writing.user);
    const upload = photo ?? document;
    const as = photo ? ('photo' as const) : ('document' as const);
    const file = upload ? { ...upload, type: typeOf(upload), id: randomBytes(24).toString('base64url'), as } : null;
    const words = { text, shown: text, entities: foundEntities(text) };
    const draft = { chat: writing.chat ?? user, user, own: false, ...words, replyTo: replyTo ?? null, file, extra };
    const message = this.add(draft, at);
    this.announce('message', message, message.date * 1000);
    return message;
  }

  announce(kind: 'message' | 'edited_message', message: TelegramMessage, at: number): void {
    const command = /^\/\w+(?:@(\w+))?/.exec(message.text);
    const isForBot = command && (command[1] ?? BOT.username).toLowerCase() === BOT.username;
    if (!this.open(message.chat).privacy || isForBot || this.find(message.chat, message.replyTo)?.own)
      this.updates.add(kind, this.shape(message), at);
  }

  /** A message as the API gives it. */
  shape(message: TelegramMessage, isQuoted = false): Record<string, unknown> {
    const { chat: id, user, text, file } = message;
    const entities = message.entities.length > 0 ? message.entities : undefined;
    const quoted = isQuoted ? undefined : this.find(id, message.replyTo);
    return {
      message_id: message.id,
      from: message.own ? BOT : { id: user, is_bot: false, first_name: `User ${user}` },
      chat: { id, type: this.open(id).type, ...(id > 0 ? { first_name: `User ${id}` } : { title: 'Team' }) },
      date: message.date,
      reply_to_message: quoted && this.shape(quoted, true),
      ...(file ? { caption: text || undefined, caption_entities: entities, ...fileShape(file) } : { text, entities }),
      ...message.extra,
    };
  }
}

/** A photo comes in several sizes, the smallest first. Only the last is the picture itself. */
function fileShape({ id, name, type, content, as }: NonNullable<TelegramMessage['file']>): object {
  const whole = { file_id: id, file_unique_id: id.slice(0, 16), file_size: content.length };
  if (as === 'document') return { document: { ...whole, file_name: name, mime_type: type } };
  const small = { file_id: `${id}-small`, file_unique_id: id.slice(16), file_size: 1, width: 90, height: 60 };
  return { photo: [small, { ...whole, width: 1280, height: 853 }] };
}
