import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';

const BYTES_PER_TOKEN = 4;
/** Near the smallest context window, the CLI would stop to have the conversation summarised. */
const MAX_PROMPT_TOKENS = 150_000;

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export type Reply = { text: string } | { tool: string; input: object };

export interface Exchange {
  model: string;
  stream: boolean;
  requestBytes: number;
  /** The size of the conversation's previous request, which a provider would have in its cache. */
  cachedBytes: number;
}

/** Sends one assistant message in the Messages format. */
export function sendReply(response: ServerResponse, reply: Reply, exchange: Exchange): void {
  const { block, opening, delta, stop_reason } = partsOf(reply);
  const usage = usageOf(exchange, JSON.stringify(block).length);
  const message = { id: newId('msg'), type: 'message', role: 'assistant', model: exchange.model, stop_sequence: null };
  if (!exchange.stream) {
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ ...message, content: [block], stop_reason, usage }));
    return;
  }

  const start = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  const events = [
    { type: 'message_start', message: start },
    { type: 'content_block_start', index: 0, content_block: opening },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/** A script would give the same error to each retry, so the CLI is told to spare itself the wait. */
export function sendError(response: ServerResponse, status: number, message: string): void {
  const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error');
  response.writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' });
  response.end(JSON.stringify({ type: 'error', error: { type, message } }));
}

function partsOf(reply: Reply): { block: object; opening: object; delta: object; stop_reason: string } {
  if ('text' in reply) {
    return {
      block: { type: 'text', text: reply.text },
      opening: { type: 'text', text: '' },
      delta: { type: 'text_delta', text: reply.text },
      stop_reason: 'end_turn',
    };
  }
  const call = { type: 'tool_use', id: newId('toolu'), name: reply.tool };
  return {
    block: { ...call, input: reply.input },
    opening: { ...call, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
    stop_reason: 'tool_use',
  };
}

function usageOf({ requestBytes, cachedBytes }: Exchange, replyBytes: number): Record<string, number> {
  const prompt = Math.min(tokensIn(requestBytes), MAX_PROMPT_TOKENS);
  const cached = Math.min(tokensIn(cachedBytes), prompt - 1);
  return {
    input_tokens: 1,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: prompt - cached - 1,
    output_tokens: tokensIn(replyBytes),
  };
}

function tokensIn(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}
