import { SocketModeClient } from '@slack/socket-mode';
import { type ChatPostMessageArguments, LogLevel, WebClient } from '@slack/web-api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type SlackStandIn, startSlack } from '../../src/chat/index.ts';

const user = 'U012AB3CD';
const PATIENCE = { timeout: 60_000, interval: 10 };

async function setUp() {
  const slack = await startSlack();
  onTestFinished(() => slack.close());
  return { slack, channel: slack.channel, api: clientOf(slack, slack.token) };
}

function clientOf({ url }: SlackStandIn, token?: string) {
  const patience = { retryConfig: { retries: 0 }, rejectRateLimitedCalls: true };
  return new WebClient(token, { slackApiUrl: url, logLevel: LogLevel.ERROR, ...patience });
}

const texts = ({ messages = [] }: { messages?: { text?: string }[] }) => messages.map(({ text }) => text);
const section = (text: string, type = 'mrkdwn') => ({ type: 'section', text: { type, text } });

test('tokens, scopes, membership, methods and arguments are checked', async () => {
  const { slack, channel, api } = await setUp();
  expect(await api.auth.test()).toMatchObject({ user_id: slack.botUser });
  const other = slack.addChannel({ name: 'other', member: false });
  const secret = slack.addChannel({ name: 'secret', type: 'private_channel', member: false });
  expect((await api.users.conversations({})).channels).toMatchObject([{ id: channel }]);
  expect((await api.conversations.list({ types: 'public_channel,private_channel' })).channels).toHaveLength(2);
  slack.scopes.delete('im:read');

  for (const [call, error] of [
    [() => clientOf(slack).auth.test(), 'not_authed'],
    [() => clientOf(slack, 'xoxb-other').auth.test(), 'invalid_auth'],
    [() => clientOf(slack, slack.appToken).auth.test(), 'not_allowed_token_type'],
    [() => api.apps.connections.open({}), 'not_allowed_token_type'],
    [() => api.apiCall('constructor'), 'unknown_method'],
    [() => api.users.conversations({ types: 'public_channel,im' }), 'missing_scope'],
    [() => api.conversations.history({ channel: other }), 'not_in_channel'],
    [() => api.chat.postMessage({ channel: other, text: 'Hi' }), 'not_in_channel'],
    [() => api.conversations.info({ channel: secret }), 'channel_not_found'],
    [() => api.chat.postMessage({ channel: 'U0NOBODY', text: 'Hi' }), 'channel_not_found'],
    [() => api.users.info({ user }), 'user_not_found'],
    [() => api.conversations.history({ channel, oldest: '2026-01-01' }), 'invalid_ts_oldest'],
    [() => api.conversations.history({ channel, cursor: 'next' }), 'invalid_cursor'],
    [() => api.conversations.replies({ channel, ts: '1.000001' }), 'thread_not_found'],
    [() => api.chat.postMessage({ channel, text: 'Hi', username: 'Other' }), 'invalid_arguments'],
  ] as const) {
    await expect(call(), error).rejects.toMatchObject({ data: { error } });
  }
});

test('history is newest first, in pages, and without replies', async () => {
  const { slack, channel, api } = await setUp();
  const [first, second] = ['a < b', 'two', 'three'].map((text) => slack.write({ user, text }));
  const reply = slack.write({ user, text: 'reply', thread: first });
  slack.pageSize = 2;

  const page = await api.conversations.history({ channel });
  slack.write({ user, text: 'four' });
  const next = await api.conversations.history({ channel, cursor: page.response_metadata?.next_cursor });
  expect([texts(page), page.has_more, next.has_more]).toEqual([['three', 'two'], true, false]);
  expect(next.messages).toMatchObject([{ text: 'a &lt; b', reply_count: 1, latest_reply: reply.ts }]);
  expect(texts(await api.conversations.history({ channel, oldest: first.ts, latest: reply.ts }))).toHaveLength(2);
  expect(texts(await api.conversations.history({ channel, latest: second.ts, inclusive: true }))).toHaveLength(2);
  expect(texts(await api.conversations.replies({ channel, ts: first.ts }))).toEqual(['a &lt; b', 'reply']);
});

test('a post to a member lands in their direct channel, and takes each reaction once', async () => {
  const { slack, api } = await setUp();
  slack.addUser(user);
  const { channel = '', ts: timestamp = '' } = await api.chat.postMessage({ channel: user, text: 'Hi' });
  expect(await api.conversations.open({ users: user })).toMatchObject({ channel: { id: channel } });
  expect(slack.write({ user, text: 'Hello', direct: true }).channel).toBe(channel);
  await api.reactions.add({ channel, timestamp, name: 'eyes' });
  await expect(api.reactions.add({ channel, timestamp, name: 'eyes' })).rejects.toThrow('already_reacted');
});

