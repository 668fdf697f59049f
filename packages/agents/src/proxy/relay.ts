import type { ServerResponse } from 'node:http';
import { hideKey } from './endpoint.ts';

/** Well above the longest reply that a model can give, with the weight of its events. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const PASSED_HEADERS =
  /^(content-type|(x-)?request-id|retry-after(-ms)?|x-should-retry|anthropic-ratelimit-.*|x-codex-turn-state)$/;

/** Passes the provider's reply on without the key. `read` gets the body, or each event of a stream, before the engine does. */
export async function relay(
  reply: Response,
  response: ServerResponse,
  key: string,
  read: (text: string) => void,
): Promise<void> {
  for (const [name, value] of reply.headers) {
    if (PASSED_HEADERS.test(name)) response.setHeader(name, hideKey(value, key));
  }
  if (reply.ok && reply.headers.get('content-type')?.startsWith('text/event-stream')) {
    response.flushHeaders();
    for await (const raw of linesOf(reply)) {
      const line = hideKey(raw, key);
      if (line.startsWith('data:')) read(line.slice('data:'.length));
      response.write(line);
    }
    response.end();
    return;
  }

  let body = '';
  for await (const line of linesOf(reply)) body += hideKey(line, key);
  read(body);
  response.writeHead(reply.ok || reply.status >= 400 ? reply.status : 502).end(body);
}

export function sendError(response: ServerResponse, status: number, message: string, retry: boolean): void {
  const type = status < 500 ? 'invalid_request_error' : 'api_error';
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': String(retry) });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
}

/** Whole lines with their ends, so that a key is never split between two pieces. */
async function* linesOf(reply: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let pending = '';
  let bytes = 0;
  for await (const chunk of reply.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new Error(`The reply is longer than ${MAX_REPLY_BYTES} bytes.`);
    for (const piece of decoder.decode(chunk, { stream: true }).split(/(?<=\n)/)) {
      pending += piece;
      if (!piece.endsWith('\n')) continue;
      yield pending;
      pending = '';
    }
  }
  yield pending + decoder.decode();
}
