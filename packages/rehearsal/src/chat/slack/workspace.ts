import { randomBytes } from 'node:crypto';
import { Refused, typeOf } from '../service.ts';
import { marked, pingsIn, shownText } from './markup.ts';
import type { SlackChannel, SlackFile, SlackMessage, SlackWriting } from './types.ts';

export const TEAM = 'T0REHEARSAL';
export const APP = 'A0SLIPWAY';
export const BOT = 'B0SLIPWAY';
export const BOT_USER = 'U0SLIPWAY';

/** The first word of the scopes that each kind of channel takes. */
export const SCOPE_FAMILY = { public_channel: 'channels', private_channel: 'groups', mpim: 'mpim', im: 'im' } as const;
const SCOPES = [
  ...Object.values(SCOPE_FAMILY).flatMap((family) => [`${family}:read`, `${family}:history`]),
  ...['app_mentions:read', 'chat:write', 'files:read', 'im:write', 'reactions:write', 'users:read'],
];

/** Slack refuses with HTTP 200. */
export function refusal(code: string, details?: Record<string, unknown>): Refused {
  return new Refused(200, code, details);
}

/** Who and what is in the Slack workspace. */
export class Workspace {
  readonly token = `xoxb-${randomBytes(16).toString('hex')}`;
  readonly appToken = `xapp-1-${randomBytes(16).toString('hex')}`;
  readonly scopes = new Set(SCOPES);
  readonly users = new Map([[BOT_USER, 'slipway']]);
  readonly channels: SlackChannel[] = [];
  readonly messages: SlackMessage[] = [];
  readonly general = this.addChannel({ name: 'general' }).id;
  origin = '';
  pageSize = 999;
  readonly #now: () => number;
  #lastMicroseconds = 0;
  #count = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  demand(scope: string): void {
    if (!this.scopes.has(scope))
      throw refusal('missing_scope', { needed: scope, provided: [...this.scopes].join(',') });
  }

  addChannel(traits: Pick<SlackChannel, 'name'> & Partial<SlackChannel>): SlackChannel {
    const { type = 'public_channel', member = true } = traits;
    const id = `${type === 'im' ? 'D' : 'C'}${String(this.channels.length + 1).padStart(10, '0')}`;
    const channel = { ...traits, id, type, member, archived: false };
    this.channels.push(channel);
    return channel;
  }

  /** A private channel does not exist for those who are not in it. */
  channel(id: string): SlackChannel {
    const channel = this.channels.find((channel) => channel.id === id);
    if (!channel || (!channel.member && channel.type !== 'public_channel')) throw refusal('channel_not_found');
    return channel;
  }

  joined(id: string): SlackChannel {
    const channel = this.channel(id);
    if (!channel.member) throw refusal('not_in_channel');
    return channel;
  }

  directChannel(user: string): SlackChannel {
    return this.channels.find((channel) => channel.user === user) ?? this.addChannel({ type: 'im', name: user, user });
  }

  find(channel: string, ts: string): SlackMessage | undefined {
    return this.messages.find((message) => message.channel === channel && message.ts === ts);
  }

  repliesTo({ channel, ts }: SlackMessage): SlackMessage[] {
    return this.messages.filter((message) => message.channel === channel && message.thread === ts);
  }

  /** The first message of the thread that this one is in. */
  rootOf(channel: string, ts: string): SlackMessage | undefined {
    const message = this.find(channel, ts);
    return message?.thread ? this.find(channel, message.thread) : message;
  }

  /** Each is unique, and without `at` later than all before it. */
  nextTs(at?: number): string {
    this.#count += 1;
    if (at === undefined) this.#lastMicroseconds = Math.max(this.#lastMicroseconds + 1, this.#now() * 1000 + 1);
    const microseconds = at === undefined ? this.#lastMicroseconds : at * 1000 + (this.#count % 1000);
    return String(microseconds).replace(/\d{6}$/, '.$&');
  }

  add(message: SlackMessage): SlackMessage {
    this.messages.splice(this.messages.findLastIndex(({ ts }) => ts <= message.ts) + 1, 0, message);
    return message;
  }

  write({ user, direct, thread, files = [], extra = {}, ...writing }: SlackWriting): SlackMessage {
    if (!this.users.has(user)) this.users.set(user, user.toLowerCase());
    const channel = thread?.channel ?? (direct ? this.directChannel(user).id : (writing.channel ?? this.general));
    const root = thread && this.rootOf(channel, thread.ts);
    if (thread && !root) throw refusal('thread_not_found');
    const text = `${writing.mention ? `<@${BOT_USER}> ` : ''}${writing.raw ? writing.text : marked(writing.text)}`;
    return this.add({
      channel,
      ts: this.nextTs(writing.at),
      thread: root?.ts ?? null,
      user,
      own: false,
      text,
      shown: shownText(text, this.users),
      pinged: pingsIn(text, false),
      reactions: [],
      files: files.map((file) => ({
        ...file,
        type: typeOf(file),
        id: `F${randomBytes(5).toString('hex').toUpperCase()}`,
      })),
      extra,
    });
  }

  /** A message as the API gives it. */
  shape(message: SlackMessage): Record<string, unknown> {
    const { ts, thread, user, text, files, reactions } = message;
    const replies = this.repliesTo(message);
    return {
      type: 'message',
      team: TEAM,
      user,
      ts,
      text,
      ...(thread && { thread_ts: thread, parent_user_id: this.find(message.channel, thread)?.user }),
      ...(replies.length > 0 && { thread_ts: ts, reply_count: replies.length, latest_reply: replies.at(-1)?.ts }),
      ...(files.length > 0 && { files: files.map((file) => this.#fileShape(file)) }),
      ...(reactions.length > 0 && { reactions: reactions.map((name) => ({ name, users: [BOT_USER], count: 1 })) }),
      ...message.extra,
    };
  }

  #fileShape({ id, name, type, content }: SlackFile): Record<string, unknown> {
    const folder = `${this.origin}/files-pri/${TEAM}-${id}`;
    return {
      id,
      name,
      title: name,
      mimetype: type,
      size: content.length,
      mode: 'hosted',
      url_private: `${folder}/${encodeURIComponent(name)}`,
      url_private_download: `${folder}/download/${encodeURIComponent(name)}`,
    };
  }
}
