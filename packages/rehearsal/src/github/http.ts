import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf } from '@slipway/core';
import { Refusal } from './refusal.ts';

const MAX_BODY_BYTES = 10 * 1024 * 1024;

export interface Visit {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
}

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** What it costs, if more than one point of the quota. */
  points?: number;
}

export async function readText(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) break;
    chunks.push(chunk);
  }
  if (size <= MAX_BODY_BYTES) return Buffer.concat(chunks).toString();
  // A client reads no answer until it has sent the rest.
  request.resume();
  throw new Refusal(413, `The request is larger than ${MAX_BODY_BYTES} bytes.`);
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const text = await readText(request);
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, `Problems parsing JSON: ${messageOf(error)}`);
  }
}

export function refusalAnswer({ status, message, errors }: Refusal): Answer {
  const body = { message, documentation_url: 'https://docs.github.com/rest', status: String(status) };
  return { status, body: errors ? { ...body, errors } : body };
}

export function send(response: ServerResponse, { status, body, headers }: Answer): void {
  if (body !== undefined) response.setHeader('content-type', 'application/json; charset=utf-8');
  response.writeHead(status, headers).end(JSON.stringify(body));
}
