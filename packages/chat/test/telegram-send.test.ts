import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ChatFault, TelegramMessage } from '../../rehearsal/src/chat/index.ts';
import { openTelegram } from '../src/index.ts';
import { failure, PERSON, sendAll, serve, withTelegram } from './support.ts';

const BAD_MARKUP = { status: 400, error: "Bad Request: can't parse entities" };

/** The names and commands that Telegram would find: those that touch no code. */
function live({ text, entities }: TelegramMessage): string[] {
  const code = entities.filter(({ type }) => type === 'code' || type === 'pre');
  return [...text.matchAll(/(?<!\w)@\w+|(?<![\w/])\/\w+/g)]
    .filter(({ index }) => !code.some(({ offset, length }) => offset <= index && index < offset + length))
    .map(([word]) => word);
}

describe('pitfall 50: Telegram length and markup', () => {
  test('a report of 10,000 characters with _, code and emoji arrives as valid parts, in order', async () => {
    const { service, telegram, to } = await withTelegram();
    const lines = Array.from({ length: 80 }, (_, line) => [
      `${line}. snake_case ${'👩‍💻'.repeat(20)} *<b> `,
      `a_${line} < b`,
    ]);
    await sendAll(
      telegram,
      to,
      lines.flatMap(([text = '', code = '']) => [text, { code }, '\n']),
    );

    const report = lines.map((line) => `${line.join('')}\n`).join('');
    expect([report.length > 10_000, service.messages.length]).toEqual([true, 3]);
    expect(service.messages.map(({ text }) => text).join('')).toBe(report);
    const code = service.messages.flatMap(({ text, entities }) =>
      entities.map(({ offset, length }) => text.slice(offset, offset + length)),
    );
    expect(code).toEqual(lines.map((line) => line[1]));
  });

  test('a markup error is sent again as plain text', async () => {
    const { service, telegram, to } = await withTelegram();
    service.fail('sendMessage', BAD_MARKUP);
    await telegram.send(to, [{ bold: 'Merged ' }, { link: 'https://example.com/1', label: '#1' }]);
    expect(service.messages).toMatchObject([{ text: 'Merged #1 (https://example.com/1)', entities: [] }]);
  });
});

test('names and commands keep their text but become code, and no link is previewed', async () => {
  const { service, telegram, to } = await withTelegram();
  const text = 'Ask @someone to /approve a@b.example and/or https://example.com/a';
  const sent = await telegram.send(to, [text]);
  const entities = [4, 16].map((offset) => ({ type: 'code', offset, length: 8 }));
  expect(service.messages).toMatchObject([{ text, entities, id: Number(sent.id), chat: Number(sent.channel) }]);
  expect(service.calls).toMatchObject([{ args: { link_preview_options: { is_disabled: true } } }]);
});

test('whatever the note, Telegram takes every part, formatted or plain, and finds no name or command', async () => {
  const { service, telegram, to } = await withTelegram();
  const words = fc.constantFrom(
    '@',
    '/',
    'name',
    ' ',
    ' @someone',
    '/approve ',
    '\n',
    '😀',
    '\ud83d',
    '<a>_',
    ' @a'.repeat(700),
  );
  const text = fc.array(words, { maxLength: 6 }).map((all) => all.join(''));
  const link = fc.record({ link: fc.constant('https://example.com/a'), label: text });
  const note = fc.array(fc.oneof(text, fc.record({ bold: text }), fc.record({ code: text }), link), { maxLength: 5 });
  const property = fc.asyncProperty(note, fc.boolean(), async (pieces, isRefused) => {
    for (const part of telegram.split(pieces)) {
      const stop = service.fail('sendMessage', BAD_MARKUP, Number(isRefused && JSON.stringify(part).length < 200));
      await telegram.send(to, part);
      stop();
      expect(service.messages.slice(-1).flatMap(live)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect(new Set(service.calls.map(({ error }) => error))).toEqual(new Set([null, BAD_MARKUP.error]));
});

test('a reply to a deleted message still arrives', async () => {
  const { service, telegram, to } = await withTelegram();
  const ask = service.write({ user: PERSON, text: 'a' });
  await telegram.send({ ...to, thread: String(ask.id) }, ['kept']);
  service.remove(ask);
  await telegram.send({ ...to, thread: String(ask.id) }, ['gone']);
  expect(service.messages.filter(({ own }) => own).map(({ replyTo }) => replyTo)).toEqual([ask.id, null]);
});

test('a note follows a group that has become a supergroup', async () => {
  const url = await serve(async (request, response) => {
    const id = Number(JSON.parse((await request.toArray()).join('')).chat_id);
    const moved = { ok: false, error_code: 400, description: 'upgraded', parameters: { migrate_to_chat_id: -1002 } };
    response.end(JSON.stringify(id === -2 ? moved : { ok: true, result: { chat: { id }, message_id: 1, date: 0 } }));
  });
  const sent = await openTelegram({ token: '1:a', url }).send({ service: 'telegram', channel: '-2', thread: '7' }, [
    'a',
  ]);
  expect(sent).toEqual({ channel: '-1002', id: '1', at: '1970-01-01T00:00:00.000Z' });
});

test('a short rate limit is sat out', async () => {
  const { service, telegram, to } = await withTelegram();
  service.fail('sendMessage', { retryAfter: 0 });
  await telegram.send(to, [{ bold: 'a' }]);
  expect(service.messages).toMatchObject([{ entities: [{ type: 'bold' }] }]);
});

test.each<[ChatFault, boolean, RegExp, number]>([
  [{ retryAfter: 30 }, false, /no more requests/, 1],
  [{ status: 502, error: 'private words' }, false, /502/, 1],
  [{ connection: 'drop' }, false, /could not be reached/, 1],
  [{ status: 401 }, false, /Set `TELEGRAM_BOT_TOKEN`/, 1],
  [{ status: 403, error: 'Forbidden: bot was blocked by the user' }, true, /unblock/, 1],
  [{ status: 400, error: 'Bad Request: chat not found' }, true, /send it \/start/, 2],
  [{ status: 400, error: 'Bad Request: "private words"' }, true, /refused sendMessage/, 2],
])('%o is lasting: %s', async (fault, lasting, message, tries) => {
  const { service, telegram, to } = await withTelegram();
  service.fail('sendMessage', fault, 9);
  const error = await failure(telegram.send(to, ['private words']), service.token, 'private words');
  expect([error.lasting, error.message, service.calls.length]).toEqual([
    lasting,
    expect.stringMatching(message),
    tries,
  ]);
});

test("a proxy's page that quotes the address does not bring the token into the error", async () => {
  const { to } = await withTelegram();
  const url = await serve((request, response) => response.writeHead(400).end(request.url));
  const error = await failure(openTelegram({ token: '1:key', url: `${url}/` }).send(to, ['a']), '1:key');
  expect(error).toMatchObject({ lasting: false, message: expect.stringContaining('not JSON') });
});
