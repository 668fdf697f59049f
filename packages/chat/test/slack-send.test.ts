import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { ChatFault } from '../../rehearsal/src/chat/index.ts';
import { openSlack } from '../src/index.ts';
import { failure, sendAll, serve, withSlack } from './support.ts';

const TITLE = 'Say "hi"\n<!channel> @here <@U0OWNER> <https://evil.example|docs> *b* _i_ `c` &amp;';

describe('pitfall 48: Slack payloads', () => {
  test('a title with quotes, a newline and <!channel> is delivered, and pings nobody', async () => {
    const { service, slack, to } = await withSlack();
    const link = { link: 'https://example.com/1?a&b', label: '> <!here>' };
    const sent = await slack.send(to, [TITLE, { bold: TITLE }, { code: TITLE }, link]);

    const shown = `${TITLE.repeat(3)}> <!here> (https://example.com/1?a&b)`;
    expect(service.messages).toMatchObject([{ shown, pinged: [], ts: sent.id, channel: sent.channel }]);
    const off = { mrkdwn: 'false', unfurl_links: 'false', unfurl_media: 'false' };
    expect(service.calls).toMatchObject([{ args: off }]);
  });

  test('HTTP 200 with ok:false is reported', async () => {
    const { service, slack, to } = await withSlack();
    service.fail('chat.postMessage', { status: 200, error: 'fatal_error' });
    expect((await failure(slack.send(to, ['Merged.']))).message).toContain('fatal_error');
  });
});

test('blocks that Slack refuses are sent again as plain text, which pings nobody either', async () => {
  const { service, slack, to } = await withSlack();
  service.fail('chat.postMessage', { error: 'invalid_blocks' });
  await slack.send(to, [TITLE, { link: 'https://example.com/1', label: '#1' }]);
  expect(service.messages).toMatchObject([
    { shown: `${TITLE}#1 (https://example.com/1)`, pinged: [], extra: { blocks: undefined } },
  ]);
});

test('a long note arrives in order, in parts that Slack does not cut again', async () => {
  const { service, slack, to } = await withSlack();
  const report = Array.from({ length: 600 }, (_, line) => `${line} <&> 🎉 done\n`).join('');
  await sendAll(slack, to, [report]);
  expect(service.messages.map(({ shown }) => shown).join('')).toBe(report);
  expect(Math.max(...service.messages.map(({ text }) => text.length))).toBeLessThanOrEqual(4000);
});

test('a reply goes to its thread, or to the channel if the thread takes none', async () => {
  const { service, slack, to } = await withSlack();
  const [kept, gone] = [service.write({ user: 'U1', text: 'a' }), service.write({ user: 'U1', text: 'b' })];
  service.remove(gone);
  await slack.send({ ...to, thread: kept.ts }, ['kept']);
  await slack.send({ ...to, thread: gone.ts }, ['gone']);
  service.fail('chat.postMessage', { error: 'restricted_action_thread_locked' });
  await slack.send({ ...to, thread: kept.ts }, ['locked']);
  expect(service.messages.filter(({ own }) => own).map(({ thread }) => thread)).toEqual([kept.ts, null, null]);
});

test('a note to a member goes to their direct channel, whatever spaces surround the token', async () => {
  const { service, to } = await withSlack();
  service.addUser('U1');
  const slack = openSlack({ token: ` ${service.token}\r\n`, url: service.url.slice(0, -1) });
  const { channel } = await slack.send({ ...to, channel: 'U1' }, ['Hello.']);
  expect(service.channels).toContainEqual(expect.objectContaining({ id: channel, user: 'U1' }));
});

test('a short rate limit is sat out, though not for ever', async () => {
  const { service, slack, to } = await withSlack();
  service.fail('chat.postMessage', { retryAfter: 0 }, 2);
  await slack.send(to, ['Hello.']);
  service.fail('chat.postMessage', { retryAfter: 0 }, 3);
  expect(await failure(slack.send(to, ['Again.']))).toMatchObject({ lasting: false });
  expect(service.messages).toHaveLength(1);
});

test.each<[ChatFault, boolean, RegExp]>([
  [{ retryAfter: 30 }, false, /no more requests/],
  [{ status: 429 }, false, /tries again later/],
  [{ status: 503 }, false, /HTTP 503/],
  [{ connection: 'drop' }, false, /could not be reached/],
  [{ error: 'invalid_auth' }, false, /Set `SLACK_BOT_TOKEN`/],
  [{ error: 'missing_scope' }, false, /manifest/],
  [{ error: 'a_new_error' }, false, /a_new_error/],
  [{ error: 'private words' }, false, /unknown form/],
  [{ error: 'channel_not_found' }, true, /Invite the app/],
  [{ error: 'is_archived' }, true, /archived/],
  [{ error: 'msg_too_long' }, true, /msg_too_long/],
])('%o is tried once, and is lasting: %s', async (fault, lasting, message) => {
  const { service, slack, to } = await withSlack();
  service.fail('chat.postMessage', fault);
  const error = await failure(slack.send(to, ['private words']), service.token, 'private words');
  expect([error.lasting, error.message, service.calls.length]).toEqual([lasting, expect.stringMatching(message), 1]);
});

test('a token with a line break inside is refused without being shown', async () => {
  const { service, to } = await withSlack();
  const slack = openSlack({ token: 'xoxb-first\nsecond', url: service.url });
  expect((await failure(slack.send(to, ['Hello.']), 'xoxb-first')).message).toContain(
    '`SLACK_BOT_TOKEN` is not a token',
  );
});

test("Slack's remarks on a request are not logged", async () => {
  const { to } = await withSlack();
  const logged = (['error', 'warn', 'info'] as const).map((level) => vi.spyOn(console, level));
  onTestFinished(() => void vi.restoreAllMocks());
  const answer = { ok: false, error: 'invalid_arguments', response_metadata: { messages: ['[ERROR] private words'] } };
  const url = await serve((_, response) => response.end(JSON.stringify(answer)));
  await failure(openSlack({ token: 'xoxb-1', url }).send(to, ['private words']), 'private words');
  expect(logged.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a check mark can be put twice, but not on a message that is gone', async () => {
  const { service, slack } = await withSlack();
  const ask = service.write({ user: 'U1', text: 'a' });
  await slack.check(ask.channel, ask.ts);
  await slack.check(ask.channel, ask.ts);
  expect(ask.reactions).toEqual(['white_check_mark']);
  service.remove(ask);
  expect(await failure(slack.check(ask.channel, ask.ts))).toMatchObject({ lasting: true });
});
