import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NESTING, MAX_REQUEST_BYTES } from '../../src/proxy/admission.ts';
import { MODEL, proxied, REAL_KEY } from './provider.ts';

const fine = (response: { end(body: string): void }) => response.end('{}');

test('swaps the key, keeps the base path, and passes on only the headers that it knows', async () => {
  const { proxy, post, seen } = await proxied(fine, { basePath: '/api/anthropic/' });
  const body = { model: MODEL, tools: [{ name: 'Bash' }, { type: 'custom', name: 'Read' }] };

  await post(body, '/v1/messages?beta=true', { 'anthropic-beta': 'b', authorization: 'Bearer x', cookie: 'c' });
  await post(body, '/v1/messages/count_tokens');

  expect(proxy.url).toMatch(/^http:\/\/127\.0\.0\.2:/);
  expect(seen).toMatchObject([
    { path: '/api/anthropic/v1/messages?beta=true', headers: { 'x-api-key': REAL_KEY, 'anthropic-beta': 'b' } },
    { path: '/api/anthropic/v1/messages/count_tokens', body: JSON.stringify(body) },
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/authorization|cookie|slipway-run/);
});

test('refuses other keys, methods and routes', async () => {
  const { proxy, post, seen } = await proxied(fine);

  for (const key of ['', 'other', REAL_KEY, `${proxy.key.slice(0, -1)}x`]) {
    expect((await post({}, '/v1/messages', { 'x-api-key': key })).status).toBe(401);
  }
  for (const path of [
    '/v1/files',
    '/v1/messages/batches',
    '/v1/messages/..%2ffiles',
    '//v1/messages',
    '/v1/messages?a',
  ]) {
    expect((await post({}, path)).status).toBe(404);
  }
  expect((await fetch(`${proxy.url}/v1/messages`, { headers: { 'x-api-key': proxy.key } })).status).toBe(404);
  expect(seen).toEqual([]);
});

test.each([
  ['a web search', { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }, 400],
  ['a server-side tool of the future', { tools: [{ type: 'browser_2030', name: 'browser' }] }, 400],
  ['a tool added later', { messages: [{ role: 'system', content: [{ tool: { type: 'web_fetch_20250910' } }] }] }, 400],
  ['a remote MCP server', { mcp_servers: [{ url: 'https://example.test' }] }, 400],
  ['a container', { container: 'c' }, 400],
  ['a body that is not JSON', '{', 400],
  ['a body that is no object', '[]', 400],
  ['deep nesting', `{"model":"${MODEL}","messages":${'['.repeat(MAX_NESTING)}${']'.repeat(MAX_NESTING)}}`, 400],
  ['a huge body', { a: 'x'.repeat(MAX_REQUEST_BYTES) }, 413],
])('refuses %s', async (_, body, status) => {
  const { post, seen } = await proxied(fine);

  expect((await post(body)).status).toBe(status);
  expect(seen).toEqual([]);
});

test('refuses an image given by URL at any depth, but not text that speaks of one', async () => {
  const { post } = await proxied(fine);
  const image = { type: 'image', source: { type: 'url', url: 'https://example.test/a.png' } };

  await fc.assert(
    fc.asyncProperty(fc.array(fc.string(), { maxLength: 8 }), async (path) => {
      const bury = (leaf: unknown) => ({ messages: path.reduce((inner, key) => [{ [key]: inner }], leaf) });
      expect((await post(bury(image))).status).toBe(400);
      expect((await post(bury(JSON.stringify(image)))).status).toBe(200);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a repeated key cannot hide a tool from the check', async () => {
  const { post, seen } = await proxied(fine);

  await post(`{"model":"${MODEL}","tools":[{"type":"web_search_20250305"}],"tools":[]}`);

  expect(seen[0]?.body).toBe(`{"model":"${MODEL}","tools":[]}`);
});
