import type { Address } from '@slipway/core';
import { expect, onTestFinished, test } from 'vitest';
import { type ChatFault, startNtfy } from '../../rehearsal/src/chat/index.ts';
import { openNtfy } from '../src/index.ts';
import { failure, sendAll, serve } from './support.ts';

const to: Address = { service: 'ntfy', channel: '', thread: null };

async function withNtfy() {
  const service = await startNtfy();
  onTestFinished(service.close);
  return { service, ntfy: openNtfy({ url: `${service.url}/`, token: `${service.token}\n` }) };
}

test('a notice is plain text, and a tap opens its first link', async () => {
  const { service, ntfy } = await withNtfy();
  const links = ['https://example.com/字\r\nX-Email: a', 'https://example.com/2'].map((link) => ({
    link,
    label: ' #',
  }));
  const { id } = await ntfy.send(to, [{ bold: '⚠ **Stuck**\n' }, ...links]);
  const click = 'https://example.com/%E5%AD%97X-Email:%20a';
  const text = `⚠ **Stuck**\n # (${click}) # (https://example.com/2)`;
  expect(service.messages).toMatchObject([{ id, text, click, markdown: false }]);
});

test('a long notice is split by its bytes, and an open topic needs no token', async () => {
  const { service } = await withNtfy();
  service.open = true;
  await sendAll(openNtfy({ url: service.url }), to, ['字'.repeat(2000)]);
  expect(service.messages.map(({ text }) => text.length)).toEqual([1333, 667]);
});

test('a short rate limit is sat out', async () => {
  const { service, ntfy } = await withNtfy();
  service.fail('publish', { retryAfter: 0 });
  await ntfy.send(to, ['a']);
  expect(service.messages).toHaveLength(1);
});

test.each<[ChatFault, boolean, RegExp]>([
  [{ status: 429 }, false, /no more requests/],
  [{ status: 502 }, false, /HTTP 502/],
  [{ connection: 'drop' }, false, /could not be reached/],
  [{ status: 403 }, false, /NTFY_TOKEN/],
  [{ status: 404 }, false, /NTFY_URL/],
  [{ status: 200 }, false, /unknown form/],
  [{ status: 413 }, true, /too long/],
])('%o is lasting: %s', async (fault, lasting, message) => {
  const { service, ntfy } = await withNtfy();
  service.fail('publish', { ...fault, error: 'private words' });
  const error = await failure(ntfy.send(to, ['private words']), service.token, service.url, 'private words');
  expect(error).toMatchObject({ lasting, message: expect.stringMatching(message) });
});

test('an address that is not exactly a topic is refused without being shown', async () => {
  const { service } = await withNtfy();
  const { host, origin } = new URL(service.url);
  const moved = await serve((_, response) => response.writeHead(301, { location: service.url }).end());
  for (const url of [`${host}/hidden`, `http://me:hidden@${host}/a`, origin, `${moved}/hidden`])
    expect((await failure(openNtfy({ url }).send(to, ['a']), 'hidden')).message).toContain('`NTFY_URL`');
  expect(service.calls).toEqual([]);
});
