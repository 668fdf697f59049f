import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { parseJson } from './json.ts';

/** The provider's own limit. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;
export const MAX_NESTING = 200;

const ROUTE = /^\/v1\/messages(\/count_tokens)?(\?beta=true)?$/;
const PASSED_HEADERS = /^(accept|user-agent|anthropic-(beta|version)|x-app|x-claude-code-.*|x-stainless-.*)$/;

/** Tools that the provider runs have a `type`, and can search, fetch or run code on its side of the walls. */
const bodySchema = z.looseObject({
  tools: z.array(z.looseObject({ type: z.literal('custom').nullish() })).optional(),
  mcp_servers: z.never().optional(),
  container: z.never().optional(),
});

export interface Admitted {
  path: string;
  headers: Record<string, string>;
  body: string;
}

export interface Refusal {
  status: number;
  reason: string;
}

/** Decides whether a request may go on. An agent's commands can reach the proxy just as its engine can. */
export async function admit(request: IncomingMessage, runKey: string): Promise<Admitted | Refusal> {
  const { method, url: path = '' } = request;
  if (!isSame(String(request.headers['x-api-key']), runKey))
    return { status: 401, reason: 'That is not the key for this run.' };
  if (method !== 'POST' || !ROUTE.test(path)) return { status: 404, reason: 'Only the Messages API is served.' };

  const text = await readBody(request);
  if (text === undefined) return { status: 413, reason: `A request can be ${MAX_REQUEST_BYTES} bytes at most.` };
  const body = parseJson(text, z.unknown());
  if (!bodySchema.safeParse(body).success) {
    return { status: 400, reason: 'A request must be a JSON object that asks for no server-side tool.' };
  }
  const reason = problemWithin(body, 0);
  if (reason) return { status: 400, reason };

  const passed = Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.test(name));
  const headers = Object.fromEntries(passed.map(([name, value]) => [name, String(value)]));
  // Written anew, so that the provider cannot read a repeated key otherwise than we did.
  return { path, headers, body: JSON.stringify(body) };
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Nothing, for a body over the limit. The rest of it is read and dropped, so that the sender gets our answer. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  return bytes <= MAX_REQUEST_BYTES ? Buffer.concat(chunks).toString() : undefined;
}

/** The provider fetches an image or a document that is given by URL, and a URL can carry anything out. */
function problemWithin(value: unknown, depth: number): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= MAX_NESTING) return `A request can be nested ${MAX_NESTING} levels deep at most.`;
  const { type, source } = value as { type?: unknown; source?: { type?: unknown } | null };
  if (source?.type === 'url' || source?.type === 'file') return 'Images and documents must be sent inline.';
  // Tools can also be added in the middle of a conversation.
  if (typeof type === 'string' && /^(web_search|web_fetch|code_execution|mcp_toolset)(_\d+)?$/.test(type)) {
    return 'A request can ask for no server-side tool.';
  }
  for (const child of Object.values(value)) {
    const problem = problemWithin(child, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}