test.each<[object, string]>([
  [{ text: ' ' }, 'no_text'],
  [{ text: 'a'.repeat(40_001) }, 'msg_too_long'],
  [{ blocks: [section('a'.repeat(3001))] }, 'invalid_blocks'],
  [{ blocks: [section('')] }, 'invalid_blocks'],
  [{ blocks: Array(51).fill(section('a')) }, 'invalid_blocks'],
  [{ blocks: Array(5).fill(section('a'.repeat(3000))) }, 'msg_blocks_too_long'],
])('bad post %# is refused', async (post, error) => {
  const { slack, channel, api } = await setUp();
  await expect(api.chat.postMessage({ channel, text: 'Hi', ...post })).rejects.toThrow(error);
  expect(slack.messages).toEqual([]);
});

test.each<[Partial<ChatPostMessageArguments>, string[]]>([
  [{ text: '<!channel> <@U1|one> <!subteam^S1>' }, ['channel', 'U1', 'S1']],
  [{ text: '&lt;!channel&gt; @here' }, []],
  [{ text: '@here', link_names: true }, ['here']],
  [{ blocks: [section('@here')] }, ['here']],
  [{ blocks: [section('<!here>', 'plain_text')] }, []],
])('%j pings %j', async (post, pinged) => {
  const { slack, channel, api } = await setUp();
  await api.apiCall('chat.postMessage', { channel, text: 'Hi', ...post });
  expect(slack.messages).toMatchObject([{ pinged }]);
});

test('a file takes the token and its scope, or a sign-in page comes in its place', async () => {
  const { slack, channel, api } = await setUp();
  slack.write({ user, text: '', files: [{ name: 'a b.png', content: Buffer.from('bytes') }] });
  const file = (await api.conversations.history({ channel })).messages?.[0]?.files?.[0];
  const get = async (token: string) =>
    (await fetch(file?.url_private ?? '', { headers: { authorization: `Bearer ${token}` } })).text();
  expect([file?.mimetype, await get(slack.token)]).toEqual(['image/png', 'bytes']);
  expect(await get('other')).toContain('Sign in');
  slack.scopes.delete('files:read');
  expect(await get(slack.token)).toContain('Sign in');
});

test('it can be made to fail', async () => {
  const { slack, channel, api } = await setUp();
  const post = () => api.chat.postMessage({ channel, text: 'Hi' });
  slack.fail('chat.postMessage', { retryAfter: 30 });
  slack.fail('chat.postMessage', { error: 'fatal_error' });
  slack.fail('chat.postMessage', { connection: 'drop', afterEffect: true });
  await api.auth.test();
  await expect(post()).rejects.toMatchObject({ retryAfter: 30 });
  await expect(post()).rejects.toMatchObject({ data: { error: 'fatal_error' } });
  await expect(post()).rejects.toMatchObject({ code: 'slack_webapi_request_error' });
  const end = slack.outage();
  await expect(post()).rejects.toMatchObject({ statusCode: 503 });
  end();
  await post();
  expect(slack.messages).toHaveLength(2);
});

test('Socket Mode loses what it missed, repeats under new event IDs, and survives a refresh', async () => {
  const { slack } = await setUp();
  const clientOptions = { slackApiUrl: slack.url };
  const client = new SocketModeClient({ appToken: slack.appToken, clientOptions, logLevel: LogLevel.ERROR });
  const seen: [string, string, number][] = [];
  client.on('slack_event', ({ ack, body, retry_num }) => {
    seen.push([body.event.type, body.event.text, retry_num]);
    if (body.event.text !== 'ignored' || retry_num > 0) ack();
  });
  slack.write({ user, text: 'lost' });
  await client.start();
  onTestFinished(() => client.disconnect());

  slack.write({ user, text: 'Hi', mention: true });
  slack.redeliver(slack.write({ user, text: 'quiet', direct: true, silent: true }));
  await vi.waitFor(() => expect(slack.envelopes.filter(({ acknowledged }) => acknowledged)).toHaveLength(3), PATIENCE);
  const connected = new Promise((resolve) => client.once('connected', resolve));
  slack.disconnect();
  await connected;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  slack.write({ user, text: 'ignored' });
  vi.advanceTimersByTime(3000).useRealTimers();

  await vi.waitFor(() => expect(seen).toHaveLength(5), PATIENCE);
  expect(seen).toEqual([
    ['message', `<@${slack.botUser}> Hi`, 0],
    ['app_mention', `<@${slack.botUser}> Hi`, 0],
    ['message', 'quiet', 1],
    ['message', 'ignored', 0],
    ['message', 'ignored', 1],
  ]);
  expect(new Set(slack.envelopes.map(({ eventId }) => eventId)).size).toBe(5);
});
