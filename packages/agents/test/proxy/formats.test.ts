import { APIS, type Api } from '@slipway/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODEL, proxied, REAL_KEY, ROUTES } from './provider.ts';

const fine = (response: { end(body: string): void }) => response.end('{}');
const ELSEWHERE = 'https://example.test/a';
const INLINE = 'data:image/png;base64,AAAA';

test.each<[Api, string, string]>([
  ['messages', '', '/v1/messages'],
  ['messages', '/api/anthropic/v1/', '/api/anthropic/v1/messages'],
  ['messages', '/v1/messages', '/v1/messages'],
  ['responses', '/', '/v1/responses'],
  ['responses', '/openai/v1/', '/openai/v1/responses'],
  ['chat', '', '/v1/chat/completions'],
  ['chat', '/api/paas/v4', '/api/paas/v4/chat/completions'],
  ['chat', '/v1/chat/completions', '/v1/chat/completions'],
])('%s with the base path "%s" goes to %s', async (api, basePath, path) => {
  const { post, seen } = await proxied(fine, { api, basePath });
  await post();
  expect(seen).toMatchObject([{ path }]);
});

test.each([
  ['key', REAL_KEY, { 'x-api-key': REAL_KEY, 'anthropic-beta': 'b' }],
  ['bearer', REAL_KEY, { authorization: `Bearer ${REAL_KEY}`, 'anthropic-beta': 'b' }],
  ['oauth', REAL_KEY, { authorization: `Bearer ${REAL_KEY}`, 'anthropic-beta': 'b,oauth-2025-04-20' }],
  ['bearer', '', { 'anthropic-beta': 'b' }],
] as const)('takes the run key as a bearer token, and sends the %s "%s"', async (auth, key, expected) => {
  const { proxy, post, seen } = await proxied(fine, { auth, key });

  await post({}, undefined, { 'x-api-key': '', authorization: `Bearer ${proxy.key}`, 'anthropic-beta': 'b' });

  const { authorization, 'x-api-key': apiKey, 'anthropic-beta': beta } = seen[0]?.headers ?? {};
  expect({ authorization, 'x-api-key': apiKey, 'anthropic-beta': beta }).toEqual(expected);
});

describe.each(APIS)('%s', (api) => {
  test('serves no other route, key or model', async () => {
    const { post, seen } = await proxied(fine, { api });
    const routes = [...Object.values(ROUTES), `${ROUTES[api]}/an-id`, '/v1/embeddings'];

    for (const path of routes.filter((route) => route !== ROUTES[api])) expect((await post({}, path)).status).toBe(404);
    expect((await post({}, undefined, { 'x-api-key': '', authorization: 'Bearer other' })).status).toBe(401);
    for (const model of ['dearer', `${MODEL}:online`, undefined]) expect((await post({ model })).status).toBe(400);
    expect(seen).toEqual([]);
  });

  test('passes on no field that could buy what the meter does not see', async () => {
    const { post, seen } = await proxied(fine, { api });
    const dear = ['n', 'best_of', 'service_tier', 'speed', 'inference_geo', 'fallbacks', 'models', 'store'];
    const fields = fc.oneof(
      fc.constantFrom(...dear, 'plugins', 'web_search_options', 'prediction', 'prompt_cache_retention'),
      fc.string().map((name) => `new_${name}`),
    );

    await post();
    await fc.assert(
      fc.asyncProperty(fc.dictionary(fields, fc.constantFrom<unknown>(8, true, 'priority', {})), async (body) => {
        expect((await post(body)).status).toBe(200);
        expect(seen.at(-1)?.body).toBe(seen[0]?.body);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

const said = (part: object) => [{ role: 'user', content: [part] }];
const added = (tool: object) => [{ type: 'additional_tools', tools: [{ type: 'namespace', tools: [tool] }] }];

test.each<[Api, string, object]>([
  ['messages', 'an advisor, added later', { messages: said({ tool: { type: 'advisor_20260301' } }) }],
  ['responses', 'a web search', { tools: [{ type: 'web_search_preview' }] }],
  ['responses', 'a remote MCP server', { tools: [{ type: 'mcp', server_url: ELSEWHERE }] }],
  ['responses', "the provider's own tool search", { tools: [{ type: 'tool_search' }] }],
  ['responses', 'a server-side tool among those of the input', { input: added({ type: 'code_interpreter' }) }],
  ['responses', 'an image by URL', { input: said({ type: 'input_image', image_url: ELSEWHERE }) }],
  ['responses', 'a file by URL', { input: said({ type: 'input_file', file_url: ELSEWHERE }) }],
  ['responses', 'a stored file', { input: said({ type: 'input_file', file_id: 'file-1' }) }],
  ['responses', 'a stored item', { input: [{ type: 'item_reference', id: 'msg_1' }] }],
  ['responses', 'a stored response', { previous_response_id: 'resp_1' }],
  ['responses', 'a stored conversation', { conversation: 'conv_1' }],
  ['responses', 'a stored prompt', { prompt: { id: 'pmpt_1' } }],
  ['responses', 'a background response', { background: true }],
  ['chat', 'a server-side tool', { tools: [{ type: 'retrieval' }] }],
  ['chat', 'an image by URL', { messages: said({ type: 'image_url', image_url: { url: ELSEWHERE } }) }],
  ['chat', 'a video by URL', { messages: said({ type: 'video_url', video_url: { url: ELSEWHERE } }) }],
  ['chat', 'a file by URL', { messages: said({ type: 'file', file: { file_data: ELSEWHERE } }) }],
  ['chat', 'sound', { messages: said({ type: 'input_audio', input_audio: { data: 'AAAA' } }) }],
  ['chat', 'a stream in disguise', { stream: 'true' }],
])('%s refuses %s', async (api, _, body) => {
  const { post, seen } = await proxied(fine, { api });

  expect((await post(body)).status).toBe(400);
  expect(seen).toEqual([]);
});

test("responses passes on the engine's own tools and pictures, and has nothing stored or left out", async () => {
  const { post, seen } = await proxied(fine, { api: 'responses' });
  const parameters = { properties: { image_url: { type: 'string' }, file_id: { type: 'string' } } };
  const body = {
    input: [...added({ type: 'custom', name: 'exec' }), ...said({ type: 'input_image', image_url: INLINE })],
    tools: [
      { type: 'function', parameters },
      { type: 'tool_search', execution: 'client' },
    ],
  };
  const headers = { 'x-codex-exclude': 'usage', 'session-id': 's' };

  await post({ ...body, store: true, reasoning: { effort: 'high', mode: 'pro' } }, undefined, headers);

  expect(JSON.parse(seen[0]?.body ?? '')).toEqual({
    ...body,
    model: MODEL,
    store: false,
    reasoning: { effort: 'high' },
  });
  expect(Object.keys(seen[0]?.headers ?? {}).filter((name) => name in headers)).toEqual(['session-id']);
});

test('chat asks every stream for its usage', async () => {
  const { post, seen } = await proxied(fine, { api: 'chat' });
  const messages = said({ type: 'image_url', image_url: { url: INLINE } });

  await post({ messages, stream: true, stream_options: { include_usage: false } });

  expect(JSON.parse(seen[0]?.body ?? '')).toMatchObject({ messages, stream_options: { include_usage: true } });
});

test.each(['glm-5[1m]', 'glm-5[2m]'])('%s is served and priced under its plain name', async (model) => {
  const { proxy, post } = await proxied(fine, { model, prices: { [model]: { input: 1, output: 1 } } });

  expect((await post({ model: 'glm-5' })).status).toBe(200);
  expect(proxy.usage().cost).toBeGreaterThan(0);
});
