/** Telegram keeps each update until a poll names a higher offset. Only `confirm` does, and no offset is ever stored. */
import type { Message } from '@slipway/core';
import type { Update } from 'grammy/types';
import type { Account, Telegram } from '../service.ts';
import { call } from './client.ts';
import { messageOf } from './message.ts';

const BATCH = 100;
/** Telegram remembers the last list that any program gave it, so every poll gives it. */
const KINDS = ['message', 'edited_message'] as const;

export async function read(account: Account): ReturnType<Telegram['read']> {
  const updates = await waiting(account);
  const last = updates.at(-1);
  return {
    messages: last ? await messagesOf(account, updates) : [],
    more: updates.length === BATCH,
    async confirm(): Promise<void> {
      if (!last) return;
      const poll = { offset: last.update_id + 1, limit: 1, timeout: 0, allowed_updates: KINDS };
      await call(account, (api) => api.getUpdates(poll));
    },
  };
}

/**
 * The ids of the updates that wait, as soon as there are any, or none after `seconds`. It confirms nothing. An aborted
 * `signal` throws its own reason.
 */
export async function waitForTelegram(account: Account, seconds: number, signal: AbortSignal): Promise<number[]> {
  const poll = { limit: BATCH, timeout: seconds, allowed_updates: KINDS };
  const updates = await call(account, (api) => api.getUpdates(poll), { seconds, signal });
  return updates.map(({ update_id }) => update_id);
}

/**
 * A poll that repeats the last one's offset within half a second gets one update, however many wait, and the last one
 * may have been a listener's. That update's own id is another offset, and confirms nothing.
 */
async function waiting(account: Account): Promise<Update[]> {
  const poll = { limit: BATCH, timeout: 0, allowed_updates: KINDS };
  const updates = await call(account, (api) => api.getUpdates(poll));
  const [first, second] = updates;
  return first && !second
    ? await call(account, (api) => api.getUpdates({ ...poll, offset: first.update_id }))
    : updates;
}

/** An edit counts only while its message still waits. A later one would bring an ask a second time. */
async function messagesOf(account: Account, updates: readonly Update[]): Promise<Message[]> {
  const self = await call(account, (api) => api.getMe());
  const messages = new Map<string, { message: Message; album: string }>();
  for (const update of updates) {
    const raw = update.message ?? update.edited_message;
    const message = raw && messageOf(raw, self);
    if (!message) continue;
    const key = `${message.channel} ${message.id}`;
    if (update.message || messages.has(key)) messages.set(key, { message, album: raw.media_group_id ?? key });
  }
  const albums = Map.groupBy(messages.values(), ({ message, album }) => `${message.channel} ${album}`);
  return [...albums.values()].map((parts) => parts.map(({ message }) => message).reduce(joined));
}

/** Telegram sends each picture of an album as a message, and only one of them has the caption. */
function joined(first: Message, next: Message): Message {
  const text = [first.text, next.text].filter(Boolean).join('\n');
  return { ...first, text, files: [...first.files, ...next.files], mentioned: first.mentioned || next.mentioned };
}
