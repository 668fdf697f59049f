import type { ServerResponse } from 'node:http';
import type { EngineError } from '../engine/errors.ts';
import { hideKey } from './endpoint.ts';
import { errorMessage, faultOfResponse, providerFault } from './faults.ts';
import type { Meter } from './meter.ts';

/** Well above the longest reply that a model can give, with the weight of its events. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const PASSED_HEADERS = /^(content-type|request-id|retry-after|x-should-retry|anthropic-ratelimit-.*)$/;

/** Passes the provider's reply on without the key, and meters it. Returns the fault that it told of, if any. */
export async function relay(
  reply: Response,
  response: ServerResponse,
  key: string,
  meter: Meter,
): Promise<EngineError | undefined> {
  for (const [name, value] of reply.headers) {
    if (PASSED_HEADERS.test(name)) response.setHeader(name, hideKey(value, key));
  }
  if (reply.ok && reply.headers.get('content-type')?.startsWith('text/event-stream')) {
    return await relayStream(reply, response, key, meter);
  }

  let body = '';
  for await (const line of linesOf(reply)) body += hideKey(line, key);
  if (reply.ok) {
    meter.read(body);
    response.writeHead(reply.status).end(body);
    return undefined;
  }
  const fault = faultOfResponse(reply.status, reply.headers.get('retry-after'), body);
  // Left to itself, the engine would try a bad key for three minutes.
  if (fault.kind !== 'overloaded') response.setHeader('x-should-retry', 'false');
  response.writeHead(reply.status < 400 ? 502 : reply.status).end(body);
  return fault;
}

async function relayStream(
  reply: Response,
  response: ServerResponse,
  key: string,
  meter: Meter,
): Promise<EngineError | undefined> {
  let fault: EngineError | undefined;
  response.flushHeaders();
  for await (const raw of linesOf(reply)) {
    const line = hideKey(raw, key);
    if (line.startsWith('data:')) {
      const data = line.slice('data:'.length);
      meter.read(data);
      const error = errorMessage(data);
      if (error !== undefined) fault = providerFault('overloaded', error);
    }
    response.write(line);
  }
  response.end();
  return fault;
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
