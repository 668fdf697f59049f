import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { secondsUntilReset } from '../../src/proxy/reset.ts';
import { MAX_FAILURES } from '../../src/proxy/watch.ts';
import { eventStream, proxied, streaming } from './provider.ts';

const NOW = Date.parse('2027-03-27T10:00:00Z');
const HOUR = 3600;
const WEEKLY = "You've hit your weekly limit · resets 8am (UTC)";
const REJECTED = { 'anthropic-ratelimit-unified-status': 'rejected' };
const RESET = { 'anthropic-ratelimit-unified-reset': String(NOW / 1000 + 5000) };

test.each([
  [WEEKLY, 22 * HOUR],
  ["You've hit your limit · resets 12pm (UTC)", 2 * HOUR],
  ["You've hit your limit · resets 6:30pm (Asia/Calcutta)", 3 * HOUR],
  ["You've hit your limit · resets 8pm (America/New_York)", 14 * HOUR],
  // The clocks go forward in the night between.
  ["You've hit your limit · resets 8am (Europe/Paris)", 20 * HOUR],
  ["You've hit your weekly limit · resets Mar 30 at 12am (UTC)", 62 * HOUR],
  ['You will regain access on 2027-04-01 at 00:00 UTC.', 110 * HOUR],
  ['Try again in 2 days 3 hours 5 minutes.', 51 * HOUR + 300],
  ['Please try again in 1m30.5s. Visit the billing page.', 91],
  ['Please try again in 20ms.', 1],
  ['Your limit will reset at 2027-03-27 19:01:25', null],
  ['resets 8am (Nowhere/Land)', null],
  ['You will regain access on 2026-04-01 at 00:00 UTC.', null],
  ['Try again in 9999 days', null],
  ['Your credit balance is too low', null],
])('"%s" lifts in %s seconds', (said, seconds) => {
  expect(secondsUntilReset(new Headers(), '', said, NOW)).toBe(seconds);
});

test.each([
  [{ 'retry-after': '3600' }, {}, HOUR],
  [{ 'retry-after': 'Sat, 27 Mar 2027 12:00:00 GMT' }, {}, 2 * HOUR],
  [{ ...REJECTED, ...RESET, 'retry-after': '1' }, {}, 5000],
  [{ ...RESET, 'retry-after': '1' }, {}, 1],
  [{}, { resets_in_seconds: 7000 }, 7000],
  [{}, { resets_at: NOW / 1000 + 8000, resets_in_seconds: null }, 8000],
])('the headers %j and the error %j lift in %i seconds', (headers, error, seconds) => {
  expect(secondsUntilReset(new Headers(headers), JSON.stringify({ error }), '', NOW)).toBe(seconds);
});

test('a time of day in any zone is the next time that its clocks show that', async () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const minutes = fc.integer({ min: 1, max: 22 * 60 });
  await fc.assert(
    fc.asyncProperty(zones, minutes, async (timeZone, ahead) => {
      const now = Date.parse('2027-12-31T09:00:00Z');
      const clock = new Date(now + ahead * 60_000).toLocaleTimeString('en-US', { timeZone, timeStyle: 'short' });
      const said = `resets ${clock.replace(/\s/, '')} (${timeZone})`;
      expect(secondsUntilReset(new Headers(), '', said, now)).toBe(ahead * 60);
    }),
    { seed: 1 },
  );
});

