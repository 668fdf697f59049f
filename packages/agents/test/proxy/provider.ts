import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startProxy } from '../../src/proxy/server.ts';

export const REAL_KEY = 'made-up-real-key-0123456789';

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

export async function proxied(handle: Handler, basePath = '') {
  const provider = await startProvider(handle);
  const proxy = await startProxy({ url: provider.url + basePath, key: ` ${REAL_KEY}\r\n` });
  onTestFinished(() => proxy.close());

  function post(body: unknown = {}, path = '/v1/messages', headers: Record<string, string> = {}) {
    return fetch(proxy.url + path, {
      method: 'POST',
      headers: { 'x-api-key': proxy.key, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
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
