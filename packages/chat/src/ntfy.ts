import type { Note } from '@slipway/core';
import { z } from 'zod';
import { type Limit, plainText, split, tidy } from './note.ts';
import {
  cleanToken,
  outage,
  patiently,
  rateLimited,
  retryAfter,
  TIMEOUT_MS,
  unreachable,
  webAddress,
} from './request.ts';
import { ChatError, type Messenger, type Sent } from './service.ts';

/** From 4,096 bytes, ntfy turns a message into an attachment. */
const LIMIT: Limit = { max: 4000, size: (text) => Buffer.byteLength(text) };

const sentSchema = z.object({ id: z.string(), time: z.number() });

/** `url` is the topic's. Whoever knows it may be able to read the topic, so no error names it. */
export function openNtfy({ url, token }: { url: string; token?: string | undefined }): Messenger {
  return {
    split: (note) => split(note, LIMIT),
    async send(_to, part): Promise<Sent> {
      const topic = webAddress(url, 'NTFY_URL');
      topic.pathname = topic.pathname.replace(/\/$/, '');
      if (topic.pathname === '/')
        throw new ChatError('`NTFY_URL` names no topic. Write it as https://ntfy.sh/TOPIC.', false);
      const { id, time } = await patiently(() => publish(topic, token, tidy(part)));
      return { channel: '', id, at: new Date(time * 1000).toISOString() };
    },
  };
}

async function publish(topic: URL, token: string | undefined, part: Note): Promise<z.infer<typeof sentSchema>> {
  const [click] = part.flatMap((piece) => (typeof piece !== 'string' && 'link' in piece ? [piece.link] : []));
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    Title: 'Slipway',
    ...(click && { Click: click }),
    ...(token && { Authorization: `Bearer ${cleanToken(token, 'NTFY_TOKEN')}` }),
  };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    // To follow a redirect would turn the POST into a GET, which succeeds and sends nothing.
    const response = await fetch(topic, { method: 'POST', headers, body: plainText(part), redirect: 'manual', signal });
    const answer = await response.text();
    if (!response.ok) throw refusalOf(response);
    const { data } = sentSchema.safeParse(JSON.parse(answer));
    if (!data) throw outage('ntfy', 'an answer in an unknown form');
    return data;
  } catch (error) {
    throw error instanceof ChatError ? error : unreachable('ntfy', error);
  }
}

function refusalOf(response: Response): ChatError {
  const { status } = response;
  if (status === 429) return rateLimited('ntfy', retryAfter(response));
  if (status >= 500) return outage('ntfy', `HTTP ${status}`);
  if (status === 413)
    return new ChatError('ntfy refused the message as too long. Raise its `message-size-limit`.', true);
  if (status === 401 || status === 403)
    return new ChatError('ntfy refused access. Set `NTFY_TOKEN` to a token that may write to the topic.', false);
  // Nothing in a message's text makes for a bad request, but a topic's name can.
  return new ChatError(`ntfy answered HTTP ${status}. Set \`NTFY_URL\` to the topic's exact address.`, false);
}