test.each([
  [401, {}, { message: 'No' }, 'bad-key', true],
  [400, {}, { message: 'Incorrect API key provided' }, 'bad-key', true],
  [429, {}, { message: WEEKLY }, 'quota', true],
  [429, REJECTED, { message: "This request would exceed your account's rate limit." }, 'quota', true],
  [429, { 'retry-after': '2' }, { message: 'No', code: 'insufficient_quota' }, 'quota', true],
  [429, {}, { message: 'No', type: 'usage_limit_reached' }, 'quota', true],
  [429, {}, { message: 'Usage limit reached for 5 hour.', code: 1308 }, 'quota', true],
  [400, {}, { message: 'You have reached your specified API usage limits.' }, 'quota', true],
  [503, { 'retry-after': '3600' }, { message: 'Down' }, 'overloaded', true],
  [429, {}, { message: 'Please try again in 2s. Visit the billing page.' }, 'overloaded', false],
  [400, {}, { message: `Unknown tool: quota. ${WEEKLY}` }, 'refused', false],
  [400, {}, { message: "Tool 'invalid api key' not found" }, 'refused', false],
  [400, {}, { message: "You're out of extra usage." }, 'refused', false],
  [429, {}, { message: "You're out of extra usage." }, 'quota', true],
])('HTTP %i with %j and %j is %s, and fatal: %s', async (status, headers, error, kind, fatal) => {
  const { proxy, post, seen } = await proxied(
    (response) => response.writeHead(status, headers).end(JSON.stringify({ error })),
    { api: 'responses', secret: 'OPENAI_API_KEY' },
  );

  await post();
  await post();

  expect([proxy.fatal.aborted, seen.length]).toEqual([fatal, fatal ? 1 : 2]);
  const named = kind === 'bad-key' || kind === 'quota' ? 'OPENAI_API_KEY' : `HTTP ${status}`;
  expect(proxy.takeFault()).toMatchObject({ kind, message: expect.stringContaining(named) });
  expect(proxy.fatal.aborted).toBe(false);
});

test.each([
  [{ type: 'response.failed', response: { error: { code: 'insufficient_quota', message: 'No' } } }, 'quota'],
  [{ type: 'error', code: 'rate_limit_exceeded', message: 'Try again in 3 hours' }, 'quota'],
  [{ type: 'error', code: 'context_length_exceeded', message: 'Too long' }, 'refused'],
  [{ type: 'error', error: 'The model ran out of memory' }, 'overloaded'],
])('the event %j is %s, even if the stream never ends', async (event, kind) => {
  const { proxy, post } = await proxied((response) => streaming(response).write(eventStream([event])), {
    api: 'responses',
  });

  for await (const piece of (await post()).body ?? []) if (Buffer.from(piece).includes('data:')) break;

  expect(proxy.takeFault()).toMatchObject({ kind });
});

test('a provider that stays down is given up, but not one that fails now and then', async () => {
  const { proxy, post, seen } = await proxied((response) =>
    response.writeHead(seen.length === MAX_FAILURES ? 200 : 529).end('{}'),
  );

  for (let tries = 0; tries < 3 * MAX_FAILURES && !proxy.fatal.aborted; tries += 1) await (await post()).text();

  expect(seen).toHaveLength(2 * MAX_FAILURES);
  expect(proxy.fatal.reason).toMatchObject({ kind: 'overloaded' });
});

test.each([
  [400, 'API key not valid.', 'bad-key'],
  [429, `Quota exceeded for a metric. ${'More on that metric. '.repeat(30)}Please retry in 34.5s.`, 'overloaded'],
])('an error that comes in a list is read to its end: HTTP %i', async (status, message, kind) => {
  const body = JSON.stringify([{ error: { message } }]);
  const { proxy, post } = await proxied((response) => response.writeHead(status).end(body), { api: 'chat' });

  await post();

  expect(proxy.takeFault()).toMatchObject({ kind });
});

test.each([403, 404, 503])('a provider that answers %i to counting tokens is not given up', async (status) => {
  const { proxy, post } = await proxied((response) => response.writeHead(status).end('No such route'));

  for (let count = 0; count < MAX_FAILURES; count += 1) {
    expect((await post({}, '/v1/messages/count_tokens')).status).toBe(status);
  }

  expect(proxy.takeFault()).toBeUndefined();
});

test.each([
  ['messages', 20, ['20', '20000']],
  ['messages', 120, ['60', null]],
  ['responses', 120, ['120', '120000']],
] as const)('on %s, a wait of %i seconds reaches the engine as %j', async (api, seconds, told) => {
  const wait = { 'retry-after': seconds, 'retry-after-ms': seconds * 1000 };
  const { post } = await proxied((response) => response.writeHead(429, wait).end(), { api });

  const { headers } = await post();

  expect(Object.keys(wait).map((name) => headers.get(name))).toEqual(told);
});

test.each([
  ['Please try again in 3.2s.', '4'],
  ['Too many requests', '15'],
])('on responses, the rate limit "%s" is given a wait of %s seconds', async (message, seconds) => {
  const body = JSON.stringify({ error: { message } });
  const { post } = await proxied((response) => response.writeHead(429).end(body), { api: 'responses' });

  expect((await post()).headers.get('retry-after')).toBe(seconds);
});
