import type { StandIn, Upload } from '../types.ts';

export interface TelegramEntity {
  type: string;
  /** In UTF-16 units, as is the length. */
  offset: number;
  length: number;
  url?: string;
  language?: string;
}

export interface TelegramMessage {
  /** A private chat has its person's ID, and a group a negative one. */
  chat: number;
  id: number;
  user: number;
  /** The bot sent it. */
  own: boolean;
  /** In seconds. */
  date: number;
  /** Without markup. For a file, its caption. */
  text: string;
  entities: TelegramEntity[];
  /** As a person sees it. A link is `label (address)`. */
  shown: string;
  replyTo: number | null;
  file: (Required<Upload> & { id: string; as: 'photo' | 'document' }) | null;
  /** Its other fields in the API, such as `forward_origin` and `edit_date`. */
  extra: Record<string, unknown>;
}

export interface TelegramWriting {
  user: number | string;
  text: string;
  /** A group's ID. Defaults to the person's private chat with the bot, which this opens. */
  chat?: number;
  /** The ID of a message in the same chat. */
  replyTo?: number;
  photo?: Upload;
  document?: Upload;
  /** Laid over the message: `{ forward_origin }`, `{ via_bot }`, `{ media_group_id }`. */
  extra?: Record<string, unknown>;
  /** In milliseconds. Defaults to now. */
  at?: number;
}

export interface TelegramStandIn extends StandIn {
  botId: number;
  /** Without the `@`. */
  username: string;
  /** People's and the bot's, oldest first. */
  readonly messages: readonly TelegramMessage[];
  /** How many updates are not confirmed yet. */
  readonly waiting: number;
  /** A long poll is under way. */
  readonly polling: boolean;
  /** While one is set, polling is refused. */
  webhook: string | null;
  /** With `privacy`, the default, the bot gets only commands and replies to itself. Returns the group's ID. */
  addGroup(group?: { privacy?: boolean }): number;
  /** The person has pressed Start at some time, so the bot may write to them. */
  addUser(user: number | string): void;
  block(user: number | string): void;
  write(writing: TelegramWriting): TelegramMessage;
  edit(message: TelegramMessage, text: string): void;
  /** Its update stays, but nothing can reply to it. */
  remove(message: TelegramMessage): void;
}
