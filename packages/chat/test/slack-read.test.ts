import { MAX_IMAGE_BYTES } from '@slipway/core';
import { describe, expect, test } from 'vitest';
import type { SlackWriting } from '../../rehearsal/src/chat/index.ts';
import { openSlack, PartlyRead } from '../src/index.ts';
import { pacer } from '../src/slack/client.ts';
import { MAX_CONVERSATIONS, MAX_PAGES } from '../src/slack/read.ts';
import { failure, PICTURE, serve, withSlack } from './support.ts';

const DAY = 86_400_000;
const SINCE = new Date(Date.now() - 60_000).toISOString();
const user = 'U1';
const texts = (messages: { text: string }[]) => messages.map(({ text }) => text);

test('reads every kind of conversation that the app is in, page by page, oldest first', async () => {
  const { service, slack, to } = await withSlack();
  service.pageSize = 2;
  service.write({ user, text: 'old', at: Date.now() - DAY });
  const ask = service.write({ user, text: 'one', mention: true, files: [PICTURE, { ...PICTURE, name: 'a.pdf' }] });
  service.write({ user, text: 'two', direct: true });
  service.write({ user, text: 'three', channel: service.addChannel({ name: 'a', type: 'private_channel' }) });
  service.write({ user, text: 'four', channel: service.addChannel({ name: 'b', type: 'mpim' }) });
  service.write({ user, text: 'elsewhere', channel: service.addChannel({ name: 'c', member: false }) });
  service.write({ user, text: 'joined', extra: { subtype: 'channel_join' } });
  await slack.send(to, ['own']);
  service.edit(service.write({ user, text: 'fiv' }), 'five');

  const messages = await slack.read(SINCE, []);
  expect(texts(messages)).toEqual(['one', 'two', 'three', 'four', 'five']);
  expect(messages[0]).toEqual({
    ...{ service: 'slack', channel: service.channel, id: ask.ts, thread: null, sender: user, secondHand: false },
    ...{ at: new Date(Math.floor(Number(ask.ts) * 1000)).toISOString(), editedAt: null, text: 'one' },
    ...{ files: [{ id: expect.any(String), name: PICTURE.name }], direct: false, mentioned: true },
  });
  expect(messages.filter(({ direct }) => direct)).toMatchObject([{ text: 'two', mentioned: false }]);
  expect(texts(messages.filter(({ editedAt }) => editedAt))).toEqual(['five']);
});

test('finds new replies, each once, and in older threads by a hint', async () => {
  const { service, slack, warnings } = await withSlack();
  service.pageSize = 2;
  const write = (text: string, days: number, more: Partial<SlackWriting> = {}) =>
    service.write({ user, text, ...(days > 0 && { at: Date.now() - days * DAY }), ...more });
  const [ancient, recent, quiet] = [write('ancient', 15), write('recent', 13), write('quiet', 2)];
  write('seen', 1, { thread: recent });
  write('seen', 1, { thread: quiet });
  write('late', 0, { thread: ancient });
  write('a', 0, { thread: recent });
  write('b', 0, { thread: recent, extra: { subtype: 'thread_broadcast' } });
  write('c', 0, { thread: recent });

  expect(await slack.read(SINCE, [])).toMatchObject(['a', 'b', 'c'].map((text) => ({ text, thread: recent.ts })));
  expect(service.calls.filter(({ args }) => args.ts === quiet.ts)).toEqual([]);

  const { channel } = service;
  const strays = [
    { channel: 'CUNKNOWN', thread: ancient.ts },
    { channel, thread: '1.000000' },
  ];
  const hinted = await slack.read(SINCE, [...strays, { channel, thread: ancient.ts }]);
  expect([texts(hinted), warnings]).toEqual([['ancient', 'late', 'a', 'b', 'c'], []]);
  expect(texts(await slack.thread(channel, recent.ts))).toEqual(['recent', 'seen', 'a', 'b', 'c']);
});

const section = (text: string) => ({ type: 'section', text: { type: 'mrkdwn', text } });
test.each<[string, object, object]>([
  ['a &lt;b&gt; &amp;lt; c', {}, { text: 'a <b> &lt; c' }],
  ['&lt;@U0SLIPWAY&gt; hi', {}, { text: '<@U0SLIPWAY> hi', mentioned: false }],
  ['so <@U0SLIPWAY|slipway>: ask <@U2>', {}, { text: 'so ask @U2', mentioned: true }],
  ['<#C1|ops> <!here> <!subteam^S1|@web>', {}, { text: '#ops @here @web' }],
  ['<https://a.example/?b&amp;c|the page>', {}, { text: 'the page (https://a.example/?b&c)' }],
  ['<http://main.py|main.py> <mailto:a@b.example|a@b.example>', {}, { text: 'main.py a@b.example' }],
  ['look', { subtype: 'file_share', attachments: [{ title: 'A preview' }] }, { text: 'look', secondHand: false }],
  [
    'look',
    { attachments: [{ is_share: true, text: '<@U0SLIPWAY> yes' }] },
    { text: 'look\nyes', secondHand: true, mentioned: false },
  ],
  [
    '',
    {
      subtype: 'bot_message',
      user: undefined,
      bot_id: 'B1',
      attachments: [{ title: 'Down', fields: [{ title: 'p', value: '9' }] }],
    },
    { text: 'Down\np: 9', sender: 'B1', secondHand: true },
  ],
  [
    'Down',
    { bot_id: 'B1', blocks: [section('Down'), section('Disk full'), { type: 'actions', elements: [section('Mute')] }] },
    { text: 'Down\nDisk full', secondHand: true },
  ],
  ['odd', { bot_id: 'B1', attachments: [{ text: 5, fields: null }], blocks: [null, 1] }, { text: 'odd' }],
])('reads %j with %j', async (text, extra, expected) => {
  const { service, slack } = await withSlack();
  service.write({ user, text, raw: true, extra: { ...extra } });
  expect(await slack.read(SINCE, [])).toMatchObject([expected]);
});

