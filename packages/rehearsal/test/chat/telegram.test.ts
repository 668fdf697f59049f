import * as fc from 'fast-check';
import { Api } from 'grammy';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTelegram } from '../../src/chat/index.ts';
import { fromHtml, fromMarkdown } from '../../src/chat/telegram/markup.ts';

const user = 1001;
const PATIENCE = { timeout: 60_000, interval: 10 };

async function setUp() {
  const telegram = await startTelegram();
  onTestFinished(() => telegram.close());
  const api = new Api(telegram.token, { apiRoot: telegram.url });
  const read = async (poll?: Parameters<Api['getUpdates']>[0]) =>
    (await api.getUpdates(poll)).map(({ message, edited_message }) => (message ?? edited_message)?.text);
  return { telegram, api, read };
}

test('updates come again until an offset confirms them, for a day', async () => {
  const { telegram, api, read } = await setUp();
  telegram.write({ user, text: 'stale', at: Date.now() - 25 * 3_600_000 });
  const [, second] = ['one', 'two'].map((text) => telegram.write({ user, text }));
  const [first] = await api.getUpdates({ limit: 1 });
  expect(await read()).toEqual(['one', 'two']);
  expect(await read({ offset: first.update_id + 1, allowed_updates: ['message'] })).toEqual(['two']);
  await read();
  telegram.edit(second, 'not allowed');
  expect([await read(), telegram.waiting]).toEqual([['two'], 1]);
});

test('a long poll ends with a message, or with 409 when another begins, and none works beside a webhook', async () => {
  const { telegram, read } = await setUp();
  const ousted = expect(read({ timeout: 50 })).rejects.toMatchObject({ error_code: 409 });
  await vi.waitFor(() => expect(telegram.polling).toBe(true), PATIENCE);
  const second = read({ timeout: 50 });
  await ousted;
  telegram.write({ user, text: 'Hi' });
  expect(await second).toEqual(['Hi']);
  telegram.webhook = 'https://example.test/hook';
  await expect(read()).rejects.toThrow(/409.*webhook is active/);
});

test('in a group the bot hears only commands and replies to itself', async () => {
  const { telegram, api, read } = await setUp();
  const chat = telegram.addGroup();
  const { message_id } = await api.sendMessage(chat, 'Which page?');
  for (const text of ['chatter', `@${telegram.username} hello`, '/work@other_bot', '/work'])
    telegram.write({ user, chat, text });
  telegram.write({ user, chat, text: 'The cart', replyTo: message_id });
  expect(await read()).toEqual(['/work', 'The cart']);
  await expect(api.sendMessage(user, 'Hi')).rejects.toThrow(/403.*can't initiate/);
});

test('it refuses what Telegram refuses', async () => {
  const { telegram, api } = await setUp();
  telegram.addUser(user);
  telegram.block(7);
  const send = (text: string, more?: Parameters<Api['sendMessage']>[2]) => () => api.sendMessage(user, text, more);
  await send('😀'.repeat(2048), { reply_parameters: { message_id: 9, allow_sending_without_reply: true } })();

  for (const [call, error] of [
    [() => new Api('1:other', { apiRoot: telegram.url }).getMe(), '401'],
    [() => api.sendDice(user, '🎲'), '404'],
    [() => api.sendMessage(8, 'Hi'), 'chat not found'],
    [() => api.sendMessage(7, 'Hi'), 'blocked'],
    [send(`${'😀'.repeat(2048)}!`), 'too long'],
    [send(' \n'), 'empty'],
    [send('😀'.slice(1)), 'UTF-8'],
    [send('a < b', { parse_mode: 'HTML' }), 'Unsupported start tag'],
    [send('<b>a', { parse_mode: 'HTML' }), "Can't find end tag"],
    [send('<b><i>a</b></i>', { parse_mode: 'HTML' }), 'Unmatched end tag'],
    [send('Done.', { parse_mode: 'MarkdownV2' }), "'.' is reserved"],
    [send('a_b', { parse_mode: 'MarkdownV2' }), "Can't find end"],
    [send('a', { entities: [{ type: 'bold', offset: 0, length: 2 }] }), 'after the end'],
    [send('😀', { entities: [{ type: 'bold', offset: 0, length: 1 }] }), 'UTF-16 symbol'],
    [send('a', { entities: [{ type: 'text_link', offset: 0, length: 1, url: 'a' }] }), 'Wrong HTTP URL'],
    [send('a', { reply_parameters: { message_id: 9 } }), 'replied not found'],
    [send('a', { protect_content: true }), 'protect_content'],
  ] as const) {
    await expect(call(), error).rejects.toThrow(error);
  }
  expect(telegram.messages).toHaveLength(1);
  telegram.fail('getMe', { retryAfter: 5 });
  await expect(api.getMe()).rejects.toMatchObject({ error_code: 429, parameters: { retry_after: 5 } });
  expect(await api.getMe()).toMatchObject({ id: telegram.botId });
});

test('any text, escaped as Telegram asks, comes out as it went in', async () => {
  const unit = fc.constantFrom(...'a \n😀<>&;"\\`_*[]()~#+-=|{}.!');
  await fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      const markdown = text.replace(/[\\`_*[\]()~>#+=|{}.!-]/g, '\\$&');
      const link = { text, entities: [{ type: 'text_link', offset: 0, length: text.length, url: 'https://a.test' }] };
      expect(fromHtml(`<a href="https://a.test">${html}</a>`)).toEqual(link);
      expect(fromMarkdown(`[${markdown}](https://a.test)`)).toEqual(link);
    }),
    { seed: 1 },
  );
});

test('the largest size of a photo is the picture, and a file over 20 MB is not served', async () => {
  const { telegram, api } = await setUp();
  telegram.write({ user, text: 'See', photo: { name: 'a.png', content: Buffer.from('bytes') } });
  telegram.write({ user, text: '', document: { name: 'b.png', content: Buffer.alloc(20 * 2 ** 20 + 1) } });
  const [photo, document] = (await api.getUpdates()).map(({ message }) => message);
  const { file_path } = await api.getFile(photo?.photo?.at(-1)?.file_id ?? '');
  const bytes = await (await fetch(`${telegram.url}/file/bot${telegram.token}/${file_path}`)).text();
  expect([photo?.caption, photo?.text, bytes]).toEqual(['See', undefined, 'bytes']);
  await expect(api.getFile(document?.document?.file_id ?? '')).rejects.toThrow('too big');
});
