import { EngineError } from '../engine/errors.ts';

export interface Endpoint {
  url: string;
  key: string;
}

/** Local gateways take a placeholder such as "dummy", and hiding that word would damage the code in a reply. */
const SHORTEST_SECRET = 12;

/** Checks the user's settings, and gives the URL without a final slash. No message repeats either value. */
export function checkEndpoint(endpoint: Endpoint): Endpoint {
  const key = endpoint.key.trim();
  if (!/^[\x21-\x7e]+$/.test(key)) {
    const problem = key === '' ? 'is empty' : 'holds a space, a line break or another character that no key has';
    throw new EngineError('bad-key', `The secret ANTHROPIC_API_KEY ${problem}. Set it to your model provider's key.`);
  }
  const url = URL.parse(endpoint.url.trim());
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new EngineError(
      'unreachable',
      'ANTHROPIC_BASE_URL must be an address like https://api.anthropic.com, with no user name, password or query.',
    );
  }
  return { url: url.href.replace(/\/+$/, ''), key };
}

export function hideKey(text: string, key: string): string {
  return key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '***');
}
