import { once } from 'node:events';
import { setTimeout as sleep, setImmediate as tick } from 'node:timers/promises';
import * as fc from 'fast-check';
import { Agent, getGlobalDispatcher, request, setGlobalDispatcher } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { eventStream, MODEL, proxied, REAL_KEY, startProvider, streaming } from './provider.ts';

const START = {
  type: 'message_start',
  message: {
    model: 'claude-sonnet-4-5-20250929',
    usage: { input_tokens: 1000, cache_read_input_tokens: 10_000, cache_creation_input_tokens: 2000, output_tokens: 1 },
  },
};
const delta = (output_tokens: number) => ({ type: 'message_delta', usage: { input_tokens: 0, output_tokens } });
const error = (message: string) => ({ type: 'error', error: { type: 'some_error', message } });

test('passes a stream on whole but for the key, and meters it, wherever it is cut', async () => {
  const stream = eventStream([START, { type: 'ping', text: `é🛒 ${REAL_KEY}` }, delta(50), delta(100)]);
  const bytes = Buffer.from(stream);
  let size = 1;
  const { proxy, post, seen } = await proxied(async (response) => {
    streaming(response);
    for (let start = 0; start < bytes.length; start += size) {
      response.write(bytes.subarray(start, start + size));
      await tick();
    }
    response.end();
  });

  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 80 }), async (chosen) => {
      size = chosen;
      expect(await (await post()).text()).toBe(stream.replace(REAL_KEY, '***'));
    }),
    { seed: 1, numRuns: 15 },
  );

  const dollars = (1000 * 3 + 10_000 * 0.3 + 2000 * 3.75 + 100 * 15) / 1e6;
  expect(proxy.usage()).toEqual({
    inputTokens: 13_000 * seen.length,
    outputTokens: 100 * seen.length,
    cost: expect.closeTo(dollars * seen.length, 9),
  });
  expect(proxy.takeFault()).toBeUndefined();
});

test('meters a reply that is not streamed, and has no price for an unknown model', async () => {
  const reply = { model: 'constructor', usage: { input_tokens: 5, output_tokens: 7 } };
  const { proxy, post } = await proxied((response) => response.end(JSON.stringify(reply, null, 2)));

  expect(await (await post()).json()).toEqual(reply);
  expect(proxy.usage()).toEqual({ inputTokens: 5, outputTokens: 7, cost: null });
});

test('passes events on as they come, and drops the request when the engine goes', async () => {
  const dropped = Promise.withResolvers();
  const { proxy, post } = await proxied((response) => {
    streaming(response).write(eventStream([START]));
    dropped.resolve(once(response, 'close'));
  });

  const reader = (await post()).body?.getReader();
  await reader?.read();
  await reader?.cancel();
  await dropped.promise;

  expect(proxy.usage().inputTokens).toBe(13_000);
  expect(proxy.takeFault()).toBeUndefined();
});

test.each([
  [401, '', 'invalid x-api-key', 'bad-key'],
  [403, '', 'not allowed', 'bad-key'],
  [400, '', 'Your credit balance is too low', 'quota'],
  [402, '', 'pay', 'quota'],
  [429, '3600', 'slow down', 'quota'],
  [429, '', "You've hit your weekly limit", 'quota'],
  [429, '2', 'quota of requests a minute', 'overloaded'],
  [429, '', 'slow down', 'overloaded'],
  [529, '', 'Overloaded', 'overloaded'],
  [404, '', 'model: nope', 'refused'],
])('HTTP %i, retry-after "%s", "%s" is %s', async (status, wait, said, kind) => {
  const { proxy, post } = await proxied((response) => {
    response.writeHead(status, { 'retry-after': wait, 'request-id': REAL_KEY, 'x-echo': REAL_KEY });
    response.end(JSON.stringify(error(`${said} ${REAL_KEY}`)));
  });

  const reply = await post();

  expect(reply.status).toBe(status);
  expect(reply.headers.get('x-should-retry')).toBe(kind === 'overloaded' ? null : 'false');
  expect(JSON.stringify([...reply.headers]) + (await reply.text())).not.toContain(REAL_KEY);
  expect(proxy.takeFault()).toMatchObject({ kind, message: expect.stringContaining(`HTTP ${status}: ${said} ***`) });
  expect(proxy.takeFault()).toBeUndefined();
  expect(proxy.usage()).toEqual({ inputTokens: 0, outputTokens: 0, cost: 0 });
});

test('an error within a stream is a fault, and a later success clears it', async () => {
  const { proxy, post } = await proxied((response, seen) =>
    streaming(response).end(eventStream([START, seen.length < 3 ? error('Overloaded') : delta(1)])),
  );

  await (await post()).text();
  expect(proxy.takeFault()?.kind).toBe('overloaded');
  await (await post()).text();
  await (await post()).text();
  expect(proxy.takeFault()).toBeUndefined();
});

test('a stream that breaks off is not passed on as complete', async () => {
  const { proxy, post } = await proxied((response) =>
    streaming(response).write(eventStream([START]), () => response.destroy()),
  );

  await expect(post().then((reply) => reply.text())).rejects.toThrow();
  expect(proxy.takeFault()?.kind).toBe('unreachable');
});

test('gives up soon on a provider that has never answered, but not on one that has', async () => {
  const { proxy, post } = await proxied((response, seen) => (seen.length === 4 ? response.end() : response.destroy()));
  const retry = async () => (await post()).headers.get('x-should-retry');

  expect([await retry(), await retry(), await retry()]).toEqual(['true', 'true', 'false']);
  expect(proxy.takeFault()).toMatchObject({ kind: 'unreachable', message: expect.stringContaining('127.0.0.1') });
  expect([await retry(), await retry()]).toEqual([null, 'true']);
});

test('does not take the key to where a redirect points', async () => {
  const elsewhere = await startProvider((response) => response.end());
  const { proxy, post } = await proxied((response) => response.writeHead(307, { location: elsewhere.url }).end());

  expect((await post()).status).toBe(502);
  expect(elsewhere.seen).toEqual([]);
  expect(proxy.takeFault()?.kind).toBe('refused');
});

test("outwaits fetch's own patience, before a reply and within it", async () => {
  const usual = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(usual));
  // They stand for the usual five minutes, and are looked at twice a second.
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  const { proxy } = await proxied(async (response) => {
    await sleep(1500);
    streaming(response).write(eventStream([START]));
    await sleep(1500);
    response.end(eventStream([delta(100)]));
  });

  const sent = { method: 'POST', headers: { 'x-api-key': proxy.key }, body: JSON.stringify({ model: MODEL }) } as const;
  await (await request(`${proxy.url}/v1/messages`, { ...sent, dispatcher: usual })).body.text();

  expect(proxy.takeFault()).toBeUndefined();
  expect(proxy.usage().outputTokens).toBe(100);
});
