/** Posts rich text, in which Slack takes every word literally. Its `mrkdwn` has no way to escape `*`, `_` or a backtick. */
import type { RichTextBlock, RichTextElement } from '@slack/web-api';
import type { Address, Note, Piece } from '@slipway/core';
import { z } from 'zod';
import { type Limit, plainText, shownText, tidy } from '../note.ts';
import type { Sent } from '../service.ts';
import { type Call, Refusal } from './client.ts';
import { timeOf, tsSchema } from './message.ts';

/** Slack cuts a longer text into messages of its own. */
export const LIMIT: Limit = { max: 4000, size: (text) => escaped(text).length };

const LITERALLY = { mrkdwn: false, parse: 'none', link_names: false, unfurl_links: false, unfurl_media: false };
const BAD_BLOCKS = /^(invalid_blocks\w*|msg_blocks_too_long)$/;
const NO_THREAD =
  /^(thread_not_found|message_not_found|invalid_thread_ts|cannot_reply_to_message|restricted_action_(thread_locked|non_threadable_channel))$/;

const postedSchema = z.object({ channel: z.string(), ts: tsSchema });

export async function send(call: Call, to: Address, part: Note): Promise<Sent> {
  const note = tidy(part);
  const text = escaped(plainText(note));
  const post = async (
    thread_ts: string | null,
    blocks: RichTextBlock[] | null,
  ): Promise<z.infer<typeof postedSchema>> => {
    try {
      return await call(
        'chat.postMessage',
        { channel: to.channel, thread_ts, text, blocks, ...LITERALLY },
        postedSchema,
      );
    } catch (error) {
      if (error instanceof Refusal && blocks && BAD_BLOCKS.test(error.code)) return await post(thread_ts, null);
      if (error instanceof Refusal && thread_ts && NO_THREAD.test(error.code)) return await post(null, blocks);
      throw error;
    }
  };
  const { channel, ts } = await post(to.thread, [
    { type: 'rich_text', elements: [{ type: 'rich_text_section', elements: note.map(elementOf) }] },
  ]);
  return { channel, id: ts, at: timeOf(ts) };
}

function elementOf(piece: Piece): RichTextElement {
  const text = shownText(piece);
  if (typeof piece === 'string') return { type: 'text', text };
  if ('link' in piece) return { type: 'link', url: piece.link, text };
  return { type: 'text', text, style: 'bold' in piece ? { bold: true } : { code: true } };
}

/** Every mention starts with `<`, even where `mrkdwn` is off. */
function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
