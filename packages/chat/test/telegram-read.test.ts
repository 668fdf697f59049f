import { MAX_IMAGE_BYTES } from '@slipway/core';
import { describe, expect, test, vi } from 'vitest';
import { openTelegram, waitForTelegram } from '../src/index.ts';
import { failure, PERSON, PICTURE, serve, withTelegram } from './support.ts';

const user = PERSON;
const OTHER_POLLER = { status: 409, error: 'Conflict: terminated by other getUpdates request' };

test('messages come again until they are confirmed, and one that came since is kept', async () => {
  const { service, telegram } = await withTelegram();
  const { date } = service.write({ user, text: 'one' });
  service.write({ user, text: '', extra: { text: undefined, pinned_message: {} } });
  await telegram.read();
  const { messages, more, confirm } = await telegram.read();
  expect(more).toBe(false);
  expect(messages).toEqual([
    {
      ...{ service: 'telegram', channel: '4242', id: '1', thread: null, sender: '4242', secondHand: false },
      ...{ at: new Date(date * 1000).toISOString(), editedAt: null, text: 'one', files: [] },
      ...{ direct: true, mentioned: false },
    },
  ]);
  service.write({ user, text: 'two' });
  await confirm();
  expect(service.waiting).toBe(1);
  expect((await telegram.read()).messages).toMatchObject([{ text: 'two' }]);
});

test('a full batch says that more may follow, and an empty one takes one call and confirms nothing', async () => {
  const { service, telegram } = await withTelegram();
  const empty = await telegram.read();
  for (let count = 0; count < 101; count += 1) service.write({ user, text: `${count}` });
  await empty.confirm();
  expect(service.calls).toHaveLength(1);
  const full = await telegram.read();
  await full.confirm();
  expect([full.messages.length, full.more]).toEqual([100, true]);
  expect(await telegram.read()).toMatchObject({ messages: [{ text: '100' }], more: false });
});

test("gets all that waits, though Telegram gives one update to a poll that closely repeats a listener's", async () => {
  const { service } = await withTelegram();
  for (const text of ['one', 'two']) service.write({ user, text });
  const url = await serve(async (request, response) => {
    const args = JSON.parse((await request.toArray()).join(''));
    const body = JSON.stringify({ ...args, ...(args.limit && !args.offset && { limit: 1 }) });
    const headers = { 'content-type': 'application/json' };
    response.end(await (await fetch(service.url + request.url, { method: 'POST', headers, body })).text());
  });
  const { messages } = await openTelegram({ token: service.token, url }).read();
  expect([messages.map(({ text }) => text), service.waiting]).toEqual([['one', 'two'], 2]);
});

test('an edit changes a message that still waits, and never brings one again', async () => {
  const { service, telegram } = await withTelegram();
  const message = service.write({ user, text: 'yes' });
  service.edit(message, 'no');
  const { messages, confirm } = await telegram.read();
  expect(messages).toMatchObject([{ text: 'no', editedAt: expect.any(String) }]);
  await confirm();
  service.edit(message, 'yes');
  expect((await telegram.read()).messages).toEqual([]);
});

const link = { type: 'text_link', offset: 4, length: 4, url: 'https://example.com/' };
test.each<[string, object, object]>([
  ['/new', {}, { text: '/new', mentioned: true, direct: false }],
  ['/work@Slipway_Bot fix it', {}, { text: '/work fix it', mentioned: true }],
  ['/work@other_bot @slipway_bot', {}, { text: '/work@other_bot @slipway_bot', mentioned: false }],
  ['😀 @SLIPWAY_bot, fix /tmp', {}, { text: '😀 fix /tmp', mentioned: true }],
  ['@slipway_bot2 see /tmp', {}, { text: '@slipway_bot2 see /tmp', mentioned: false }],
  ['see this', { entities: [link] }, { text: 'see this\nthis: https://example.com/' }],
  ['yes', { forward_origin: { type: 'hidden_user' } }, { secondHand: true, sender: '4242' }],
  ['yes', { via_bot: { id: 9 } }, { secondHand: true }],
  ['yes', { sender_chat: { id: -9 } }, { secondHand: true, sender: '-9' }],
  ['', { text: undefined, voice: { file_id: 'a' } }, { text: '', files: [] }],
  [
    'in a topic',
    { reply_to_message: { message_id: 1, from: { id: 7_000_000_001 }, forum_topic_created: {} } },
    { thread: null, mentioned: false },
  ],
])('reads %j with %j in a group', async (text, extra, expected) => {
  const { service, telegram } = await withTelegram();
  service.write({ user, text, chat: service.addGroup({ privacy: false }), extra: { ...extra } });
  expect((await telegram.read()).messages).toMatchObject([expected]);
});

