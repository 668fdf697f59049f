/** Which of Slack's events are worth a run. */
import type { WebClient } from '@slack/web-api';
import { type Hint, hintSchema } from '@slipway/core';
import { z } from 'zod';
import { Recent } from './recent.ts';

const LONGEST_THREAD = 200;

/** Something new that a person wrote. Edits, joins and the like have other subtypes. */
const eventSchema = z.object({
  authorizations: z.array(z.object({ user_id: z.string(), is_bot: z.boolean().optional() })).default([]),
  event: z.object({
    type: z.enum(['message', 'app_mention']),
    subtype: z.enum(['file_share', 'thread_broadcast', 'me_message']).optional(),
    bot_id: z.null().optional(),
    user: z.string(),
    channel: hintSchema.shape.channel,
    channel_type: z.string().optional(),
    ts: hintSchema.shape.thread,
    thread_ts: hintSchema.shape.thread.optional(),
    text: z.string().default(''),
  }),
});

export interface Bot {
  api: WebClient;
  /** Its member ID. */
  id: string;
}

export class SlackEvents {
  readonly #bot: Bot | null;
  readonly #seen = new Recent();
  readonly #ourThreads = new Recent();

  constructor(bot: Bot | null) {
    this.#bot = bot;
  }

  /** Where a run should look, or null if none is needed. */
  async hintFor(payload: unknown): Promise<Hint | null> {
    const { event, authorizations } = eventSchema.safeParse(payload).data ?? {};
    const us = this.#bot?.id ?? authorizations?.find(({ is_bot }) => is_bot)?.user_id;
    if (!event || event.user === us) return null;

    const hint = { channel: event.channel, thread: event.thread_ts ?? event.ts };
    const isToUs = event.type === 'app_mention' || event.channel_type === 'im' || mentions(event.text, us);
    if (!isToUs && (hint.thread === event.ts || !(await this.#mayBeOurs(hint)))) return null;

    // One message comes as a `message` and as an `app_mention`, and each may come again under a new event ID.
    const message = `${event.channel} ${event.ts}`;
    if (this.#seen.has(message)) return null;
    this.#seen.add(message);
    return hint;
  }

  /** False only if the whole thread was read, and Slipway has neither written nor been named in it. */
  async #mayBeOurs({ channel, thread }: Hint): Promise<boolean> {
    const key = `${channel} ${thread}`;
    if (!this.#bot || this.#ourThreads.has(key)) return true;
    const { api, id } = this.#bot;
    const page = await api.conversations.replies({ channel, ts: thread, limit: LONGEST_THREAD }).catch(() => null);
    if (!page?.messages) return true;
    // A no is not remembered, because Slipway may join the thread later.
    if (!page.messages.some(({ user, text = '' }) => user === id || mentions(text, id))) return page.has_more === true;
    this.#ourThreads.add(key);
    return true;
  }
}

function mentions(text: string, id: string | undefined): boolean {
  return text.includes(`<@${id}>`) || text.includes(`<@${id}|`);
}
