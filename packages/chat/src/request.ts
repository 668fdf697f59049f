/**
 * What all requests share. A client's own errors may hold a token, an address or chat text, so none is ever quoted or
 * kept as a `cause`.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_IMAGE_BYTES } from '@slipway/core';
import { ChatError, Outage } from './service.ts';

export const TIMEOUT_MS = 10_000;
const DOWNLOAD_TIMEOUT_MS = 30_000;
const MAX_WAIT_SECONDS = 5;
const TRIES = 3;

/** The service may take the same request after a wait. */
export class Busy extends Outage {
  readonly seconds: number;

  constructor(message: string, seconds: number) {
    super(message);
    this.seconds = seconds;
  }
}

/** Sits out short waits. A long one is left to a later run. */
export async function patiently<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Busy && error.seconds <= MAX_WAIT_SECONDS && tries < TRIES)) throw error;
      await sleep(error.seconds * 1000, undefined, { signal });
    }
  }
}

export function rateLimited(service: string, seconds: number): ChatError {
  const message = `${service} takes no more requests for now. Slipway tries again later.`;
  return Number.isFinite(seconds) ? new Busy(message, seconds) : new Outage(message);
}

export function outage(service: string, what: string): ChatError {
  return new Outage(`${service} is not working (${what}). Slipway tries again later.`);
}

/** For what `fetch` throws, or reading its answer. */
export function unreachable(service: string, error: unknown): ChatError {
  const { name, cause } = Object(error);
  const known: Record<string, string> = {
    TimeoutError: 'no answer in time',
    SyntaxError: 'an answer that is not JSON',
  };
  const what = /^[A-Z_]{1,60}$/.exec(cause?.code)?.[0] ?? known[name] ?? 'a network fault';
  return new Outage(`${service} could not be reached (${what}). If this goes on, check its address.`);
}

/** `name` is that of the secret or variable that gave it. */
export function webAddress(address: string, name: string): URL {
  const url = URL.parse(address);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new ChatError(`Set \`${name}\` to an address that starts with https:// and has no password in it.`, false);
}

export function cleanToken(token: string, name: string): string {
  if (/^[!-~]+$/.test(token.trim())) return token.trim();
  throw new ChatError(`\`${name}\` is not a token. Set it to the token alone, on one line.`, false);
}

export function tooLarge(): ChatError {
  return new ChatError(`The picture is over ${Math.floor(MAX_IMAGE_BYTES / 1e6)} MB. Send a smaller one.`, true);
}

/** `fetch` drops the Authorization header at the first redirect to another origin. */
export function fetchFile(service: string, url: string, headers: Record<string, string> = {}): Promise<Buffer> {
  return patiently(async () => {
    try {
      const response = await fetch(url, { headers, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
      const refusal = refusalOf(service, response);
      if (refusal) {
        await response.body?.cancel();
        throw refusal;
      }
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MAX_IMAGE_BYTES) throw tooLarge();
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } catch (error) {
      throw error instanceof ChatError ? error : unreachable(service, error);
    }
  });
}

export function retryAfter({ headers }: Response): number {
  return Number.parseInt(headers.get('retry-after') ?? '', 10);
}

function refusalOf(service: string, response: Response): ChatError | null {
  const { ok, status, headers } = response;
  if (status === 429) return rateLimited(service, retryAfter(response));
  if (status === 404 || status === 410)
    return new ChatError(`${service} no longer has the picture. Send it again.`, true);
  // Slack answers a token that may not read the file with its sign-in page.
  if (status === 401 || status === 403 || (ok && headers.get('content-type')?.startsWith('text/html')))
    return new ChatError(`${service} does not let Slipway read the picture. Check the token and its scopes.`, false);
  return ok ? null : outage(service, `HTTP ${status}`);
}
