import { z } from 'zod';
import { split } from '../note.ts';
import { cleanToken, fetchFile, webAddress } from '../request.ts';
import { type Account, ChatError, type Slack } from '../service.ts';
import { Refusal, SLACK_API, slackClient } from './client.ts';
import { type Self, selfSchema } from './message.ts';
import { type Reader, read, readThread } from './read.ts';
import { LIMIT, send } from './send.ts';

const FILE_HOST = 'https://files.slack.com';

/** `warn` hears of what `read` has to leave out for good, in words that hold no chat text. */
export function openSlack({ warn = console.warn, ...account }: Account & { warn?: (message: string) => void }): Slack {
  const call = slackClient(account);
  let self: Self | undefined;
  const reader: Reader = {
    call,
    warn,
    async self(): Promise<Self> {
      self ??= await call('auth.test', {}, selfSchema);
      return self;
    },
  };
  return {
    split: (note) => split(note, LIMIT),
    send: (to, part) => send(call, to, part),
    read: (since, hints) => read(reader, since, hints),
    thread: (channel, thread) => readThread(reader, channel, thread),
    async check(channel, timestamp): Promise<void> {
      try {
        await call('reactions.add', { channel, timestamp, name: 'white_check_mark' }, z.unknown());
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'already_reacted')) throw error;
      }
    },
    async download({ id }): Promise<Buffer> {
      // Whoever shares a file from elsewhere chooses its address.
      const trusted = [FILE_HOST, webAddress(account.url ?? SLACK_API, 'SLACK_API_URL').origin];
      if (!trusted.includes(URL.parse(id)?.origin ?? ''))
        throw new ChatError('The picture is kept outside Slack. Upload it to Slack itself.', true);
      return await fetchFile('Slack', id, { Authorization: `Bearer ${cleanToken(account.token, 'SLACK_BOT_TOKEN')}` });
    },
  };
}
