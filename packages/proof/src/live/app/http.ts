import { request as httpRequest, type IncomingMessage } from 'node:http';
import { type AppAnswer, type AppRequest, headersFor, isOnApp, messageOf, time } from '@slipway/core';

/** The rest of a longer answer is not read. */
const MAX_BODY_BYTES = 5_000_000;
const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const PROBLEMS: Record<string, string> = {
  ECONNREFUSED: 'nothing listens on `$PORT`',
  ECONNRESET: 'the app dropped the connection',
};

export function get(path: string): AppRequest {
  return { method: 'get', path, headers: {}, body: null, status: null, contains: [] };
}

/** Follows redirects on the app, unless the request expects one. A redirect that leaves the app is the answer. */
export async function send(origin: string, first: AppRequest, timeoutMs: number): Promise<AppAnswer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    let request = first;
    let url = new URL(first.path, origin);
    if (!isOnApp(url.href, origin)) return { problem: 'its path leads off the app, so it was not sent' };
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await exchange(url, request, signal);
      const { statusCode: status = 0, headers } = response;
      const next = REDIRECTS.includes(status) && headers.location ? URL.parse(headers.location, url.href) : null;
      if (!next || !isOnApp(next.href, origin) || REDIRECTS.includes(first.status ?? 0))
        return { status, body: await bodyOf(response) };
      response.destroy();
      url = next;
      if (status < 307 && request.method !== 'head') request = { ...request, method: 'get', body: null };
    }
    return { problem: `the app redirected it more than ${MAX_REDIRECTS} times` };
  } catch (error) {
    if (signal.aborted) return { problem: `it took more than ${time(timeoutMs)}` };
    return { problem: PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error) };
  }
}

async function exchange(url: URL, request: AppRequest, signal: AbortSignal): Promise<IncomingMessage> {
  // An agent of its own uses no proxy, and leaves no connection open.
  const outgoing = httpRequest(url, { method: request.method, headers: headersFor(request), agent: false, signal });
  return await new Promise((resolve, reject) => {
    outgoing.on('response', resolve).on('error', reject);
    outgoing.end(request.body ?? undefined);
  });
}

async function bodyOf(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MAX_BODY_BYTES) break;
  }
  return Buffer.concat(chunks).toString('utf8', 0, MAX_BODY_BYTES);
}