describe('a conversation that cannot be read', () => {
  async function twoChannels() {
    const world = await withSlack();
    world.service.write({ user, text: 'first words' });
    world.service.write({ user, text: 'second words', channel: world.service.addChannel({ name: 'b' }) });
    return world;
  }

  test('for now, fails the read but hands over what the others hold', async () => {
    const { service, slack } = await twoChannels();
    service.fail('conversations.history', { status: 500 });
    const error = await failure(slack.read(SINCE, []), 'second words');
    expect(error).toMatchObject({ lasting: false, message: expect.stringContaining(service.channel) });
    expect(error instanceof PartlyRead && texts(error.messages)).toEqual(['second words']);
    expect(texts(await slack.read(SINCE, []))).toEqual(['first words', 'second words']);
  });

  test('for good, is passed over with a warning', async () => {
    const { service, slack, warnings } = await twoChannels();
    service.fail('conversations.history', { error: 'access_denied' });
    expect(texts(await slack.read(SINCE, []))).toEqual(['second words']);
    expect(warnings).toEqual([expect.stringContaining(service.channel)]);
  });

  test.each([
    ['refusals do not keep the rest from being tried', { error: 'internal_error' }, 5],
    ['an outage ends the read after three', { status: 500 }, 3],
  ])('among many: %s', async (_, fault, tried) => {
    const { service, slack } = await twoChannels();
    for (const name of 'cde') service.addChannel({ name });
    service.fail('conversations.history', fault, 5);
    await failure(slack.read(SINCE, []));
    expect(service.calls.filter(({ error }) => error)).toHaveLength(tried);
  });
});

describe('limits', () => {
  test('too many conversations are refused before any is read', async () => {
    const { service, slack } = await withSlack();
    for (let count = 0; count < MAX_CONVERSATIONS; count += 1) service.addChannel({ name: `c${count}` });
    expect((await failure(slack.read(SINCE, []))).message).toContain('over 200 conversations');
    expect(service.calls.map(({ method }) => method)).toEqual(['auth.test', 'users.conversations']);
  });

  test('of too many pages the newest are read, with a warning', async () => {
    const { service, slack, warnings } = await withSlack();
    service.pageSize = 1;
    for (let count = 0; count <= MAX_PAGES; count += 1) service.write({ user, text: `${count}` });
    expect(texts(await slack.read(SINCE, [])).join(' ')).toBe('1 2 3 4 5 6 7 8 9 10');
    expect(warnings).toEqual([expect.stringContaining('over 10 pages')]);
  });

  test('a method is called 50 times a minute at most', async () => {
    let now = 0;
    const pace = pacer(
      () => now,
      async (delay = 0) => {
        now += delay;
      },
    );
    const times: number[] = [];
    for (let count = 0; count < 101; count += 1) {
      await pace('conversations.history');
      await pace('conversations.replies');
      times.push(now);
    }
    expect(times).toEqual([...Array(50).fill(0), ...Array(50).fill(60_000), 120_000]);
  });
});

describe('download', () => {
  test('gets a picture, and does not take the sign-in page for one', async () => {
    const { service, slack } = await withSlack();
    service.write({ user, text: '', files: [PICTURE] });
    const file = (await slack.read(SINCE, []))[0]?.files[0] ?? expect.unreachable();
    expect(await slack.download(file)).toEqual(PICTURE.content);
    service.scopes.delete('files:read');
    expect((await failure(slack.download(file), service.token)).message).toContain('scopes');
  });

  test('gives the token to no other origin, not even after a redirect', async () => {
    const tokens: unknown[] = [];
    const elsewhere = await serve((request, response) => {
      tokens.push(request.headers.authorization);
      response.end('picture');
    });
    const url = await serve((_, response) => response.writeHead(302, { location: elsewhere }).end());
    const slack = openSlack({ token: 'xoxb-1', url });
    expect(await failure(slack.download({ id: elsewhere, name: 'a' }))).toMatchObject({ lasting: true });
    expect(String(await slack.download({ id: `${url}/a`, name: 'a' }))).toBe('picture');
    expect(tokens).toEqual([undefined]);
  });

  test('stops past the limit, without waiting for the end', async () => {
    const url = await serve((_, response) => response.write(Buffer.alloc(MAX_IMAGE_BYTES + 1)));
    const error = await failure(openSlack({ token: 'xoxb-1', url }).download({ id: url, name: 'a' }));
    expect(error).toMatchObject({ lasting: true, message: expect.stringContaining('over 10 MB') });
  });
});
