import { z } from 'zod';
import { EngineError, type ProviderFailure } from '../engine/errors.ts';
import { parseJson } from './json.ts';

const MAX_DETAIL = 500;
/** A limit that lifts later than this is a spent quota, and not worth waiting for. */
const LONGEST_WAIT_SECONDS = 300;
const SPENT = /credit balance|billing|quota|usage limit|spend limit|weekly limit/i;

const errorSchema = z.object({ error: z.object({ message: z.string() }) });

const SENTENCES: Record<ProviderFailure, string> = {
  'bad-key': 'The model provider did not accept the key. Set the secret ANTHROPIC_API_KEY to a key that works.',
  quota: 'The account behind ANTHROPIC_API_KEY has used up its credit or its limit. Add credit, or wait for the reset.',
  overloaded: 'The model provider is overloaded or failing. Try again later.',
  unreachable: "The model provider could not be reached. Check the runner's network, and ANTHROPIC_BASE_URL if set.",
  refused: "The model provider refused the request. Unless its reason says otherwise, check the model's name.",
};

/** `detail` must not hold the key. */
export function providerFault(kind: ProviderFailure, detail: string): EngineError {
  const line = detail.slice(0, MAX_DETAIL).replace(/\s+/g, ' ').trim().toWellFormed();
  return new EngineError(kind, `${SENTENCES[kind]}\n${line}`);
}

/** What an HTTP error from the provider means. `body` must not hold the key. */
export function faultOfResponse(status: number, retryAfter: string | null, body: string): EngineError {
  const said = errorMessage(body) ?? body;
  return providerFault(kindOf(status, Number(retryAfter), said), `HTTP ${status}: ${said}`);
}

/** The message in an error's body, or in a stream's error event. */
export function errorMessage(json: string): string | undefined {
  return parseJson(json, errorSchema)?.error.message;
}

function kindOf(status: number, retryAfter: number, said: string): ProviderFailure {
  if (status >= 500 || status === 408) return 'overloaded';
  if (status === 401) return 'bad-key';
  if (status === 402) return 'quota';
  // A passing rate limit may speak of a quota too, but it names a short wait.
  if (status === 429 && retryAfter > 0) return retryAfter > LONGEST_WAIT_SECONDS ? 'quota' : 'overloaded';
  if (SPENT.test(said)) return 'quota';
  if (status === 429) return 'overloaded';
  return status === 403 ? 'bad-key' : 'refused';
}
