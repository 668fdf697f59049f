// How providers say no. These are imitations: none was recorded from a real provider.
import type { ServerResponse } from 'node:http';
import type { Api } from '@slipway/core';

export const REFUSALS = ['bad-key', 'no-credit', 'usage-limit', 'rate-limit', 'overloaded'] as const;
export type Refusal = (typeof REFUSALS)[number] | number;

export interface Failure {
  status: number;
  headers?: Record<string, string>;
  error: { type: string; message: string } & Record<string, unknown>;
}

const USUAL_RESET_SECONDS = 3600;

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** A script would give the same error to each retry, so the caller is told to spare itself the wait. */
export function plainFailure(status: number, message: string): Failure {
  const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error');
  return { status, headers: { 'x-should-retry': 'false' }, error: { type, message } };
}

export function failureFor(refusal: Refusal, api: Api, turn: { resetSeconds?: number; times?: number }): Failure {
  const { resetSeconds: seconds = USUAL_RESET_SECONDS, times } = turn;
  const lasting = (failure: Failure): Failure => (times === undefined ? failure : { ...failure, headers: {} });
  const anthropic = api === 'messages';
  switch (refusal) {
    case 'bad-key':
      return anthropic
        ? { status: 401, error: { type: 'authentication_error', message: 'invalid x-api-key' } }
        : openAi(401, 'invalid_request_error', 'invalid_api_key', 'Incorrect API key provided.');
    case 'no-credit':
      return anthropic
        ? { status: 400, error: { type: 'invalid_request_error', message: 'Your credit balance is too low.' } }
        : openAi(429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.');
    case 'usage-limit':
      return usageLimit(anthropic, seconds);
    case 'rate-limit':
      return { ...plainFailure(429, 'Too many requests.'), headers: { 'retry-after': String(seconds) } };
    case 'overloaded':
      return lasting(plainFailure(anthropic ? 529 : 503, 'Overloaded'));
    default:
      return lasting(plainFailure(refusal, 'The script asks for this error.'));
  }
}

function usageLimit(anthropic: boolean, seconds: number): Failure {
  const reset = Math.ceil(Date.now() / 1000) + seconds;
  if (!anthropic) {
    const error = { type: 'usage_limit_reached', message: 'The usage limit has been reached' };
    return { status: 429, error: { ...error, resets_at: reset, resets_in_seconds: seconds } };
  }
  const headers = {
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': String(reset),
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
  };
  return { ...plainFailure(429, "This request would exceed your account's rate limit."), headers };
}

function openAi(status: number, type: string, code: string, message: string): Failure {
  return { status, error: { type, code, message, param: null } };
}

export function sendFailure(response: ServerResponse, api: Api, { status, headers, error }: Failure): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(api === 'messages' ? { type: 'error', error } : { error }));
}
