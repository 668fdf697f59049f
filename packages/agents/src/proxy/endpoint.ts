import type { Api, Prices } from '@slipway/core';

/** A provider, and the way in. */
export interface Endpoint {
  /** Its base address. */
  url: string;
  /** Empty for a server that needs none. */
  key: string;
  api: Api;
  /** The key goes as `x-api-key`, as a bearer token, or as a Claude subscription's bearer token. */
  auth: 'key' | 'bearer' | 'oauth';
  /** It imitates its API, and may lack the newest parts. */
  compatible: boolean;
  /** The name of the secret that holds the key, for messages. */
  secret: string;
  /** The config's own, which go before the list prices. */
  prices: Prices;
}

/** Local gateways take a placeholder such as "dummy", and hiding that word would damage the code in a reply. */
const SHORTEST_SECRET = 12;
const OAUTH_BETA = 'oauth-2025-04-20';

/** Where a request for `path`, which begins with /v1, goes. People give a base with its version, without, or a whole route. */
export function addressOf({ url, api }: Endpoint, path: string): string {
  const { origin, pathname } = new URL(url);
  const base = pathname.replace(/\/+$/, '').replace(/\/(v1\/messages|responses|chat\/completions)$/, '');
  if (api === 'messages') return origin + base.replace(/\/v1$/, '') + path;
  return origin + (base || '/v1') + path.slice('/v1'.length);
}

export function withKey(headers: Record<string, string>, { key, auth }: Endpoint): Record<string, string> {
  if (key === '') return headers;
  if (auth === 'key') return { ...headers, 'x-api-key': key };
  const bearer = { ...headers, authorization: `Bearer ${key}` };
  if (auth === 'bearer') return bearer;
  const betas = new Set([...(headers['anthropic-beta']?.split(',') ?? []), OAUTH_BETA]);
  return { ...bearer, 'anthropic-beta': [...betas].join() };
}

export function hideKey(text: string, key: string): string {
  return key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '***');
}
