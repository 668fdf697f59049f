import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Purse } from '@slipway/core';
import { onTestFinished } from 'vitest';
import type { Endpoint } from '../../src/proxy/endpoint.ts';
import { startProxy } from '../../src/proxy/server.ts';

export const REAL_KEY = 'made-up-real-key-0123456789';

export const MODEL = 'some-model';

export const ANTHROPIC: Omit<Endpoint, 'url' | 'key'> = {
  api: 'messages',
  auth: 'key',
  compatible: false,
  secret: 'ANTHROPIC_API_KEY',
  prices: {},
};

export const BOTTOMLESS: Purse = { pay: () => undefined, lack: () => null };

export const ROUTES = { messages: '/v1/messages', responses: '/v1/responses', chat: '/v1/chat/completions' };

export interface Seen {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export type Handler = (response: ServerResponse, seen: Seen[]) => unknown;

/** A loopback server that records requests and answers as the test says, until the test ends. */
export async function startProvider(handle: Handler) {
  const seen: Seen[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      seen.push({ path: request.url ?? '', headers: request.headers, body });
      return handle(response, seen);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen };
}

interface Setup extends Partial<Endpoint> {
  basePath?: string;
  purse?: Purse;
  model?: string;
}

export async function proxied(
  handle: Handler,
  { basePath = '', purse = BOTTOMLESS, model = MODEL, ...rest }: Setup = {},
) {
  const provider = await startProvider(handle);
  const endpoint = { ...ANTHROPIC, url: provider.url + basePath, key: REAL_KEY, ...rest };
  const proxy = await startProxy(endpoint, purse, model);
  onTestFinished(() => proxy.close());

  function post(
    body: object | string = {},
    path = ROUTES[endpoint.api],
    headers: Record<string, string> = {},
    signal?: AbortSignal,
  ) {
    return fetch(proxy.url + path, {
      method: 'POST',
      headers: { 'x-api-key': proxy.key, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify({ model, ...body }),
      signal: signal ?? null,
    });
  }
  return { proxy, post, seen: provider.seen };
}

export function eventStream(events: { type: string; [field: string]: unknown }[]) {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

export function streaming(response: ServerResponse) {
  return response.writeHead(200, { 'content-type': 'text/event-stream' });
}