test('a reply to the bot names it, and a reply to a person does not', async () => {
  const { service, telegram, to } = await withTelegram();
  const chat = service.addGroup({ privacy: false });
  const { id } = await telegram.send({ ...to, channel: String(chat) }, ['Which page?']);
  const answer = service.write({ user, chat, text: 'This one.', replyTo: Number(id) });
  service.write({ user, chat, text: 'Agreed.', replyTo: answer.id });
  expect((await telegram.read()).messages).toMatchObject([
    { thread: id, mentioned: true },
    { thread: String(answer.id), mentioned: false },
  ]);
});

test('pictures are the largest size of a photo, and images sent as files', async () => {
  const { service, telegram } = await withTelegram();
  service.write({ user, text: 'look', photo: PICTURE });
  service.write({ user, text: '', document: PICTURE });
  service.write({ user, text: '', document: { ...PICTURE, name: 'a.pdf' } });
  const { messages } = await telegram.read();
  expect(messages.map(({ text, files }) => [text, files.length])).toEqual([
    ['look', 1],
    ['', 1],
    ['', 0],
  ]);
  for (const file of messages.flatMap(({ files }) => files))
    expect(await telegram.download(file)).toEqual(PICTURE.content);
});

test('a picture that is too large is not fetched, and a failed download does not show the token', async () => {
  const { service, telegram } = await withTelegram();
  const download = (content: Buffer) =>
    telegram.download({
      id: service.write({ user, text: '', photo: { name: 'a', content } }).file?.id ?? '',
      name: 'a',
    });
  expect(await failure(download(Buffer.alloc(MAX_IMAGE_BYTES + 1)))).toMatchObject({ lasting: true });
  expect(service.calls).toMatchObject([{ method: 'getFile' }]);
  for (const fault of [{ connection: 'drop' }, { status: 500 }] as const) {
    service.fail('download', fault);
    expect(await failure(download(PICTURE.content), service.token)).toMatchObject({ lasting: false });
  }
});

test("another poller's 409 is tried again, and a webhook's names the remedy", async () => {
  const { service, telegram } = await withTelegram();
  service.write({ user, text: 'one' });
  service.fail('getUpdates', OTHER_POLLER);
  expect((await telegram.read()).messages).toHaveLength(1);
  service.webhook = 'https://example.com/hook';
  const error = await failure(telegram.read(), service.token);
  expect(error).toMatchObject({ lasting: false, message: expect.stringContaining('deleteWebhook') });
});

describe('waitForTelegram', () => {
  test('outlasts a run that reads, returns when an update comes, and confirms nothing', async () => {
    const { service, account, telegram } = await withTelegram();
    const waiting = waitForTelegram(account, 60, new AbortController().signal);
    await vi.waitUntil(() => service.polling, { timeout: 60_000, interval: 5 });
    await telegram.read();
    service.write({ user, text: 'one' });
    const ids = await waiting;
    expect(ids).toEqual([expect.any(Number)]);
    expect(await waitForTelegram(account, 60, new AbortController().signal)).toEqual(ids);
  });

  test('ends when it is told to', async () => {
    const { service, account } = await withTelegram();
    const stop = new AbortController();
    const waiting = waitForTelegram(account, 600, stop.signal);
    await vi.waitUntil(() => service.polling, { timeout: 60_000, interval: 5 });
    stop.abort(new Error('Stopped.'));
    await expect(waiting).rejects.toThrow('Stopped.');
  });
});

test('an album is one message, with its caption and all its pictures', async () => {
  const { service, telegram } = await withTelegram();
  const extra = { media_group_id: 'a' };
  for (const text of ['', '/work Mend these', '']) service.write({ user, text, photo: PICTURE, extra });
  service.write({ user, text: 'Another', photo: PICTURE });
  expect((await telegram.read()).messages).toMatchObject([
    { id: '1', text: '/work Mend these', mentioned: true, files: { length: 3 } },
    { text: 'Another' },
  ]);
});
