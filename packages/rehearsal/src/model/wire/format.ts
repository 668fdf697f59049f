import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { z } from 'zod';

/** What a request says, in whichever format it came. */
export interface Conversation {
  model: string;
  stream: boolean;
  effort: string | undefined;
  system: string;
  /** The user's texts and the tools' results, in order. */
  entries: Entry[];
  /** In base64. */
  images: string[];
  /** The JSON Schema of the answer tool, if the engine offers one. */
  answerShape?: unknown;
}

export type Entry = { kind: 'text' | 'output'; text: string };

/** A `namespace` exists only in the Responses format, as does an `input` that is plain text. */
export type Call = { tool: string; namespace?: string; input: object | string };
export type Reply = { text: string } | Call;

export interface Tokens {
  /** Those that were read from the provider's cache are not among these. */
  input: number;
  cached: number;
  output: number;
}

export interface Exchange {
  model: string;
  stream: boolean;
  tokens: Tokens;
}

/** One provider's API. */
export interface Format {
  read(body: unknown): Conversation;
  /** The events of a streamed reply. */
  events(reply: Reply, exchange: Exchange): object[];
  /** A reply in one piece, for an engine that asks for that when a stream has failed. */
  whole?(reply: Reply, exchange: Exchange): object;
}

/** Content is a string or a list of parts. A string reads as one text part. */
export function parts<Part>(part: z.ZodType<Part>): z.ZodType<Part[]> {
  const listed = (value: unknown): unknown => (typeof value === 'string' ? [{ type: 'text', text: value }] : value);
  return z.preprocess((value) => listed(value ?? []), z.array(part));
}

export function textOf(content: readonly { text?: string }[]): string {
  return content.flatMap(({ text }) => text ?? []).join('\n');
}

export function base64Of(dataUrl: string): string {
  return dataUrl.slice(dataUrl.indexOf(',') + 1);
}

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`;
}

/** Leaves the stream open. */
export function sendEvents(response: ServerResponse, events: readonly object[]): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    response.write(`${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  }
}
