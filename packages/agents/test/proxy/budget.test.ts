import { APIS, type Api, openTill, Postponed, type Usage } from '@slipway/core';
import { describe, expect, test } from 'vitest';
import { BOTTOMLESS, type Handler, MODEL, proxied, streaming } from './provider.ts';

const data = (events: object[]) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
const TEXT = 'x'.repeat(3000);
const prices = { [MODEL]: { input: 2, output: 10, cacheRead: 0.5 } };

/** Each is for 1000 tokens of input, of which 600 were read from the cache and 100 written to it, and 50 of output. */
const cache = { cached_tokens: 600, cache_write_tokens: 100 };
const USAGE = {
  messages: { input_tokens: 300, cache_read_input_tokens: 600, cache_creation_input_tokens: 100, output_tokens: 50 },
  responses: { input_tokens: 1000, input_tokens_details: cache, output_tokens: 50, total_tokens: 1050 },
  chat: { prompt_tokens: 1000, prompt_tokens_details: cache, completion_tokens: 20, total_tokens: 1050 },
};
const USED = { inputTokens: 1000, outputTokens: 50, cost: expect.closeTo((600 + 300 + 250 + 500) / 1e6, 9) };

const STREAMS: Record<Api, { text: object; end: object }> = {
  messages: {
    text: { type: 'content_block_delta', delta: { type: 'text_delta', text: TEXT } },
    end: { type: 'message_delta', usage: USAGE.messages },
  },
  responses: {
    text: { type: 'response.output_text.delta', delta: TEXT },
    end: { type: 'response.completed', response: { error: null, usage: USAGE.responses } },
  },
  chat: { text: { choices: [{ delta: { content: TEXT } }], usage: null }, end: { choices: [], usage: USAGE.chat } },
};

function purseOf(tokens: number) {
  const limit = { unit: 'tokens', amount: tokens } as const;
  const plenty = { ...limit, amount: 1e12 };
  return openTill({ run: limit, task: plenty, share: plenty }).openPurse();
}

describe.each(APIS)('%s', (api) => {
  const { text, end } = STREAMS[api];
  const prompt = (content: unknown) => ({ stream: true, [api === 'responses' ? 'input' : 'messages']: [{ content }] });
  const whole: Handler = (response) => streaming(response).end(data([text, end]));

  test.each([
    ['a stream', whole],
    ['a reply that is not streamed', (response) => response.end(JSON.stringify({ usage: USAGE[api] }))],
  ] satisfies [string, Handler][])('meters %s, and pays for it', async (_, handle) => {
    const paid: Usage[] = [];
    const purse = { ...BOTTOMLESS, pay: (usage: Usage) => paid.push(usage) };
    const { proxy, post } = await proxied(handle, { api, prices, purse });

    await (await post()).text();

    expect([proxy.usage(), ...paid]).toEqual([USED, USED]);
    expect(proxy.takeFault()).toBeUndefined();
  });

  test('estimates a reply that tells no usage from its bytes, and a picture at a flat rate', async () => {
    const { proxy, post } = await proxied((response) => streaming(response).end(data([text])), { api });
    const picture = { image_url: `data:image/png;base64,${'A'.repeat(1e6)}` };

    await (await post(prompt([{ text: TEXT.repeat(10) }, picture]))).text();

    expect(proxy.usage()).toEqual({ inputTokens: expect.closeTo(12_000, -3), outputTokens: 1000, cost: null });
  });

  test('charges for a stream that is left before its usage comes, but only its usage once that has come', async () => {
    for (const events of [[text], [text, end]]) {
      const { proxy, post } = await proxied((response) => streaming(response).write(data(events)), { api, prices });
      const reader = (await post(prompt(`data:${TEXT.repeat(10)}`))).body?.pipeThrough(new TextDecoderStream());
      let read = '';
      for await (const piece of reader ?? []) {
        read += piece;
        if (read === data(events)) break;
      }
      await proxy.close();

      if (events.length === 2) expect(proxy.usage()).toEqual(USED);
      else expect([proxy.usage().inputTokens > 10_000, proxy.usage().outputTokens >= 1000]).toEqual([true, true]);
    }
  });

  test('of many requests at once, lets through only one past the budget', async () => {
    const { proxy, post, seen } = await proxied(whole, { api, purse: purseOf(2500) });

    const replies = await Promise.all(Array.from({ length: 12 }, () => post()));

    expect(seen).toHaveLength(3);
    expect(replies.filter(({ status }) => status === 400)).toHaveLength(9);
    expect(proxy.fatal.reason).toBeInstanceOf(Postponed);
    expect(proxy.takeFault()).toMatchObject({ lack: 'run' });
  });
});

test('the reply that empties the purse is still delivered, and ends nothing', async () => {
  const body = JSON.stringify({ usage: USAGE.messages });
  const { proxy, post } = await proxied((response) => response.end(body), { purse: purseOf(1) });

  expect(await (await post()).text()).toBe(body);
  expect(proxy.fatal.aborted).toBe(false);
});

test('a request that is left before any reply counts as the longest, since the provider may finish it', async () => {
  const leaving = new AbortController();
  const { proxy, post } = await proxied(() => leaving.abort());

  await expect(post({}, undefined, {}, leaving.signal)).rejects.toThrow();
  await proxy.close();

  expect(proxy.usage().outputTokens).toBe(128_000);
});

test('counting tokens is free, and so is a request that the provider failed at once', async () => {
  const failure = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const { proxy, post } = await proxied((response, seen) =>
    seen.length === 1 ? response.end('{"input_tokens":5}') : streaming(response).end(data([failure])),
  );

  await (await post({}, '/v1/messages/count_tokens')).text();
  await (await post()).text();

  expect(proxy.usage()).toEqual({ inputTokens: 0, outputTokens: 0, cost: 0 });
});

test("the provider's compaction of a conversation is counted", async () => {
  const last = { input_tokens: 10, output_tokens: 5 };
  const usage = { ...last, iterations: [{ input_tokens: 1000, output_tokens: 300 }, last] };
  const { proxy, post } = await proxied((response) => response.end(JSON.stringify({ usage })));

  await (await post()).text();

  expect(proxy.usage()).toMatchObject({ inputTokens: 1010, outputTokens: 305 });
});

test.each([
  ['a list price', 'gpt-6.2-sol', 100_000, {}, 0.2 + 0.01],
  ['the dearer price of a long prompt', 'gpt-6.2-sol', 300_000, {}, 1.2 + 0.015],
  ['the price of the model that really answered', 'gpt-5.5-2026-04-23', 100_000, {}, 0.5 + 0.03],
  ["the chosen model's price, for a name without one", 'a-deployment', 100_000, {}, 0.2 + 0.01],
  ["the config's own price before any other", 'gpt-5.5', 100_000, { 'gpt-6.2-sol': { input: 1, output: 0 } }, 0.1],
])('takes %s', async (_, model, input_tokens, own, dollars) => {
  const reply = JSON.stringify({ model, usage: { input_tokens, output_tokens: 1000 } });
  const setup = { api: 'responses', model: 'gpt-6.2-sol', prices: own } as const;
  const { proxy, post } = await proxied((response) => response.end(reply), setup);

  await (await post()).text();

  expect(proxy.usage().cost).toBeCloseTo(dollars, 9);
});
