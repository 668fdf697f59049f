import { z } from 'zod';
import { EngineError, type ProviderFailure } from '../engine/errors.ts';
import type { Endpoint } from './endpoint.ts';
import { parseJson } from './json.ts';
import { isRejected, secondsUntilReset } from './reset.ts';

const MAX_DETAIL = 500;
/** The time to wait may come at the end of a long message. */
const MAX_READ = 4000;
/** A limit that lifts later than this is not worth waiting for. */
export const LONGEST_WAIT_SECONDS = 300;

/** Some providers say this with status 400. Further on in a message, it may be quoted from the agent's request. */
const BAD_KEY = /^((incorrect|invalid) api key|api key not valid)/i;
const SPENT_CODE = /^(insufficient_quota|usage_limit_reached|billing_(error|hard_limit_reached))$/;
/** With status 400, "out of extra usage" is a subscription's answer to any request that does not look like Claude Code's. */
const SPENT =
  /credit balance|insufficient balance|billing|quota|out of extra usage|(usage|spend|weekly|monthly) limit|hit your [\w ]*limit/i;
/** Other errors quote the request, whose words are the agent's. A spent quota pauses every task, so they must not count. */
const SPENT_FOR_SURE =
  /^(your credit balance is too low|you have reached your [\w ]*usage limit|you['’]ve hit your [\w ]*limit)/i;

const details = z.object({ message: z.string(), type: z.unknown().optional(), code: z.unknown().optional() });
type Details = z.infer<typeof details>;

const errorSchema: z.ZodType<Details> = z.union([
  z.object({ error: details }).transform(({ error }) => error),
  z.tuple([z.object({ error: details })]).transform(([{ error }]) => error),
  z.object({ error: z.string().min(1) }).transform(({ error }) => ({ message: error })),
  z.object({ response: z.object({ error: details }) }).transform(({ response }) => response.error),
  details.extend({ type: z.literal('error') }),
]);

/** `detail` must not hold the key. */
export function providerFault(
  kind: ProviderFailure,
  detail: string,
  { secret }: Endpoint,
  seconds: number | null = null,
): EngineError {
  const sentences: Record<ProviderFailure, string> = {
    'bad-key': `The model provider did not accept the key. Set the secret ${secret} to a key that works.`,
    quota: `The account behind ${secret} has used up its credit or its limit. Add credit, or wait for the reset.`,
    overloaded: 'The model provider is overloaded or failing. Try again later.',
    unreachable: "The model provider could not be reached. Check the runner's network, and the provider's address.",
    refused:
      "The model provider refused the request. Unless its reason says otherwise, check the model's name and the provider's address.",
  };
  const line = detail.slice(0, MAX_DETAIL).replace(/\s+/g, ' ').trim().toWellFormed();
  return new EngineError(kind, `${sentences[kind]}\n${line}`, { seconds });
}

/** What is wrong, if anything is, in a reply's body or in one event of its stream. `text` must not hold the key. */
export function faultIn({ ok, status, headers }: Response, text: string, endpoint: Endpoint): EngineError | undefined {
  const error = parseJson(text, errorSchema) ?? (ok ? undefined : { message: text });
  if (!error) return undefined;
  const message = error.message.slice(0, MAX_READ);
  const seconds = secondsUntilReset(headers, text, message, Date.now());
  const codes = [error.type, error.code].filter((code) => typeof code === 'string');
  const isSpent =
    codes.some((code) => SPENT_CODE.test(code)) ||
    SPENT_FOR_SURE.test(message) ||
    (status === 429 && isRejected(headers));
  const kind = isSpent ? 'quota' : kindOf(ok ? statusOf(codes) : status, seconds, message);
  return providerFault(kind, ok ? message : `HTTP ${status}: ${message}`, endpoint, seconds);
}

/** An error within a stream has no status of its own. */
function statusOf(codes: readonly string[]): number {
  if (codes.some((code) => code.startsWith('rate_limit'))) return 429;
  return codes.some((code) => /^(invalid_|context_length)/.test(code)) ? 400 : 500;
}

function kindOf(status: number, seconds: number | null, said: string): ProviderFailure {
  if (status >= 500 || status === 408) return 'overloaded';
  if (status === 401) return 'bad-key';
  if (status === 402) return 'quota';
  if (status === 403) return SPENT.test(said) ? 'quota' : 'bad-key';
  if (status !== 429) return BAD_KEY.test(said) ? 'bad-key' : 'refused';
  // A passing rate limit may speak of a quota too, but it names a short wait.
  return (seconds === null ? SPENT.test(said) : seconds > LONGEST_WAIT_SECONDS) ? 'quota' : 'overloaded';
}
